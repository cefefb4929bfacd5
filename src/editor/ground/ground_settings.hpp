#pragma once

#include <optional>
#include <string>

#include "editor/ground/palette.hpp"
#include "editor/ground/scattering.hpp"
#include "land/stroke.hpp"

namespace hangar {

/// What the Ground panel chooses for the tools that sculpt, paint, scatter and place.
struct GroundSettings {
  land::Brush::Kind shaping = land::Brush::Kind::Raise;
  float radius = 0;  ///< Of all the brushes. 0 until `fitTo`.
  float strength = 0.5F;
  std::optional<float> height{};  ///< To flatten to.
  Swatch swatch{};
  ScatterBrush scatter{};  ///< Its radius and its seed are not used.
  std::string placed{};    ///< The ref that a click places.
  float placedTurn = 0;

  /// Gives the radius and the spacing a size that suits the scene, unless they have one, and
  /// chooses assets where none are chosen.
  void fitTo(Editor& editor);
  /// The radii that make sense in the scene.
  static Vec2 radiiFor(Editor& editor);
};

}  // namespace hangar
