#include "parkan/surface/texture.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kHeaderSize = 32;
constexpr std::size_t kPaletteSize = 1024;
constexpr std::size_t kCellSize = 8;
constexpr std::size_t kGlyphCount = 256;
constexpr std::size_t kFontAtlasOffset = 20 + 16 * kGlyphCount;

using Colour = Palette::value_type;

/// A channel's bits in a pixel read as one little-endian number. A channel of 0 bits reads as 255.
struct Channel {
  unsigned shift = 0;
  unsigned bits = 0;

  /// Widens by repeating the top bits.
  std::uint8_t from(std::uint32_t pixel) const {
    if (bits == 0) return 255;
    const unsigned value = (pixel >> shift) & ((1U << bits) - 1);
    return static_cast<std::uint8_t>((value << (8 - bits)) | (value >> (2 * bits - 8)));
  }
  std::uint32_t into(std::uint8_t value) const {
    return ((value * ((1U << bits) - 1) + 127) / 255) << shift;
  }
};

struct Layout {
  PixelFormat format;
  std::size_t pixelSize;
  std::array<Channel, 4> rgba;

  bool paletted() const { return pixelSize == 1; }
};

constexpr std::array<Layout, 8> kLayouts{{
    {PixelFormat::Paletted, 1, {}},
    {PixelFormat::OutsidePalette, 1, {}},
    {PixelFormat::GreyAlpha88, 2, {{{0, 8}, {0, 8}, {0, 8}, {8, 8}}}},
    {PixelFormat::Rgb556, 2, {{{11, 5}, {6, 5}, {0, 6}, {}}}},
    {PixelFormat::Rgb565, 2, {{{11, 5}, {5, 6}, {0, 5}, {}}}},
    {PixelFormat::Argb4444, 2, {{{8, 4}, {4, 4}, {0, 4}, {12, 4}}}},
    {PixelFormat::Rgb888, 4, {{{16, 8}, {8, 8}, {0, 8}, {}}}},
    {PixelFormat::Argb8888, 4, {{{16, 8}, {8, 8}, {0, 8}, {24, 8}}}},
}};

Result<Layout> layoutOf(std::uint32_t format) {
  for (const Layout& layout : kLayouts) {
    if (std::to_underlying(layout.format) == format) return layout;
  }
  return fail(Fault::Unsupported, "its pixel format {} is unknown", format);
}

Size levelSize(Size top, int level) { return glm::max(top >> level, 1); }

int fullChainLength(Size size) {
  return std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)));
}

std::size_t areaOf(Size size) {
  return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

std::unexpected<Error> lacksPalette() {
  return fail(Fault::Missing, "it needs a palette from another file, such as PAL.PAL");
}

/// The fourth byte of an entry is padding, not alpha.
Palette takePalette(ByteReader& reader) {
  Palette palette{};
  for (Colour& colour : palette) {
    colour = {reader.u8(), reader.u8(), reader.u8()};
    std::swap(colour[0], colour[2]);
    reader.skip(1);
  }
  return palette;
}

Image decodeDirect(Bytes pixels, Size size, const Layout& layout) {
  Image image = Image::blank(size);
  ByteReader reader(pixels);
  for (auto out = image.rgba.begin(); out != image.rgba.end();) {
    const std::uint32_t pixel = layout.pixelSize == 2 ? reader.u16() : reader.u32();
    for (const Channel channel : layout.rgba) *out++ = channel.from(pixel);
  }
  return image;
}

Image decodePaletted(Bytes pixels, Size size, const Palette& palette, bool zeroIsClear) {
  Image image = Image::blank(size);
  auto out = image.rgba.begin();
  for (const std::byte index : pixels) {
    out = std::ranges::copy(palette[std::to_integer<std::size_t>(index)], out).out;
    *out++ = zeroIsClear && index == std::byte{0} ? 0 : 255;
  }
  return image;
}

/// Reads the "Page" chunk after the pixels. Other trailing data is ignored, as in the game.
Result<std::vector<PixelRect>> readCells(Bytes rest) {
  const std::string_view start = charactersOf(rest).substr(0, 4);
  if (start.empty() || !std::string_view("Page").starts_with(start))
    return std::vector<PixelRect>{};
  ByteReader reader(rest);
  reader.skip(4);
  const std::uint32_t count = reader.u32();
  if (reader.overran() || !reader.holds(count, kCellSize)) {
    return fail(Fault::CutOff, "it ends inside its table of cells");
  }
  std::vector<PixelRect> cells(count);
  for (PixelRect& cell : cells) {
    cell.origin.x = reader.i16();
    cell.size.x = reader.i16();
    cell.origin.y = reader.i16();
    cell.size.y = reader.i16();
  }
  return cells;
}

void writeDirect(ByteWriter& writer, const Image& image, const Layout& layout) {
  for (auto in = image.rgba.begin(); in != image.rgba.end();) {
    std::uint32_t pixel = 0;
    // The three channels of a grey format share their bits, and the last of them wins.
    for (const Channel channel : layout.rgba) {
      pixel = (pixel & ~channel.into(255)) | channel.into(*in++);
    }
    writer.bytes(std::as_bytes(std::span(&pixel, 1)).first(layout.pixelSize));
  }
}

/// With no `outside` palette, collects one and writes it before the pixels.
Result<> writePaletted(ByteWriter& writer, const Texture& texture, const Palette* outside) {
  const bool zeroIsClear = (texture.header.flags & TextureHeader::kIndexZeroIsClear) != 0;
  Palette palette = outside != nullptr ? *outside : Palette{};
  std::map<Colour, std::size_t> indices;
  std::size_t used = zeroIsClear ? 1 : 0;
  for (; outside != nullptr && used < palette.size(); ++used) indices.emplace(palette[used], used);

  ByteWriter pixels;
  for (const Image& image : texture.levels) {
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
      const Colour colour{image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]};
      std::size_t index = 0;
      if (!zeroIsClear || image.rgba[at + 3] >= 128) {
        index = indices.try_emplace(colour, used).first->second;
        if (index == palette.size()) {
          return fail(Fault::BadRequest, "its colours do not fit into a palette of 256");
        }
        used = std::max(used, index + 1);
      }
      palette[index] = colour;
      pixels.u8(index);
    }
  }
  if (outside == nullptr) {
    for (const Colour& colour : palette)
      writer.u32((colour[0] << 16) | (colour[1] << 8) | colour[2]);
  }
  writer.bytes(pixels.finish());
  return {};
}

Result<> checkSize(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) return fail(Fault::Damaged, "it measures {} by {}", width, height);
  if (std::max(width, height) > limits::kTextureSide) {
    return fail(Fault::OverLimit, "it measures {} by {}, past the limit of {} pixels a side", width,
                height, limits::kTextureSide);
  }
  return {};
}

Result<> checkLevels(const std::vector<Image>& levels) {
  if (levels.empty()) return fail(Fault::BadRequest, "it has no pixels");
  const Size top = levels.front().size;
  HANGAR_TRY(checkSize(top.x, top.y));
  for (int level = 0; const Image& image : levels) {
    if (level == fullChainLength(top) || image.size != levelSize(top, level) ||
        image.rgba.size() != 4 * areaOf(image.size)) {
      return fail(Fault::BadRequest, "its mip level {} has the wrong size", level);
    }
    ++level;
  }
  return {};
}

}  // namespace

Result<TextureHeader> readTextureHeader(Bytes payload) {
  if (payload.size() < kHeaderSize) return fail(Fault::CutOff, "it ends inside its header");
  ByteReader reader(payload);
  if (reader.u32() != kTextureType) return fail(Fault::Damaged, "it is not a Texm texture");
  const std::uint32_t width = reader.u32();
  const std::uint32_t height = reader.u32();
  HANGAR_TRY(checkSize(width, height));

  TextureHeader header;
  header.size = Size(width, height);
  header.levelCount = reader.i32();
  if (header.levelCount < 1)
    return fail(Fault::Damaged, "it claims {} mip levels", header.levelCount);
  header.unknown[0] = reader.u32();
  header.flags = reader.u32();
  header.unknown[1] = reader.u32();
  header.format = HANGAR_TRY(layoutOf(reader.u32())).format;
  return header;
}

Result<Texture> readTexture(Bytes payload, const Palette* outside) {
  Texture texture;
  TextureHeader& header = texture.header;
  header = HANGAR_TRY(readTextureHeader(payload));
  const Layout layout = HANGAR_TRY(layoutOf(std::to_underlying(header.format)));
  ByteReader reader(payload.subspan(kHeaderSize));

  Palette palette{};
  if (header.format == PixelFormat::Paletted) palette = takePalette(reader);
  if (header.format == PixelFormat::OutsidePalette) {
    if (outside == nullptr) return lacksPalette();
    palette = *outside;
  }

  // The file may repeat the 1x1 mip level, but no graphics API accepts the extra levels.
  const int surplus = std::max(header.levelCount - fullChainLength(header.size), 0);
  header.levelCount -= surplus;
  const bool zeroIsClear = (header.flags & TextureHeader::kIndexZeroIsClear) != 0;
  for (int level = 0; level < header.levelCount; ++level) {
    const Size size = levelSize(header.size, level);
    const Bytes pixels = reader.take(areaOf(size) * layout.pixelSize);
    if (reader.overran()) break;
    texture.levels.push_back(layout.paletted() ? decodePaletted(pixels, size, palette, zeroIsClear)
                                               : decodeDirect(pixels, size, layout));
  }
  reader.skip(static_cast<std::uint64_t>(surplus) * layout.pixelSize);
  if (reader.overran()) return fail(Fault::CutOff, "it ends inside its pixels");
  texture.cells = HANGAR_TRY(readCells(reader.rest()));
  return texture;
}

Result<Buffer> writeTexture(const Texture& texture, const Palette* outside) {
  const TextureHeader& header = texture.header;
  const Layout layout = HANGAR_TRY(layoutOf(std::to_underlying(header.format)));
  HANGAR_TRY(checkLevels(texture.levels));
  const bool needsOutside = header.format == PixelFormat::OutsidePalette;
  if (needsOutside && outside == nullptr) return lacksPalette();

  ByteWriter writer;
  writer.u32(kTextureType);
  writer.u32(texture.levels.front().size.x);
  writer.u32(texture.levels.front().size.y);
  writer.u32(texture.levels.size());
  writer.u32(header.unknown[0]);
  writer.u32(header.flags);
  writer.u32(header.unknown[1]);
  writer.u32(std::to_underlying(header.format));
  if (layout.paletted()) {
    HANGAR_TRY(writePaletted(writer, texture, needsOutside ? outside : nullptr));
  } else {
    for (const Image& image : texture.levels) writeDirect(writer, image, layout);
  }

  if (texture.cells.empty()) return writer.finish();
  writer.u32(tag("Page"));
  writer.u32(texture.cells.size());
  for (const PixelRect& cell : texture.cells) {
    for (const int value : {cell.origin.x, cell.size.x, cell.origin.y, cell.size.y}) {
      if (!std::in_range<std::int16_t>(value)) {
        return fail(Fault::BadRequest, "a cell cannot hold the number {}", value);
      }
      writer.u16(value);
    }
  }
  return writer.finish();
}

Result<Palette> readPalette(Bytes payload) {
  if (payload.size() < kPaletteSize) return fail(Fault::CutOff, "it ends inside its 256 colours");
  ByteReader reader(payload);
  return takePalette(reader);
}

std::optional<std::string> paletteNameFor(std::string_view textureName) {
  const std::size_t dot = textureName.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  std::string name = asciiLower(textureName.substr(dot + 1));
  if (name.empty() || name.size() > 2 || name[0] < 'a' || name[0] > 'z') return std::nullopt;
  if (name.size() == 2 && (name[1] < '0' || name[1] > '9')) return std::nullopt;
  name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name + ".PAL";
}

Bytes texturePart(Bytes payload) {
  if (signatureOf(payload) != Signature::Font) return payload;
  return slice(payload, {kFontAtlasOffset, payload.size()});
}

}  // namespace hangar::parkan
