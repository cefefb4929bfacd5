#include "parkan/record.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kNameSize = 32;

}  // namespace

void RecordReader::operator()(std::size_t offset, float& value) const {
  const float stored = ByteReader(slice(record_, {offset, 4})).f32();
  value = std::isnan(stored) ? 0 : std::clamp(stored, -kLargest, kLargest);
}

void RecordReader::operator()(std::size_t offset, Vec3& value) const {
  for (int i = 0; i < 3; ++i) (*this)(offset + 4 * i, value[i]);
}

void RecordReader::operator()(std::size_t offset, Vec4& value) const {
  for (int i = 0; i < 4; ++i) (*this)(offset + 4 * i, value[i]);
}

void RecordReader::operator()(std::size_t offset, ResourceName& value) const {
  value = {decodeName(slice(record_, {offset, kNameSize})),
           decodeName(slice(record_, {offset + kNameSize, kNameSize}))};
}

RecordWriter::RecordWriter(Bytes stored, std::size_t size) : record_(size) {
  if (stored.size() == size) std::ranges::copy(stored, record_.begin());
}

void RecordWriter::operator()(std::size_t offset, float value) {
  float before = 0;
  RecordReader{record_}(offset, before);
  if (value == before) return;
  if (std::abs(value) <= RecordReader::kLargest) {
    put(offset, std::as_bytes(std::span(&value, 1)));
  } else {
    outcome_ = fail(Fault::BadRequest, "the number {} is out of range", value);
  }
}

void RecordWriter::operator()(std::size_t offset, Vec3 value) {
  for (int i = 0; i < 3; ++i) (*this)(offset + 4 * i, value[i]);
}

void RecordWriter::operator()(std::size_t offset, Vec4 value) {
  for (int i = 0; i < 4; ++i) (*this)(offset + 4 * i, value[i]);
}

void RecordWriter::operator()(std::size_t offset, const ResourceName& value) {
  putName(offset, value.archive);
  putName(offset + kNameSize, value.name);
}

Result<> RecordWriter::appendTo(ByteWriter& writer) const {
  writer.bytes(record_);
  return outcome_;
}

void RecordWriter::put(std::size_t offset, Bytes bytes) {
  assert(offset + bytes.size() <= record_.size());
  std::ranges::copy(bytes, std::span(record_).subspan(offset).begin());
}

void RecordWriter::putName(std::size_t offset, const std::string& name) {
  if (decodeName(slice(record_, {offset, kNameSize})) == name) return;
  ByteWriter field;
  if (Result<> written = writeName(field, name, kNameSize); !written) outcome_ = std::move(written);
  put(offset, field.finish());
}

}  // namespace hangar::parkan
