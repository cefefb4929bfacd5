#include "ui/gui/system_font.hpp"

#include <imgui_internal.h>

#include "engine/host.hpp"
#include "ui/widgets/theme.hpp"

namespace hangar::ui {
namespace {

bool isLetter(ImWchar point) { return point >= 0xA0 && (point < 0xE000 || point > 0xF8FF); }

bool loadGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
               ImWchar point, ImFontGlyph* glyph, float* advance) {
  if (!isLetter(point)) return false;
  Host& host = *static_cast<Host*>(source->FontLoaderData);
  const Letter letter = host.drawLetter(point, baked->Size / kLinePerEm);
  if (advance != nullptr) {
    *advance = letter.advance;
    return true;
  }
  glyph->Codepoint = point;
  glyph->AdvanceX = letter.advance;
  if (letter.coverage.empty()) return true;
  glyph->PackId = ImFontAtlasPackAddRect(atlas, letter.width, letter.height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->X0 = static_cast<float>(letter.left);
  glyph->Y0 = static_cast<float>(letter.top) + std::round(baked->Ascent);
  glyph->X1 = glyph->X0 + static_cast<float>(letter.width);
  glyph->Y1 = glyph->Y0 + static_cast<float>(letter.height);
  glyph->Visible = true;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph,
                                     ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                     reinterpret_cast<const unsigned char*>(letter.coverage.data()),
                                     ImTextureFormat_Alpha8, letter.width);
  return true;
}

}  // namespace

void addSystemFont(Host& host, float size) {
  static const ImFontLoader kLoader = [] {
    ImFontLoader loader;
    loader.Name = "system";
    loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar point) {
      return isLetter(point);
    };
    loader.FontBakedLoadGlyph = loadGlyph;
    return loader;
  }();
  ImFontConfig config;
  config.MergeMode = true;
  config.SizePixels = size;
  config.FontLoader = &kLoader;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.AddFont(&config);
  atlas.Sources.back().FontLoaderData = &host;
}

}  // namespace hangar::ui
