#include <algorithm>
#include <array>

#include "ui/assets/preview.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

std::string_view nameOf(parkan::PixelFormat format) {
  using enum parkan::PixelFormat;
  static const std::map<parkan::PixelFormat, std::string_view> kNames{
      {Paletted, tr("256 colours")},
      {OutsidePalette, tr("outside palette")},
      {GreyAlpha88, tr("grey and alpha")},
      {Rgb556, "RGB 556"},
      {Rgb565, "RGB 565"},
      {Rgb888, "RGB 888"},
      {Argb4444, "ARGB 4444"},
      {Argb8888, "ARGB 8888"}};
  return kNames.at(format);
}

class TexturePreview : public StagedPreview {
 public:
  using StagedPreview::StagedPreview;

  void draw() override {
    if (!drawStage()) return;
    const assets::Texture& texture = *stage_.texture();
    if (showsCells_) drawCells(texture);
    const Size size = texture.size();
    paragraph(texture.stored
                  ? text("{} × {}, {}, {}", size.x, size.y, nameOf(texture.stored->format),
                         counted(texture.levels.size(), "mip level"))
                  : text("{} × {}", size.x, size.y));

    AssetStage::Look& look = stage_.look;
    const std::array channels{translated("RGB and alpha"), verbatim("RGB"), translated("Alpha")};
    fieldLabel(tr("Show"));
    if (const auto chosen =
            choice("preview/channels", channels.at(std::to_underlying(look.channels)), channels)) {
      look.channels = static_cast<AssetStage::Channels>(*chosen);
    }
    if (!texture.stored) return;
    Offer levels;
    for (int level = 0; const Image& image : texture.levels) {
      levels.choices.push_back(
          {level, verbatim(text("{}: {} × {}", level, image.size.x, image.size.y))});
      ++level;
    }
    fieldLabel(tr("Mip level"));
    look.level = offerField("preview/level", look.level, levels).value_or(look.level);
    if (texture.cells.empty()) return;
    fieldLabel(counted(texture.cells.size(), "cell"),
               tr("The parts of the atlas that a material can name."));
    checkbox("preview/cells", showsCells_);
  }

 private:
  void drawCells(const assets::Texture& texture) {
    const Vec2 size = texture.size();
    const auto place = [&](Vec2 texel) {
      const Vec2 onSheet = (texel - size / 2.0F) / std::max(size.x, size.y);
      return toIm(glm::round(pixelOf({onSheet.x, -onSheet.y, 0}).value_or(Vec2(0))));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    const ScopedFont font(Weight::Semibold, kSmallTextSize);
    constexpr std::size_t kMostNamed = 128;  // The most cells that a material can refer to.
    for (std::size_t index = 0; index < std::min(texture.cells.size(), kMostNamed); ++index) {
      const PixelRect& cell = texture.cells[index];
      const ImVec2 min = place(cell.origin);
      list.AddRect(min, place(cell.origin + cell.size), colour::kAccent, 0, 0, px(1));
      const std::string number = std::to_string(index);
      const ImVec2 max = min + ImVec2(textWidth(number) + px(6), px(13));
      list.AddRectFilled(min, max, colour::kAccent);
      drawCentred(min, max, number, colour::kOnAccent);
      mark("preview/cell/" + number, min, max);
    }
    list.PopClipRect();
  }

  bool showsCells_ = true;
};

}  // namespace

std::unique_ptr<Preview> previewTexture(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<TexturePreview>(editor, asset);
}

}  // namespace hangar::ui
