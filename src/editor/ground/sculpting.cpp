#include "editor/ground/sculpting.hpp"

#include "core/limits.hpp"
#include "node/node_type.hpp"
#include "scene/ground/ground.hpp"

namespace hangar {
namespace {

Result<> checkRoom(const Terrain& terrain) {
  if (terrain.faces()) return {};
  return fail(Fault::OverLimit,
              "the terrains that are made or changed in one scene can have at most {}",
              counted(limits::kShapedCells, "cell"));
}

ItemsEdit::Items blanksForStrays(const Terrain& terrain) {
  ItemsEdit::Items blanks;
  const auto landscape = terrain.landscape();
  for (std::size_t square = 0; landscape && square < terrain.patches().size(); ++square) {
    if (landscape->isStray(square) && !terrain.patches()[square].bytes().empty())
      blanks[square] = SharedBytes();
  }
  return blanks;
}

}  // namespace

Terrain* workedTerrain(Editor& editor) {
  Node* const primary = editor.scene().node(editor.selection().primary());
  Terrain* const selected = primary != nullptr ? primary->as<Terrain>() : nullptr;
  return selected != nullptr && selected->faces() ? selected : editor.scene().ground().terrain();
}

Result<Terrain*> requiredTerrain(Editor& editor) {
  if (Terrain* terrain = workedTerrain(editor)) return terrain;
  return fail(Fault::BadRequest, "this scene has no ground: make a new map, or open one");
}

Result<Sculpting> Sculpting::begin(Editor& editor, land::Brush brush, const Swatch& swatch) {
  constexpr std::array kSteps{translatable("Raise the ground"),  translatable("Lower the ground"),
                              translatable("Smooth the ground"), translatable("Flatten the ground"),
                              translatable("Ramp the ground"),   translatable("Roughen the ground"),
                              translatable("Paint the ground")};
  Transaction edit = editor.history().begin(tr(kSteps[std::to_underlying(brush.kind)]));
  const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor));
  HANGAR_TRY(edit.setItems(terrain.id(), "patches", blanksForStrays(terrain)));
  if (brush.kind == land::Brush::Kind::Paint) brush.row = HANGAR_TRY(rowFor(edit, terrain, swatch));
  HANGAR_TRY(checkRoom(terrain));
  return Sculpting(editor, std::move(edit), terrain, brush);
}

Sculpting::Sculpting(Editor& editor, Transaction edit, const Terrain& terrain,
                     const land::Brush& brush)
    : edit_(std::move(edit)),
      terrain_(terrain.id()),
      start_(terrain.landscape()),
      stroke_(start_, brush) {
  if (brush.kind != land::Brush::Kind::Paint) riders_.emplace(editor.document(), terrain.faces());
}

Result<> Sculpting::apply() {
  ItemsEdit::Items patches;
  for (auto& [square, patch] : stroke_.takePatches()) patches[square] = std::move(patch);
  if (patches.empty()) return {};
  HANGAR_TRY(edit_.setItems(terrain_, "patches", std::move(patches)));
  const Terrain& terrain = *edit_.scene().node(terrain_)->as<Terrain>();
  HANGAR_TRY(checkRoom(terrain));
  return riders_ ? riders_->follow(edit_, *terrain.faces(), stroke_.reach()) : Result<>();
}

Result<> Sculpting::finish() {
  HANGAR_TRY(apply());
  edit_.commit();
  return {};
}

Result<> setLiquid(Editor& editor, FieldEdit& drag, const Terrain& terrain,
                   std::optional<Terrain::Liquid> kind, float level) {
  using Liquid = Terrain::Liquid;
  const std::optional<land::Flood> flood = terrain.landscape()->flood();
  if (!kind) kind = flood && flood->isLava ? Liquid::Lava : Liquid::Water;
  const auto& names = (*terrain.type().property("liquid"))->hints.choices;
  const char* step = kind == Liquid::Lava ? tr("Set the lava") : tr("Set the water");
  return drag.change(editor.history(), step, [&](Transaction& edit) -> Result<> {
    if (kind >= Liquid::Water) HANGAR_TRY(edit.set(terrain.id(), "level", level));
    HANGAR_TRY(edit.set(terrain.id(), "liquid", std::string(names[std::to_underlying(*kind)])));
    return checkRoom(terrain);
  });
}

Result<> revertTerrain(Editor& editor) {
  Transaction edit = editor.history().begin(tr("Revert the map"));
  const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor));
  Riders riders(editor.document(), terrain.faces());
  for (const std::string_view name : {"patches", "materials", "details", "liquid", "level"}) {
    HANGAR_TRY(edit.set(terrain.id(), name, (*terrain.type().property(name))->initial));
  }
  HANGAR_TRY(riders.follow(edit, *terrain.faces(), terrain.faces()->box));
  edit.commit();
  return {};
}

std::size_t strayPatchesOf(const Terrain& terrain) {
  return terrain.isShaped() ? blanksForStrays(terrain).size() : 0;
}

}  // namespace hangar
