#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "editor/editor.hpp"

// Many nodes of one asset, made at once.
namespace hangar {

/// Starts loading what stamps of these assets need. Hold the result; stamp once all has loaded.
std::vector<std::shared_ptr<const assets::Status>> loadForStamps(Editor& editor,
                                                                 std::span<const std::string> refs);
/// For a model, a unit, scenery or an effect.
Result<Stamp> stampOf(Editor& editor, std::string_view ref);

/// Where a stamp's node is when it stands on `ground`.
Transform stampedAt(const Stamp& stamp, Vec3 ground, float turn, float scale);
/// A copy outside the scene, whose world transform is `place` once it is put below `parent`.
Result<NodePtr> stamped(const Stamp& stamp, const Transform& place, const Node& parent,
                        std::string name);

}  // namespace hangar
