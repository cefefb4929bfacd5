#include "core/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/text.hpp"

namespace hangar {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// Bytes 0x80 to 0xBF. Unassigned 0x98 stands for itself, as it does in Windows and in browsers.
constexpr std::array<char32_t, 64> kSigns{
    0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
    0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x0098, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
    0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
    0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
    0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457,
};

char32_t pointOf(unsigned byte) {
  if (byte < 0x80) return byte;
  return byte < 0xC0 ? kSigns[byte - 0x80] : U'А' + (byte - 0xC0);
}

std::optional<unsigned> byteOf(char32_t point) {
  if (point < 0x80) return point;
  for (unsigned byte = 0x80; byte <= 0xFF; ++byte) {
    if (pointOf(byte) == point) return byte;
  }
  return std::nullopt;
}

void appendIfCharacter(std::string& utf8, char32_t point) {
  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  appendCodePoint(utf8, surrogate || point > 0x10FFFF ? kReplacement : point);
}

/// Without a mark, goes by a first character that is Latin or Cyrillic.
std::optional<std::endian> utf16Order(std::string_view saved) {
  if (saved.size() < 2) return std::nullopt;
  const auto isPage = [](char byte) { return byte == 0 || byte == 4; };
  if (saved.starts_with("\xFF\xFE") || isPage(saved[1])) return std::endian::little;
  if (saved.starts_with("\xFE\xFF") || isPage(saved[0])) return std::endian::big;
  return std::nullopt;
}

std::string decodeUtf16(Bytes bytes, std::endian order) {
  const auto takeUnit = [order](ByteReader& reader) -> char32_t {
    const std::uint16_t unit = reader.u16();
    return order == std::endian::little ? unit : std::byteswap(unit);
  };
  std::string utf8;
  for (ByteReader reader(bytes); reader.holds(1, 2);) {
    char32_t point = takeUnit(reader);
    ByteReader ahead = reader;
    if (const char32_t low = takeUnit(ahead); (point >> 10) == 0x36 && (low >> 10) == 0x37) {
      point = 0x10000 + ((point & 0x3FF) << 10) + (low & 0x3FF);
      reader = ahead;
    }
    appendIfCharacter(utf8, point);
  }
  return utf8;
}

std::string_view beforeTerminator(std::string_view saved) {
  return saved.substr(0, std::min(saved.find('\0'), saved.find('\x1A')));
}

std::string decodeAnyEncoding(Bytes bytes) {
  if (const auto order = utf16Order(charactersOf(bytes))) return decodeUtf16(bytes, *order);
  const std::string_view saved = beforeTerminator(charactersOf(bytes));
  std::string utf8 = repairUtf8(saved);
  if (utf8 == saved || saved.starts_with(kUtf8Mark)) return utf8;
  return decodeWindows1251(bytesOf(saved));
}

}  // namespace

std::string repairUtf8(std::string_view bytes) {
  std::string utf8;
  while (!bytes.empty()) {
    // A model may be many megabytes of ASCII, which goes over in one piece.
    const std::string_view ascii(
        bytes.begin(), std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; }));
    utf8 += ascii;
    bytes.remove_prefix(ascii.size());
    if (!bytes.empty()) appendIfCharacter(utf8, takeCodePoint(bytes));
  }
  return utf8;
}

std::string decodeWindows1251(Bytes bytes) {
  std::string utf8;
  for (const std::byte byte : bytes)
    appendCodePoint(utf8, pointOf(std::to_integer<unsigned>(byte)));
  return utf8;
}

std::optional<Buffer> encodeWindows1251(std::string_view utf8) {
  Buffer bytes;
  while (!utf8.empty()) {
    const auto byte = byteOf(takeCodePoint(utf8));
    if (!byte) return std::nullopt;
    bytes.push_back(static_cast<std::byte>(*byte));
  }
  return bytes;
}

std::string decodeText(Bytes bytes) {
  const std::string decoded = decodeAnyEncoding(bytes);
  std::string_view body = beforeTerminator(decoded);
  if (body.starts_with(kUtf8Mark)) body.remove_prefix(kUtf8Mark.size());

  std::string lines;
  for (std::size_t end = 0; (end = body.find('\r')) != std::string_view::npos;) {
    lines += body.substr(0, end);
    body.remove_prefix(end + 1);
    if (!body.starts_with('\n')) lines += '\n';
  }
  lines += body;
  return lines;
}

}  // namespace hangar
