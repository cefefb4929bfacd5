#pragma once

#include <string_view>
#include <vector>

#include "node/node_type.hpp"
#include "scene/nodes/prefab.hpp"
#include "scene/scene.hpp"

// A prefab's file is a scene file with nothing but nodes, which stand in the space of an instance.
namespace hangar {

/// Loose nodes, numbered from 1. Fails while the file is loading; `Engine` keeps prefabs loaded.
Result<std::vector<NodePtr>> readPrefab(assets::Library& library, std::string_view ref,
                                        const NodeRegistry& types);

/// Adds the contents of its prefab to an instance, outside any history, with new ids of `scene`.
Result<> fillInstance(Prefab& instance, Scene& scene, const NodeRegistry& types);

}  // namespace hangar
