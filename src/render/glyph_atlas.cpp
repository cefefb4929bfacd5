#include "render/glyph_atlas.hpp"

#include <algorithm>
#include <cmath>

#include <imstb_truetype.h>

#include "core/text.hpp"

namespace hangar {
namespace {

/// At this size all of our fonts' glyphs still fit in one texture.
constexpr int kMaxPixels = 256;
constexpr int kGlyphsPerRow = 16;

}  // namespace

GlyphAtlas::GlyphAtlas(std::string_view fontFile, int pixels)
    : font_(std::make_unique<stbtt_fontinfo>()) {
  pixels = std::clamp(pixels, 1, kMaxPixels);
  stbtt_InitFont(font_.get(), reinterpret_cast<const unsigned char*>(fontFile.data()), 0);
  scale_ = stbtt_ScaleForMappingEmToPixels(font_.get(), static_cast<float>(pixels));
  int ascent = 0;
  int descent = 0;
  int gap = 0;
  stbtt_GetFontVMetrics(font_.get(), &ascent, &descent, &gap);
  ascent_ = std::round(static_cast<float>(ascent) * scale_);
  lineHeight_ = std::round(static_cast<float>(ascent - descent + gap) * scale_);
  image_ = Image::blank({pixels * kGlyphsPerRow, 1});
}

GlyphAtlas::~GlyphAtlas() = default;

GlyphAtlas::Line GlyphAtlas::layOut(std::string_view utf8) {
  Line line;
  while (!utf8.empty()) {
    const char32_t point = std::max(takeCodePoint(utf8), U' ');  // Controls become spaces.
    const Glyph& next = glyph(stbtt_FindGlyphIndex(font_.get(), static_cast<int>(point)));
    if (!next.texels.empty()) {
      line.glyphs.push_back(
          {Vec2(std::round(line.width), ascent_) + Vec2(next.bearing), next.texels});
    }
    line.width += next.advance;
  }
  return line;
}

const GlyphAtlas::Glyph& GlyphAtlas::glyph(int index) {
  if (const auto known = glyphs_.find(index); known != glyphs_.end()) return known->second;

  Size size{0};
  Size bearing{0};
  unsigned char* const coverage = stbtt_GetGlyphBitmap(font_.get(), scale_, scale_, index, &size.x,
                                                       &size.y, &bearing.x, &bearing.y);
  const Size origin = reserve(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::size_t texel =
          static_cast<std::size_t>(origin.y + y) * image_.size.x + origin.x + x;
      image_.rgba[texel * 4 + 3] = coverage[y * size.x + x];
    }
  }
  stbtt_FreeBitmap(coverage, nullptr);
  texture_ = {};

  int advance = 0;
  stbtt_GetGlyphHMetrics(font_.get(), index, &advance, nullptr);
  return glyphs_[index] = {{origin, size}, bearing, static_cast<float>(advance) * scale_};
}

Size GlyphAtlas::reserve(Size size) {
  const Size padded = size + 1;
  if (shelf_.size.x + padded.x > image_.size.x) shelf_ = {{0, shelf_.origin.y + shelf_.size.y}};
  const Size origin(shelf_.size.x, shelf_.origin.y);
  shelf_.size = {shelf_.size.x + padded.x, std::max(shelf_.size.y, padded.y)};
  image_.size.y = shelf_.origin.y + shelf_.size.y;
  image_.rgba.resize(static_cast<std::size_t>(image_.size.x) * image_.size.y * 4);
  return origin;
}

Handle<gpu::Texture> GlyphAtlas::texture(gpu::Device& device) {
  if (!texture_) {
    texture_ = device.create(
        gpu::TextureDescription{.levels = {&image_, 1}, .repeats = false, .label = "glyphs"});
  }
  return texture_.handle();
}

}  // namespace hangar
