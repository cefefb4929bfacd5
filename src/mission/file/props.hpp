#pragma once

#include <memory>
#include <string>
#include <vector>

#include "editor/ground/game_files.hpp"
#include "parkan/world/mission.hpp"
#include "scene/scene.hpp"

// The plain models of a mission, which the export turns into scenery.
namespace hangar {

struct Prop {
  std::string name;
  std::string ref;
  std::shared_ptr<const assets::Model> model;
  Transform place{};  ///< With an even scale, which is all that the game takes.
  Mat3 shape{1};      ///< What is left of its own.
};

/// Whether it is a shown model with an asset, and no object of the mission.
bool isProp(const Node& node);
/// Fails on one that has not loaded.
Result<std::vector<Prop>> propsIn(Scene& scene);

/// Adds them to `mission`, and to `game` the entries of those that it has no prototype for.
/// `prototypes` is its `objects.rlb`. Gives the refs of those that lose something on the way.
Result<std::vector<std::string>> addProps(std::span<const Prop> props, Bytes prototypes,
                                          const assets::Library& library, parkan::Mission& mission,
                                          GameFiles& game);

}  // namespace hangar
