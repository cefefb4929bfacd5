#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/editor.hpp"

// New nodes: which type shows an asset, and where it lands.
namespace hangar {

using PropertyValues = std::vector<std::pair<std::string_view, Value>>;

/// For building a scene in code, outside any history. The type and the values must be good.
Node& placeNew(Node& parent, std::string_view type, std::string name, const PropertyValues& values);

/// Where something new goes: a free spot of the floor near the middle of the Scene view.
Vec3 spawnPoint(Editor& editor);

/// Adds a node, in the selected group if there is one, under a name of its own, and selects it.
/// Unless `values` say otherwise it stands at the spawn point, and a camera takes the Scene view's
/// place.
Result<> addNode(Editor& editor, const NodeType& type, std::string_view name,
                 const PropertyValues& values = {});
/// Adds whatever shows an asset: a Model, an Effect, a Unit, a Terrain, a Sky or a textured
/// Primitive.
Result<> addAsset(Editor& editor, std::string_view ref, std::optional<Vec3> position = {});
/// The type of node that shows this kind of asset, or null if there is none.
const NodeType* typeShowing(assets::Kind kind);
/// The name for a node that shows `asset`.
std::string_view nameFor(const assets::Listed& asset);
/// Whether `addAsset` takes this kind.
bool canAddAsset(assets::Kind kind);

}  // namespace hangar
