#pragma once

#include <cstdint>

#include "assets/asset.hpp"
#include "assets/types/model.hpp"

namespace hangar {

/// Each is centred and fits the unit cube, with its axis along Z.
enum class Shape : std::uint8_t { Box, Sphere, Cylinder, Cone, Plane };

/// A white model of that shape, drawn by the same code as the game's.
const assets::Shared<assets::Model>& shapeModel(Shape shape);

enum class StandInLook : std::uint8_t {
  Awaited,  ///< Looks neutral: the model's file is yet to be dropped.
  Wrong,    ///< Looks like an error, never like real art.
};

/// A box to show in place of a model.
assets::Shared<assets::Model> standInModel(const Box& box, StandInLook look);
/// Stripes that look wrong, shown in place of a damaged material or texture.
const assets::Shared<assets::Material>& placeholderMaterial();
/// A unit cube that looks wrong.
const assets::Shared<assets::Model>& placeholderModel();

}  // namespace hangar
