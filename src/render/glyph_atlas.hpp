#pragma once

#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/geometry.hpp"
#include "gpu/device.hpp"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming)

namespace hangar {

struct Typeface;

/// The glyphs of one font at one size, drawn into a texture as they are first needed.
class GlyphAtlas {
 public:
  struct PlacedGlyph {
    Vec2 topLeft;  ///< From the top left of its line.
    PixelRect texels;
  };
  struct Line {
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
  };

  GlyphAtlas(std::string_view fontFile, int pixels);
  ~GlyphAtlas();

  Line layOut(std::string_view utf8);
  float lineHeight() const { return lineHeight_; }
  /// Holds every glyph laid out so far.
  Handle<gpu::Texture> texture(gpu::Device& device);

 private:
  struct Glyph {
    PixelRect texels;
    Size bearing;
    float advance;
  };

  const Glyph& glyph(int index);
  Size reserve(Size size);

  std::unique_ptr<stbtt_fontinfo> font_;
  float scale_ = 1;
  float ascent_ = 0;
  float lineHeight_ = 0;
  std::unordered_map<int, Glyph> glyphs_;
  Image image_;
  PixelRect shelf_;  ///< The filled part of the lowest row of glyphs.
  gpu::Owned<gpu::Texture> texture_;
};

}  // namespace hangar
