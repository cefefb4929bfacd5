#include "core/bytes.hpp"

#include <algorithm>
#include <utility>

namespace hangar {

Bytes slice(Bytes bytes, ByteRange range) {
  if (range.offset >= bytes.size()) return {};
  const Bytes tail = bytes.subspan(static_cast<std::size_t>(range.offset));
  return tail.first(static_cast<std::size_t>(std::min<std::uint64_t>(range.size, tail.size())));
}

Bytes bytesOf(std::string_view characters) { return std::as_bytes(std::span(characters)); }

std::string_view charactersOf(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void ByteWriter::vec3(Vec3 value) {
  f32(value.x);
  f32(value.y);
  f32(value.z);
}

void ByteWriter::bytes(Bytes bytes) { buffer_.insert(buffer_.end(), bytes.begin(), bytes.end()); }

void ByteWriter::zeros(std::size_t count) { buffer_.resize(buffer_.size() + count); }

void ByteWriter::align(std::size_t alignment) {
  zeros((alignment - size() % alignment) % alignment);
}

Buffer ByteWriter::finish() { return std::exchange(buffer_, {}); }

}  // namespace hangar
