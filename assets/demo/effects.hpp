#pragma once

#include <vector>

#include "parkan/effect/effect.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/controller.hpp"
#include "parkan/sound/sound.hpp"
#include "surfaces.hpp"

// Links hold the names of these effects, explosions and sounds, so those never change.
namespace hangar::demo {

std::vector<Named<parkan::Effect>> makeEffects();
std::vector<Named<parkan::Explosion>> makeExplosions();
std::vector<Named<parkan::Sound>> makeSounds();

/// A model's `.cpt`, `.ctl` and `.ndp`.
struct Rig {
  std::vector<parkan::ControlPoint> points{};
  parkan::Controller controller{};
  std::vector<parkan::NodeDamage> damage{};
};

/// Jets, a hum and a beacon; fire once it is damaged; and explosions.
Rig rigWalker(const Prop& walker);

}  // namespace hangar::demo
