#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/later.hpp"
#include "engine/engine.hpp"
#include "project/project.hpp"

// What has to go along with a scene.
namespace hangar {

/// The refs in the scene, and in the prefabs that it leads to.
std::vector<std::string> refsReachedFrom(Engine& engine, const Scene& scene);

/// The keys of the files and entries that `refs` lead to. A folder of the project, which a script
/// may add a name to, leads to all that is in it.
Later<std::set<std::string>> keysUsedBy(assets::Library& library, std::vector<std::string> refs);

project::Holdings holdingsAmong(const assets::Library& library, const std::set<std::string>& keys);

}  // namespace hangar
