#include "parkan/surface/texture.hpp"

#include <algorithm>

#include <catch2/generators/catch_generators.hpp>

#include "fixtures.hpp"
#include "model/texture.hpp"
#include "parkan/signature.hpp"

namespace hangar::parkan {
namespace {

using Rgba = std::vector<std::uint8_t>;

Buffer header(int width, int height, int levels, int format, std::uint32_t flags = 0) {
  ByteWriter writer;
  writer.u32(kTextureType);
  for (const int word : {width, height, levels, 0, static_cast<int>(flags), 0, format})
    writer.u32(word);
  return writer.finish();
}

Rgba onePixel(int format, const Buffer& stored, std::uint32_t flags = 0) {
  return must(readTexture(header(1, 1, 1, format, flags) + stored)).levels.at(0).rgba;
}

bool reads(Bytes payload) { return readTexture(payload).has_value(); }

TEST_CASE("Pixels are stored blue first and widened by their top bits") {
  CHECK(onePixel(8888, hex("10 20 30 40")) == Rgba{48, 32, 16, 64});
  CHECK(onePixel(888, hex("10 20 30 00")) == Rgba{48, 32, 16, 255});
  CHECK(onePixel(565, hex("3C A5")) == Rgba{165, 166, 231, 255});
  CHECK(onePixel(4444, hex("3C A5")) == Rgba{85, 51, 204, 170});
  CHECK(onePixel(556, hex("3C A5")) == Rgba{165, 165, 243, 255});
  CHECK(onePixel(88, hex("3C A5")) == Rgba{60, 60, 60, 165});
}

TEST_CASE("A palette has no alpha, unless a flag clears index 0") {
  const Buffer palette = hex("10 20 30 00 01 02 03 00") + Buffer(1016);
  CHECK(onePixel(0, palette + hex("00")) == Rgba{48, 32, 16, 255});
  CHECK(onePixel(0, palette + hex("00"), TextureHeader::kIndexZeroIsClear) == Rgba{48, 32, 16, 0});
  CHECK(onePixel(0, palette + hex("01"), TextureHeader::kIndexZeroIsClear) == Rgba{3, 2, 1, 255});
}

TEST_CASE("Mip levels halve down to one pixel a side") {
  const Buffer large = header(256, 256, 7, 8888) + Buffer(349'536 - 32);
  CHECK(must(readTexture(large)).levels.back().size == Size(4, 4));
  CHECK(faultOf(readTexture(slice(large, {0, large.size() - 1}))) == Fault::CutOff);

  const Buffer flat = header(8, 2, 4, 0) + Buffer(1'079 - 32);
  CHECK(must(readTexture(flat)).levels.at(2).size == Size(2, 1));
  CHECK(acceptedCuts(flat, reads) == 0);

  const Texture surplus = must(readTexture(header(2, 1, 4, 565) + Buffer(10)));
  CHECK(surplus.levels.size() == 2);
  CHECK(surplus.header.levelCount == 2);
}

TEST_CASE("A cell is x, width, y, height, and remaps coordinates") {
  const Texture texture =
      must(readTexture(header(256, 256, 1, 565) + Buffer(131'072) + bufferOf("Page") +
                       hex("02 00 00 00") + Buffer(8) + hex("40 00 40 00 00 00 80 00")));
  CHECK(texture.cells.at(1) == PixelRect{{64, 0}, {64, 128}});
  const model::Texture atlas{texture.levels, texture.cells};
  const Vec4 cell = atlas.cellTransform(1);
  CHECK(Vec2(0.5F) * Vec2(cell.x, cell.y) + Vec2(cell.z, cell.w) == Vec2(0.375F, 0.25F));
  CHECK(atlas.cellTransform(-1) == Vec4(1, 1, 0, 0));
  CHECK(atlas.cellTransform(2) == Vec4(1, 1, 0, 0));
}

TEST_CASE("A texture with cells is whole only at the end of its pixels or of its cells") {
  const Buffer pixels = header(2, 2, 2, 4444) + Buffer(10);
  CHECK(acceptedCuts(pixels + bufferOf("Page") + hex("01 00 00 00") + Buffer(8), reads) == 1);
  CHECK(reads(pixels + bufferOf("other bytes")));
}

TEST_CASE("A texture's header is not taken at its word") {
  CHECK(faultOf(readTexture(header(8193, 1, 1, 565))) == Fault::OverLimit);
  CHECK(faultOf(readTexture(header(8192, 8192, 1, 8888))) == Fault::CutOff);
  CHECK(faultOf(readTexture(header(1, 1, 0x7FFFFFFF, 8888) + Buffer(64))) == Fault::CutOff);
  CHECK(faultOf(readTexture(header(0, 1, 1, 565))) == Fault::Damaged);
  CHECK(faultOf(readTexture(header(1, 1, 0, 565))) == Fault::Damaged);
  CHECK(faultOf(readTexture(header(1, 1, 1, 565 + 0x10000) + Buffer(2))) == Fault::Unsupported);
}

TEST_CASE("A font's atlas takes its colours from an outside palette") {
  const Buffer colours = resource("gamefont.rlb:PAL.PAL").bytes;
  const Palette palette = must(readPalette(colours));
  const Buffer stored = resource("gamefont.rlb:ARIALTEX.TFT").bytes;
  const Texture atlas = must(readTexture(texturePart(stored), &palette));
  CHECK(atlas.header.format == PixelFormat::OutsidePalette);
  CHECK(faultOf(readTexture(texturePart(stored))) == Fault::Missing);
  CHECK(must(readTexture(must(writeTexture(atlas, &palette)), &palette)).levels.at(0).rgba ==
        atlas.levels.at(0).rgba);

  CHECK(acceptedCuts(stored, [&](Bytes cut) {
          return readTexture(texturePart(cut), &palette).has_value();
        }) == 0);
  CHECK(acceptedCuts(slice(colours, {0, 1024}),
                     [](Bytes cut) { return readPalette(cut).has_value(); }) == 0);
}

TEST_CASE("A texture's extension selects its palette") {
  CHECK(paletteNameFor("ROCK.B3") == "B3.PAL");
  CHECK(paletteNameFor("rock.a") == "A.PAL");
  CHECK(!paletteNameFor("ROCK.0"));
  CHECK(!paletteNameFor("LOGO.TEX"));
  CHECK(!paletteNameFor("ROCK"));
}

TEST_CASE("A written texture reads back the same") {
  const std::string name = GENERATE("noise8888.0", "noise888.0", "noise565.0", "noise4444.0",
                                    "noise0.0", "noise556.0", "noise88.0", "ATLAS.0", "SHORTMIP.0");
  CAPTURE(name);
  const Texture texture = must(readTexture(resource("Textures.lib:" + name).bytes));
  const Texture again = must(readTexture(must(writeTexture(texture))));
  CHECK(std::ranges::equal(again.levels, texture.levels, {}, &Image::rgba, &Image::rgba));
  CHECK(again.cells == texture.cells);
  CHECK(again.header.format == texture.header.format);
  CHECK(again.header.flags == texture.header.flags);
  CHECK(again.header.unknown == texture.header.unknown);
}

TEST_CASE("A texture that the format cannot hold is not written") {
  CHECK(faultOf(writeTexture({})) == Fault::BadRequest);
  CHECK(faultOf(writeTexture({.levels = {Image::blank({4, 4}), Image::blank({1, 1})}})) ==
        Fault::BadRequest);

  Image colourful = Image::blank({257, 1});
  for (std::size_t pixel = 0; pixel < 256; ++pixel)
    colourful.rgba[4 * pixel] = static_cast<std::uint8_t>(pixel);
  CHECK(writeTexture({{.format = PixelFormat::Paletted}, {colourful}}));
  colourful.rgba[4 * 256 + 1] = 1;
  CHECK(faultOf(writeTexture({{.format = PixelFormat::Paletted}, {colourful}})) ==
        Fault::BadRequest);
}

}  // namespace
}  // namespace hangar::parkan
