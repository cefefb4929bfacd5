#pragma once

#include <optional>

#include "scene/draw_items.hpp"
#include "scene/viewpoint.hpp"

namespace hangar {

/// A box around all frames of `item` as the picture shows it, with z at 0. It may lie outside the
/// picture. Empty for an item that draws nothing; none if part of it is behind the eye.
std::optional<Box> screenBounds(const DrawItem& item, const Projector& projector);

}  // namespace hangar
