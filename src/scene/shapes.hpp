#pragma once

#include <cstdint>

#include "assets/asset.hpp"
#include "assets/model.hpp"

namespace hangar {

/// Each is centred and fits the unit cube, with its axis along Z.
enum class Shape : std::uint8_t { Box, Sphere, Cylinder, Cone, Plane };

/// A white model of that shape, drawn by the same code as the game's.
const assets::Shared<assets::Model>& shapeModel(Shape shape);
/// A unit cube that cannot be taken for art, shown in place of a missing or damaged model.
const assets::Shared<assets::Model>& placeholderModel();

}  // namespace hangar
