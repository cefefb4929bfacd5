#pragma once

#include <array>
#include <memory>
#include <vector>

#include "assets/asset.hpp"
#include "assets/types/material.hpp"
#include "parkan/effect/effect.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/sound/sound.hpp"

namespace hangar::assets {

using Sound = parkan::Sound;

struct Effect {
  /// Never null. It is shared so that an `EffectInstance` can hold it.
  std::shared_ptr<const parkan::Effect> data;
  /// One for each command, null unless it draws. Where `Material.lib` lacks the name, it is the
  /// stand-in that a wear would get.
  std::vector<Shared<Material>> materials;
  /// One for each command, null unless it names a sound. One that is not Ready is silent.
  std::vector<Shared<Sound>> sounds;
  /// The material `LIGHT1`, for pools of light on the ground. Null if unneeded or missing.
  Shared<Material> pool;

  /// Whether it draws only while its probe point is in sight.
  bool hidesWithProbe() const { return data->has(parkan::Effect::kHiddenWithProbe); }
};

struct Explosion {
  parkan::Explosion data;
  /// Null where the slot is empty.
  std::array<Shared<Effect>, parkan::Explosion::kSlots> effects;

  /// The effect for a material's `surfaceClass`, or the default where that slot is empty or its
  /// effect cannot be had. It may be null. The default class is none.
  const Shared<Effect>& effectFor(int surfaceClass = -1) const;
};

}  // namespace hangar::assets
