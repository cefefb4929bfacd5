#include "assets/importers/picture.hpp"

#include <algorithm>
#include <bit>

#include "assets/importers/format.hpp"
#include "core/limits.hpp"

namespace hangar::assets {
namespace {

glm::uvec2 measurePng(ByteReader& reader) {
  reader.skip(16);
  return {std::byteswap(reader.u32()), std::byteswap(reader.u32())};
}

/// Walks the segments up to the frame's header.
glm::uvec2 measureJpeg(ByteReader& reader) {
  reader.skip(2);
  while (!reader.overran()) {
    if (reader.u8() != 0xFF) continue;
    std::uint8_t marker = reader.u8();
    while (marker == 0xFF) marker = reader.u8();
    if (marker <= 1 || (marker >= 0xD0 && marker <= 0xD9)) continue;  // These have no length.
    const unsigned length = std::byteswap(reader.u16());
    if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
      reader.skip(1);
      const unsigned height = std::byteswap(reader.u16());
      return {std::byteswap(reader.u16()), height};
    }
    reader.skip(std::max(length, 2U) - 2);
  }
  return {0, 0};
}

glm::uvec2 measureWebp(ByteReader& reader) {
  reader.skip(12);
  const std::string_view chunk = charactersOf(reader.take(4));
  if (chunk == "VP8 ") {
    reader.skip(10);
    return {reader.u16() & 0x3FFFU, reader.u16() & 0x3FFFU};
  }
  if (chunk == "VP8L") {
    reader.skip(5);
    const std::uint32_t bits = reader.u32();
    return {(bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1};
  }
  reader.skip(8);
  const auto side = [&reader] {
    const std::uint32_t low = reader.u16();
    return low + (std::uint32_t{reader.u8()} << 16) + 1;
  };
  return {side(), side()};
}

}  // namespace

Result<Size> measurePicture(Bytes file, std::string_view name) {
  if (file.empty()) return fail(Fault::CutOff, "the picture is empty");
  const Format* format = formatOf({}, file);
  if (format == nullptr || format->kind != Kind::Texture) {
    const Format* named = formatOf(name, file);
    if (named == nullptr || named->kind == Kind::Texture) {
      return fail(Fault::Damaged, "it does not start as a PNG, a JPEG or a WebP does");
    }
    return fail(Fault::Unsupported, "its format is {}, and a picture must be PNG, JPEG or WebP",
                named->name);
  }

  ByteReader reader(file);
  const glm::uvec2 size = format->name == "PNG"    ? measurePng(reader)
                          : format->name == "JPEG" ? measureJpeg(reader)
                                                   : measureWebp(reader);
  if (reader.overran()) return fail(Fault::CutOff, "the {} ends in its header", format->name);
  if (size.x == 0 || size.y == 0) return fail(Fault::Damaged, "the {} has no pixels", format->name);
  if (std::cmp_greater(std::max(size.x, size.y), limits::kTextureSide)) {
    return fail(Fault::OverLimit, "it measures {} by {}, past the limit of {} pixels a side",
                size.x, size.y, limits::kTextureSide);
  }
  return Size(size);
}

}  // namespace hangar::assets
