#pragma once

#include <memory>
#include <optional>

#include "editor/document/field_edit.hpp"
#include "editor/editor.hpp"
#include "editor/ground/palette.hpp"
#include "editor/ground/riders.hpp"
#include "land/stroke.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {

/// The terrain that the ground's tools act on: the selected one, or else the first. Null if the
/// scene has none that has loaded.
Terrain* workedTerrain(Editor& editor);
/// Like `workedTerrain`, but fails instead of giving null.
Result<Terrain*> requiredTerrain(Editor& editor);

/// One stroke on a terrain, as one undo step with all that rides on the ground. It is taken back
/// unless it is finished.
class Sculpting {
 public:
  /// `swatch` is for a brush that paints.
  static Result<Sculpting> begin(Editor& editor, land::Brush brush, const Swatch& swatch = {});

  /// The ground as it was before the stroke. Cast the pointer's ray against it, so that the brush
  /// does not chase the hill that it raises.
  const parkan::Terrain& start() const { return start_->terrain(); }
  bool active() const { return edit_.active(); }

  void moveTo(Vec2 point) { stroke_.moveTo(point); }
  /// Shows what has been drawn so far.
  Result<> apply();
  Result<> finish();

 private:
  Sculpting(Editor& editor, Transaction edit, const Terrain& terrain, const land::Brush& brush);

  Transaction edit_;
  NodeId terrain_;
  std::shared_ptr<const land::Landscape> start_;
  land::Stroke stroke_;
  std::optional<Riders> riders_;  ///< None for paint.
};

/// Without a `kind`, keeps the terrain's present liquid, or else uses water.
Result<> setLiquid(Editor& editor, FieldEdit& drag, const Terrain& terrain,
                   std::optional<Terrain::Liquid> kind, float level);
/// Takes back all that was changed of one of the game's maps.
Result<> revertTerrain(Editor& editor);
/// How many of the terrain's patches do nothing, being made for another map or map version.
std::size_t strayPatchesOf(const Terrain& terrain);

}  // namespace hangar
