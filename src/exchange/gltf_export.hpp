#pragma once

#include <span>

#include "core/bytes.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// These nodes and all below them, where they are in the world, as a glTF binary with Y up. The
/// game's models stand in their present pose, and one animation plays the timelines of them all.
/// Imported ones are at rest, with their skins, morph targets and clips. Hidden nodes and assets
/// that have not loaded are left out. None of `tops` may lie below another.
Result<Buffer> exportGlb(Scene& scene, std::span<Node* const> tops);

}  // namespace hangar
