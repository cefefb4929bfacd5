#include "parkan/model/wear.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "core/encoding.hpp"
#include "core/limits.hpp"
#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::string_view kBlanks = " \t\n\r\v\f";

/// Removes and returns the next word. Empty at the end of the text.
std::string_view takeWord(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.find_first_not_of(kBlanks), rest.size()));
  const std::string_view word = rest.substr(0, rest.find_first_of(kBlanks));
  rest.remove_prefix(word.size());
  return word;
}

std::optional<std::int64_t> numberIn(std::string_view word) {
  std::int64_t number = 0;
  const char* const end = std::to_address(word.end());
  const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

Result<std::vector<std::string>> takeRows(std::string_view& rest, std::string_view what) {
  const std::string_view first = takeWord(rest);
  if (first.empty()) return fail(Fault::CutOff, "it ends before its count of {}", what);
  const std::int64_t count = numberIn(first).value_or(-1);
  if (count < 0) return fail(Fault::Damaged, "its list of {} does not start with a count", what);

  std::vector<std::string> names;
  for (std::int64_t row = 0; row < count; ++row) {
    const std::string_view number = takeWord(rest);
    const std::string_view name = takeWord(rest);
    if (name.empty()) return fail(Fault::CutOff, "it ends after {} of its {} {}", row, count, what);
    if (!numberIn(number)) {
      return fail(Fault::Damaged, "row {} of its {} {} does not start with a number", row, count,
                  what);
    }
    names.emplace_back(name);
  }
  return names;
}

Result<> writeRows(ByteWriter& writer, const std::vector<std::string>& names) {
  writer.bytes(bytesOf(text("{}\r\n", names.size())));
  for (std::size_t row = 0; const std::string& name : names) {
    if (name.empty() || name.find_first_of(kBlanks) != std::string::npos || name.contains('\x1A')) {
      return fail(Fault::BadRequest, "the name \"{}\" is not one word", name);
    }
    writer.bytes(bytesOf(text("{} ", row++)));
    writer.bytes(HANGAR_TRY(encodeName(name, limits::kEntryBytes)));
    writer.bytes(bytesOf("\r\n"));
  }
  return {};
}

}  // namespace

Result<Wear> readWear(Bytes payload) {
  const std::string decoded = gameText(payload);
  std::string_view rest = decoded;
  Wear wear;
  wear.materials = HANGAR_TRY(takeRows(rest, tr("materials")));
  while (!rest.empty()) {
    if (equalIgnoringCase(takeWord(rest), "LIGHTMAPS")) {
      wear.lightmaps = HANGAR_TRY(takeRows(rest, tr("lightmaps")));
      break;
    }
  }
  return wear;
}

Result<Buffer> writeWear(const Wear& wear) {
  if (wear.materials.empty())
    return fail(Fault::BadRequest, "the game needs at least one material");
  ByteWriter writer;
  HANGAR_TRY(writeRows(writer, wear.materials));
  if (!wear.lightmaps.empty()) {
    // One of the game's two parsers needs the empty line.
    writer.bytes(bytesOf("\r\nLIGHTMAPS\r\n"));
    HANGAR_TRY(writeRows(writer, wear.lightmaps));
  }
  return writer.finish();
}

}  // namespace hangar::parkan
