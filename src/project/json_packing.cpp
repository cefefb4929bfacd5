#include "project/json_packing.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/deflate.hpp"
#include "core/limits.hpp"

namespace hangar {
namespace {

/// Each part is deflated separately, so that it gets Huffman codes suited to its data.
enum Part : std::uint8_t { Outline, Digits, FloatTops, FloatRests, PartCount };
using Parts = std::array<std::string, PartCount>;

// Placeholders for the numbers taken out of the outline. JSON text never contains these bytes.
constexpr char kDigitsMark = '\1';
constexpr char kFloatMark = '\2';

using FloatBytes = std::array<char, 4>;
constexpr std::size_t kRestBytes = 3;

std::unexpected<Error> tooLarge() {
  return fail(Fault::OverLimit, "a link can hold at most {} MiB of scene text",
              limits::kLinkBytes / limits::kMebibyte);
}

std::unexpected<Error> damaged() { return fail(Fault::Damaged, "it cannot be unpacked"); }

/// The first token of `json`: a string, a number, or else one character.
std::string_view firstTokenOf(std::string_view json) {
  std::size_t end = 1;
  if (json.front() == '"') {
    while (end < json.size() && json[end] != '"') end += json[end] == '\\' ? 2 : 1;
    ++end;
  } else if (json.front() == '-' || (json.front() >= '0' && json.front() <= '9')) {
    end = json.find_first_not_of("0123456789.eE+-");
  }
  return json.substr(0, end);
}

void addNumber(Parts& parts, const std::string& digits) {
  constexpr std::size_t kWorthFourBytes = 7;
  const float number = std::strtof(digits.c_str(), nullptr);
  if (digits.size() >= kWorthFourBytes && plainDecimal(number) == digits) {
    const auto bytes = std::bit_cast<FloatBytes>(number);
    parts[Outline] += kFloatMark;
    parts[FloatTops] += bytes.back();
    parts[FloatRests].append(bytes.data(), kRestBytes);
  } else {
    parts[Outline] += kDigitsMark;
    parts[Digits] += digits + ',';
  }
}

Result<Parts> split(std::string_view json) {
  Parts parts;
  std::size_t compactSize = 0;
  while (!json.empty()) {
    const std::string_view token = firstTokenOf(json);
    json.remove_prefix(token.size());
    if (std::string_view(" \t\r\n").contains(token.front())) continue;
    compactSize += token.size();
    if (compactSize > limits::kLinkBytes) return tooLarge();
    if (token.size() == 1 || token.front() == '"') {
      parts[Outline] += token;
    } else {
      addNumber(parts, std::string(token));
    }
  }
  return parts;
}

Result<std::string> join(const Parts& parts) {
  std::string_view digits = parts[Digits];
  ByteReader tops(bytesOf(parts[FloatTops]));
  ByteReader rests(bytesOf(parts[FloatRests]));
  std::string json;
  for (const char each : parts[Outline]) {
    if (each == kDigitsMark) {
      const std::size_t end = digits.find(',');
      if (end == std::string_view::npos) return damaged();
      json += digits.substr(0, end);
      digits.remove_prefix(end + 1);
    } else if (each == kFloatMark) {
      json += plainDecimal(
          std::bit_cast<float>(std::array{rests.u8(), rests.u8(), rests.u8(), tops.u8()}));
    } else {
      json += each;
    }
    if (json.size() > limits::kLinkBytes) return tooLarge();
  }
  if (tops.overran() || rests.overran()) return damaged();
  return json;
}

Buffer deflate(std::string_view part) {
  // Level 12 takes many seconds on a large scene, whose link is too long to send in a chat anyway.
  const int level = part.size() < limits::kMebibyte / 4 ? 12 : 6;
  const auto packer = deflater(level);
  Buffer stream(libdeflate_deflate_compress_bound(packer.get(), part.size()));
  stream.resize(libdeflate_deflate_compress(packer.get(), part.data(), part.size(), stream.data(),
                                            stream.size()));
  return stream;
}

/// Reads one deflate stream, which must fill `part` exactly.
Result<> inflate(ByteReader& reader, std::string& part) {
  std::size_t taken = 0;
  if (libdeflate_deflate_decompress_ex(inflater().get(), reader.rest().data(), reader.rest().size(),
                                       part.data(), part.size(), &taken,
                                       nullptr) != LIBDEFLATE_SUCCESS) {
    return damaged();
  }
  reader.skip(taken);
  return {};
}

}  // namespace

Compacted compactJson(std::string_view json) {
  Compacted compacted{.text = {}, .values = 1};
  while (!json.empty()) {
    const std::string_view token = firstTokenOf(json);
    json.remove_prefix(token.size());
    if (!std::string_view(" \t\r\n").contains(token.front())) compacted.text += token;
    if (std::string_view(",[{").contains(token.front())) ++compacted.values;
  }
  return compacted;
}

void packPart(ByteWriter& writer, std::string_view part) {
  writer.u32(part.size());
  writer.bytes(deflate(part));
}

Result<std::string> unpackPart(ByteReader& reader, std::size_t& room) {
  const std::uint32_t size = reader.u32();
  if (reader.rest().empty()) return damaged();
  if (size > room) return tooLarge();
  room -= size;
  std::string part(size, '\0');
  HANGAR_TRY(inflate(reader, part));
  return part;
}

Result<Buffer> packJson(std::string_view json) {
  ByteWriter writer;
  std::size_t total = 0;
  for (const std::string& part : HANGAR_TRY(split(json))) {
    total += part.size();
    if (total > limits::kLinkBytes) return tooLarge();
    packPart(writer, part);
  }
  return writer.finish();
}

Result<std::string> unpackJson(Bytes packed) {
  ByteReader reader(packed);
  Parts parts;
  std::size_t room = limits::kLinkBytes;
  for (std::string& part : parts) part = HANGAR_TRY(unpackPart(reader, room));
  return join(parts);
}

}  // namespace hangar
