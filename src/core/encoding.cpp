#include "core/encoding.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/decoder.hpp"
#include "core/text.hpp"

namespace hangar {
namespace {

constexpr const char* kUtf8 = "utf-8";
constexpr const char* kWindows1251 = "windows-1251";

/// Removes the byte order mark from `file` and returns the encoding it names. Returns `usual` if
/// there is no mark.
const char* takeEncoding(std::string_view& file, const char* usual) {
  for (const auto& [mark, encoding] :
       {std::pair<std::string_view, const char*>{"\xEF\xBB\xBF", kUtf8},
        {"\xFF\xFE", "utf-16le"},
        {"\xFE\xFF", "utf-16be"}}) {
    if (!file.starts_with(mark)) continue;
    file.remove_prefix(mark.size());
    return encoding;
  }
  return usual;
}

/// The Unicode character for each Windows-1251 byte. Browsers can only decode this code page, so
/// encoding searches this table.
std::u32string charactersOfWindows1251() {
  std::array<std::uint8_t, 256> bytes{};
  std::iota(bytes.begin(), bytes.end(), 0);
  const std::string utf8 = decodeWindows1251(std::as_bytes(std::span(bytes)));
  std::u32string characters;
  for (std::string_view rest = utf8; !rest.empty();) characters += takeCodePoint(rest);
  return characters;
}

}  // namespace

std::string decodeWindows1251(Bytes bytes) { return decode(charactersOf(bytes), kWindows1251); }

std::optional<Buffer> encodeWindows1251(std::string_view utf8) {
  static const std::u32string kCharacters = charactersOfWindows1251();
  Buffer bytes;
  while (!utf8.empty()) {
    const std::size_t byte = kCharacters.find(takeCodePoint(utf8));
    if (byte == std::u32string::npos) return std::nullopt;
    bytes.push_back(static_cast<std::byte>(byte));
  }
  return bytes;
}

std::string repairUtf8(std::string_view bytes) { return decode(bytes, kUtf8); }

std::string gameText(Bytes file) {
  std::string_view bytes = charactersOf(file);
  const char* const encoding = takeEncoding(bytes, kWindows1251);
  const std::string utf8 = decode(bytes, encoding);
  return utf8.substr(0, std::min(utf8.find('\0'), utf8.find('\x1A')));
}

Result<std::string> unicodeText(Bytes file) {
  std::string_view bytes = charactersOf(file);
  const char* const encoding = takeEncoding(bytes, kUtf8);
  if (encoding == kUtf8) return std::string(bytes);
  std::string utf8 = decode(bytes, encoding);
  const std::size_t damage = utf8.find("\uFFFD");
  if (damage == std::string::npos) return utf8;
  return std::unexpected(Error{Fault::Damaged,
                               tr("this is not UTF-16, as the file says that it is"),
                               lineAndColumn(utf8, damage)});
}

std::string withLineFeeds(std::string_view lines) {
  std::string fed;
  for (std::size_t end = 0; (end = lines.find('\r')) != std::string_view::npos;) {
    fed += lines.substr(0, end);
    lines.remove_prefix(end + 1);
    if (!lines.starts_with('\n')) fed += '\n';
  }
  return fed += lines;
}

}  // namespace hangar
