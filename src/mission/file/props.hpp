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
  Mat3 shape{1};      ///< The rest of the model's transform, beyond `place`.
};

/// Whether `node` is a shown model with an asset, and not a mission object.
bool isProp(const Node& node);
/// Fails if a prop's model has not loaded.
Result<std::vector<Prop>> propsIn(Scene& scene);

/// Adds the props to `mission`, and entries to `game` for props that it has no prototype for.
/// `prototypes` is the game's `objects.rlb`. Gives the refs of models that convert with losses.
Result<std::vector<std::string>> addProps(std::span<const Prop> props, Bytes prototypes,
                                          const assets::Library& library, parkan::Mission& mission,
                                          GameFiles& game);

}  // namespace hangar
