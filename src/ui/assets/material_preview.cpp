#include <algorithm>
#include <array>

#include "assets/ref.hpp"
#include "editor/assets/missing_files.hpp"
#include "editor/assets/modding.hpp"
#include "ui/assets/preview.hpp"
#include "ui/widgets/asset_field.hpp"
#include "ui/widgets/colour_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

Label labelOfTrack(int index, const model::Track& track) {
  constexpr std::array kModes{translatable("loops"), translatable("goes to and fro"),
                              translatable("plays once"), translatable("is random")};
  const std::size_t mode = std::to_underlying(track.mode);
  const char* const words = kModes.at(mode < kModes.size() ? mode : 0);
  const auto length = track.keys.back().endMs;
  return {text("Track {} {}, {} ms", index, words, length),
          tr("Track {} {}, {} ms", index, tr(words), length)};
}

/// Shows a material, and has the fields that edit it.
class MaterialPreview : public StagedPreview {
 public:
  MaterialPreview(Editor& editor, const assets::Listed& asset)
      : StagedPreview(editor, asset), textureField_(editor.engine()) {}

  void draw() override {
    advance();
    if (!drawStage()) return;
    if (!stage_.material()->stored) return;
    const parkan::Material& material = *stage_.material()->stored;
    const model::Material& drawn = stage_.material()->data;
    AssetStage::Look& look = stage_.look;
    if (!material.tracks.empty()) {
      Offer tracks;
      for (int index = 0; std::cmp_less(index, material.tracks.size()); ++index) {
        tracks.choices.push_back({index, model::isAnimated(drawn, index)
                                             ? labelOfTrack(index, material.tracks[index])
                                             : translated("Track {} is still", index)});
      }
      drawTransport();
      if (const auto track = offerField("preview/track", look.track, tracks))
        look = {.track = *track};
    }
    if (playing_) look.phase = -1;

    const std::size_t shown =
        look.phase >= 0 ? std::min<std::size_t>(look.phase, material.phases.size() - 1)
                        : model::lookAt(drawn, look.track, stage_.scene().clock().timeMs).phase;
    Offer phases;
    for (int index = 0; const parkan::Phase& phase : material.phases) {
      phases.choices.push_back({index, phase.texture.empty()
                                           ? translated("{}: no texture", index)
                                           : verbatim(text("{}: {}", index, phase.texture))});
      ++index;
    }
    fieldLabel(tr("Phase"));
    if (const auto phase = offerField("preview/phase", static_cast<int>(shown), phases)) {
      look.phase = *phase;
      playing_ = false;
    }
    ImGui::BeginDisabled(editor_.engine().game().state() != GameState::Editing);
    drawFields(material, shown);
    ImGui::EndDisabled();
  }

 private:
  void drawFields(const parkan::Material& stored, std::size_t index) {
    parkan::Material material = stored;
    parkan::Phase& phase = material.phases[index];
    for (const auto& [name, member] : {std::pair{translatable("Ambient"), &model::Colours::ambient},
                                       {translatable("Diffuse"), &model::Colours::diffuse},
                                       {translatable("Specular"), &model::Colours::specular}}) {
      fieldLabel(tr(name));
      Vec3& own = phase.colours.*member;
      own = colourField("preview/" + asciiLower(name), own, false).value_or(own);
    }
    float& opacity = phase.colours.opacity;
    fieldLabel(tr("Opacity"));
    opacity = slider("preview/opacity", opacity, 1, text("{:.2f}", opacity)).value_or(opacity);

    const std::array blends{translated("Opaque"), translated("See-through"), translated("Additive"),
                            translated("Multiply"), translated("Double multiply")};
    fieldLabel(tr("Blend"));
    if (const auto blend =
            choice("preview/blend", blends.at(std::to_underlying(material.blend())), blends)) {
      material.setBlend(static_cast<model::Blend>(*blend));
    }
    drawTexture(phase, stage_.material()->textures[index]);

    if (material != stored) {
      playing_ = false;
      stage_.look.phase = static_cast<int>(index);
      editor_.report(setMaterial(editor_, edit_, stage_.asset().ref, material));
    }
    finishOnRelease(edit_);
  }

  void drawTexture(parkan::Phase& phase, const assets::Shared<assets::Texture>& texture) {
    // A material can name only what is in this archive.
    textureField_.keepTo(
        archiveServing(editor_.engine().library(), stage_.asset().ref, "Textures.lib") + ':');
    fieldLabel(tr("Texture"));
    const std::string current = phase.texture.empty() ? "" : textureField_.place() + phase.texture;
    const auto chosen = textureField_.draw("preview/texture", current, assets::Kind::Texture);
    if (chosen && (chosen->empty() ||
                   assets::keyOf(*chosen).starts_with(assets::keyOf(textureField_.place())))) {
      phase.texture = assets::leafOf(*chosen);
    }
    if (!texture) return;
    drawAssetStatus("preview/texture", *texture);
    if (!texture->value || texture->value->cells.empty()) return;
    Offer cells{.choices = {{-1, translated("The whole texture")}}};
    for (int cell = 0;
         std::cmp_less(cell, std::min<std::size_t>(texture->value->cells.size(), 128)); ++cell) {
      cells.choices.push_back({cell, translated("Cell {}", cell)});
    }
    fieldLabel(tr("Cell"));
    phase.cell = offerField("preview/cell", phase.cell, cells).value_or(phase.cell);
  }

  AssetField textureField_;
  FieldEdit edit_;
};

}  // namespace

std::unique_ptr<Preview> previewMaterial(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<MaterialPreview>(editor, asset);
}

}  // namespace hangar::ui
