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

void ByteWriter::bytes(Bytes bytes) {
  // Several times quicker than `insert` in an unoptimised build, which writes the demo pack.
  const std::size_t count = bytes.size();
  if (count == 1) return buffer_.push_back(*bytes.data());
  const std::size_t end = buffer_.size();
  buffer_.resize(end + count);
  if (count > 0) std::memcpy(buffer_.data() + end, bytes.data(), count);
}

void ByteWriter::zeros(std::size_t count) { buffer_.resize(buffer_.size() + count); }

void ByteWriter::align(std::size_t alignment) {
  zeros((alignment - size() % alignment) % alignment);
}

Buffer ByteWriter::finish() { return std::exchange(buffer_, {}); }

}  // namespace hangar
