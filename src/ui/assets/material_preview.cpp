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

/// It also edits the material.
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
      const std::array modes{tr("loops"), tr("goes to and fro"), tr("plays once"), tr("is random")};
      Offer tracks;
      for (int index = 0; const model::Track& track : material.tracks) {
        const auto mode = std::to_underlying(track.mode);
        tracks.choices.push_back(
            {index, model::isAnimated(drawn, index)
                        ? tr("Track {} {}, {} ms", index, modes.at(mode < modes.size() ? mode : 0),
                             track.keys.back().endMs)
                        : tr("Track {} is still", index)});
        ++index;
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
      phases.choices.push_back(
          {index, text("{}: {}", index, phase.texture.empty() ? tr("no texture") : phase.texture)});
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

    const std::array<std::string, 5> blends{translatable("Opaque"), translatable("See-through"),
                                            translatable("Additive"), translatable("Multiply"),
                                            translatable("Double multiply")};
    fieldLabel(tr("Blend"));
    if (const auto blend =
            choice("preview/blend", blends.at(std::to_underlying(material.blend())), blends)) {
      material.setBlend(static_cast<model::Blend>(*blend));
    }
    drawTexture(phase, stage_.material()->textures[index]);

    if (material != stored) {
      playing_ = false;
      stage_.look.phase = static_cast<int>(index);
      if (!edit_.active())
        edit_ = editor_.history().begin(tr("Edit {}", assets::leafOf(stage_.asset().ref)));
      if (!editor_.report(
              setMaterial(edit_, editor_.engine().library(), stage_.asset().ref, material)))
        edit_.cancel();
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) edit_.commit();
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
    Offer cells{.choices = {{-1, translatable("The whole texture")}}};
    for (int cell = 0;
         std::cmp_less(cell, std::min<std::size_t>(texture->value->cells.size(), 128)); ++cell) {
      cells.choices.push_back({cell, tr("Cell {}", cell)});
    }
    fieldLabel(tr("Cell"));
    phase.cell = offerField("preview/cell", phase.cell, cells).value_or(phase.cell);
  }

  AssetField textureField_;
  Transaction edit_;
};

}  // namespace

std::unique_ptr<Preview> previewMaterial(Editor& editor, const assets::Listed& asset) {
  return std::make_unique<MaterialPreview>(editor, asset);
}

}  // namespace hangar::ui
