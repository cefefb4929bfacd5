#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.hpp"
#include "scene/scene.hpp"

// The refs in a scene: those of its properties, and the quoted strings of its scripts.
namespace hangar {

/// Each once. A script's strings are among them whether they name anything or not.
std::vector<std::string> refsIn(const Scene& scene);

/// Calls `visit` with the scene, and with each prefab that it or its scripts lead to as a scene
/// without assets.
void forEachReached(Engine& engine, const Scene& scene,
                    const std::function<void(const Scene&)>& visit);
/// A prefab's nodes as a scene without assets. It is empty if they cannot be read.
std::unique_ptr<Scene> sceneOfPrefab(Engine& engine, std::string_view ref, assets::Library& none);

/// A file, or a folder with its final slash, gets another ref.
struct Move {
  std::string from;
  std::string to;

  /// The new ref. None unless `ref` is the moved file or lies in the moved folder.
  std::optional<std::string> operator()(std::string_view ref) const;
};

using SetValue = std::function<void(Node&, const Property&, const Value&)>;

/// Calls `set` with the new value of each property that `move` touches.
void followMove(const Scene& scene, const Move& move, const SetValue& set);

}  // namespace hangar
