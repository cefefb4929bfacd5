#include "parkan/fields.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/encoding.hpp"
#include "core/limits.hpp"

namespace hangar::parkan {

Bytes storedName(Bytes field) { return {field.begin(), std::ranges::find(field, std::byte{0})}; }

std::string decodeName(Bytes field) { return decodeWindows1251(storedName(field)); }

Result<Buffer> encodeText(std::string_view words) {
  if (auto bytes = encodeWindows1251(words)) return std::move(*bytes);
  std::string character;
  char32_t point = 0;
  for (std::string_view rest = words; !rest.empty() && encodeWindows1251(character);) {
    point = takeCodePoint(rest);
    character.clear();
    appendCodePoint(character, point);
  }
  return fail(Fault::BadRequest,
              "the game's text (Windows-1251) has no \"{}\" (U+{:04X}), as in \"{}\"", character,
              static_cast<std::uint32_t>(point), words);
}

Result<Buffer> encodeName(std::string_view name, std::size_t longest) {
  Buffer bytes = HANGAR_TRY(encodeText(name));
  if (name.contains('\0')) return fail(Fault::BadRequest, "the name \"{}\" holds a NUL", name);
  if (bytes.size() > longest) {
    return fail(Fault::BadRequest, "the name \"{}\" is longer than {} characters", name, longest);
  }
  return bytes;
}

Result<> writeName(ByteWriter& writer, std::string_view name, std::size_t size) {
  Buffer field = HANGAR_TRY(encodeName(name, size - 1));
  field.resize(size);
  writer.bytes(field);
  return {};
}

bool isUsable(float value) { return std::abs(value) <= 1e9F; }

bool isUsable(Vec3 value) { return isUsable(value.x) && isUsable(value.y) && isUsable(value.z); }

int quantise(float value, float scale, int lowest, int highest) {
  // Unlike std::clamp, fmax and fmin turn a NaN into a number.
  const float above = std::fmax(value * scale, static_cast<float>(lowest));
  return static_cast<int>(std::lround(std::fmin(above, static_cast<float>(highest))));
}

Result<> checkFileSize(std::uint64_t size) {
  if (size <= limits::kFileBytes) return {};
  return fail(Fault::OverLimit, "it is larger than the limit of {} GiB for one file",
              limits::kFileBytes >> 30);
}

Result<> checkEntrySize(std::uint64_t size) {
  if (size <= limits::kEntryBytes) return {};
  return fail(Fault::OverLimit, "it is larger than the limit of {} MiB for one entry",
              limits::kEntryBytes / limits::kMebibyte);
}

}  // namespace hangar::parkan
