#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include "core/bytes.hpp"
#include "core/result.hpp"

// Records of a fixed size with fields that nobody understands. One function lists the known fields
// by offset and serves both directions: it is called with a `RecordReader` or a `RecordWriter`.
namespace hangar::parkan {

/// How one of the game's files names an entry of an archive. Letter case means nothing.
struct ResourceName {
  std::string archive{};
  std::string name{};  ///< Empty where nothing is named.

  bool operator==(const ResourceName&) const = default;
};

template <class T>
concept Word = sizeof(T) == 4 && (std::integral<T> || std::is_enum_v<T>);

/// A `T` that is being read into, or a const one that is being written.
template <class Record, class T>
concept Either = std::same_as<std::remove_const_t<Record>, T>;

/// Fields that lie outside the bytes read as zero.
class RecordReader {
 public:
  /// No number that is read is larger, so that the products of a few stay finite. NaN reads as 0.
  static constexpr float kLargest = 1e6F;

  explicit RecordReader(Bytes record) : record_(record) {}

  template <Word T>
  void operator()(std::size_t offset, T& value) const {
    value = static_cast<T>(ByteReader(slice(record_, {offset, 4})).u32());
  }
  void operator()(std::size_t offset, float& value) const;
  void operator()(std::size_t offset, Vec3& value) const;
  void operator()(std::size_t offset, Vec4& value) const;
  void operator()(std::size_t offset, ResourceName& value) const;

 private:
  Bytes record_;
};

/// Starts from the bytes that were read and touches only the fields whose value has changed, so
/// junk stays as it was.
class RecordWriter {
 public:
  /// `stored` counts only if it has that size. Otherwise the record starts as zeros.
  RecordWriter(Bytes stored, std::size_t size);

  template <Word T>
  void operator()(std::size_t offset, T value) {
    put(offset, std::as_bytes(std::span(&value, 1)));
  }
  void operator()(std::size_t offset, float value);
  void operator()(std::size_t offset, Vec3 value);
  void operator()(std::size_t offset, Vec4 value);
  void operator()(std::size_t offset, const ResourceName& value);

  /// Fails if a name did not fit, or a number would not read back.
  Result<> appendTo(ByteWriter& writer) const;

 private:
  void put(std::size_t offset, Bytes bytes);
  void putName(std::size_t offset, const std::string& name);

  Buffer record_;
  Result<> outcome_;
};

}  // namespace hangar::parkan
