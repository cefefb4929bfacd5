#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pack.hpp"
#include "parkan/unit/assembly.hpp"

// How the game finds a model: through a prototype of `objects.rlb`, and an assembly of those.
namespace hangar::demo {

/// The prototype `name` for the model set `stem`, which it shows in the wear `livery`.
void addPrototype(Pack& pack, std::uint32_t type, const std::string& name,
                  const std::string& archive, const std::string& stem, const std::string& livery);
/// A model set, and a prototype of the same name.
void addThing(Pack& pack, std::uint32_t type, const std::string& archive, const Prop& prop,
              const Rig& rig = {});

/// An effect that runs from the moment its model is loaded.
struct Emitter {
  std::string effect;
  Vec3 position{0};
  Vec3 direction = kUp;  ///< Its length is the effect's size.
  std::int32_t node = 0;
};

Rig rigWith(const std::vector<Emitter>& emitters);

/// Keys for one whole turn about `axis` in `frames`, which is a multiple of 4.
std::vector<model::PoseKey> spinning(Vec3 place, Vec3 axis, int frames);

}  // namespace hangar::demo
