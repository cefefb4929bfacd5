#pragma once

#include <optional>

#include "editor/editor.hpp"
#include "scene/queries.hpp"

// Putting things on other things.
namespace hangar {

/// The surface seen at this pixel, or else the ground plane if it is not too far off; the ground's
/// node is 0.
std::optional<Hit> surfaceAt(Scene& scene, const Projector& projector, Vec2 pixel,
                             const NodeFilter& filter = {});

/// Around the geometry of `node` and all below it, or else around its origin.
Box extentOf(const Node& node);

/// Lowers each selected node until it rests on what is below it, or on the ground plane. One that
/// has sunk into a surface by less than half its height is raised.
Result<> dropSelection(Document& document);

}  // namespace hangar
