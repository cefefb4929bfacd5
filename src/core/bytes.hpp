#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "core/math.hpp"

namespace hangar {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::span<const std::byte>;
using Buffer = std::vector<std::byte>;

/// Part of a file. It has 64 bits so that sums cannot wrap in wasm.
struct ByteRange {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;

  std::uint64_t end() const { return offset + size; }
  bool operator==(const ByteRange&) const = default;
};

/// As much of `range` as `bytes` holds.
Bytes slice(Bytes bytes, ByteRange range);
Bytes bytesOf(std::string_view characters);
std::string_view charactersOf(Bytes bytes);

/// Reads little-endian values in order and never leaves its bytes: past their end every value is
/// zero and `overran` turns true, so a whole record needs one check.
class ByteReader {
 public:
  explicit ByteReader(Bytes bytes) : rest_(bytes) {}

  std::uint8_t u8() { return number<std::uint8_t>(); }
  std::int8_t i8() { return number<std::int8_t>(); }
  std::uint16_t u16() { return number<std::uint16_t>(); }
  std::int16_t i16() { return number<std::int16_t>(); }
  std::uint32_t u32() { return number<std::uint32_t>(); }
  std::int32_t i32() { return number<std::int32_t>(); }
  float f32() { return number<float>(); }
  Vec3 vec3() { return {f32(), f32(), f32()}; }

  /// The next `size` bytes, or none if fewer are left.
  Bytes take(std::uint64_t size) {
    if (size > rest_.size()) {
      overran_ = true;
      rest_ = {};
      return {};
    }
    const Bytes taken = rest_.first(static_cast<std::size_t>(size));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }
  void skip(std::uint64_t size) { take(size); }

  /// Check this before allocating for a count read from the file.
  bool holds(std::uint64_t count, std::size_t recordSize) const {
    return count <= rest_.size() / recordSize;
  }
  Bytes rest() const { return rest_; }
  bool overran() const { return overran_; }

 private:
  template <class T>
  T number() {
    T value{};
    if (const Bytes bytes = take(sizeof(T)); !bytes.empty()) {
      std::memcpy(&value, bytes.data(), sizeof(T));
    }
    return value;
  }

  Bytes rest_;
  bool overran_ = false;
};

/// Appends little-endian values. An integer is cut to the width of its field.
class ByteWriter {
 public:
  void u8(std::integral auto value) { number(static_cast<std::uint8_t>(value)); }
  void u16(std::integral auto value) { number(static_cast<std::uint16_t>(value)); }
  void u32(std::integral auto value) { number(static_cast<std::uint32_t>(value)); }
  void f32(float value) { number(value); }
  void vec3(Vec3 value);
  void bytes(Bytes bytes);
  void zeros(std::size_t count);
  /// Adds zeros up to the next multiple of `alignment`.
  void align(std::size_t alignment);

  std::size_t size() const { return buffer_.size(); }
  /// Hands over what was written and starts afresh.
  Buffer finish();

 private:
  template <class T>
  void number(T value) {
    bytes(std::as_bytes(std::span(&value, 1)));
  }

  Buffer buffer_;
};

}  // namespace hangar
