#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "editor/editor.hpp"

// Many nodes of one asset, made at once.
namespace hangar {

/// To hold while these assets may be stamped. They can be once all of it has loaded.
std::vector<std::shared_ptr<const assets::Status>> loadForStamps(Editor& editor,
                                                                 std::span<const std::string> refs);
/// For a model, a unit, scenery or an effect.
Result<Stamp> stampOf(Editor& editor, std::string_view ref);

/// Where a stamp's node is when it stands on `ground`.
Transform stampedAt(const Stamp& stamp, Vec3 ground, float turn, float scale);
/// A loose copy that has that place in the world once it is put below `parent`.
Result<NodePtr> stamped(const Stamp& stamp, const Transform& place, const Node& parent,
                        std::string name);

}  // namespace hangar
