#pragma once

#include <utility>
#include <vector>

#include "scene/effects.hpp"
#include "support/scene_building.hpp"

namespace hangar {

/// One command of an effect that is made in memory.
struct Layer {
  parkan::EffectCommand command;
  assets::Shared<assets::Material> material{};
  assets::Shared<assets::Sound> sound{};
};

/// With a texture that no other has.
inline assets::Shared<assets::Material> glowing(model::Blend blend, Vec3 colour = Vec3(1)) {
  return assets::ready(assets::Material::plain(
      {.ambient = colour}, assets::ready(assets::textureOf(Image::blank(Size(2)))), blend));
}

/// A unit square that faces the camera and never fades.
inline Layer square(assets::Shared<assets::Material> material, bool overlay = false) {
  return {{.layer = parkan::SpriteLayer{.fade = {1, 1, 1}}, .overlay = overlay},
          std::move(material)};
}

/// Puts an effect at `position`, as a Group's. By default it loops once a second.
inline Effects::Index putEffect(Scene& scene, Vec3 position, const std::vector<Layer>& layers,
                                parkan::Effect header = {.mode = parkan::TimeMode::Loop}) {
  assets::Effect effect{.pool = glowing(model::Blend::Additive)};
  for (const auto& [command, material, sound] : layers) {
    header.commands.push_back(command);
    effect.materials.push_back(material);
    effect.sounds.push_back(sound);
  }
  effect.data = std::make_shared<const parkan::Effect>(std::move(header));
  const NodeId owner = put<Spatial>(scene.root()).id();
  const Effects::Index index =
      scene.effects().insert({.node = owner, .effect = assets::ready(std::move(effect))});
  scene.effects().control(index, {glm::translate(Mat4(1), position), 1});
  return index;
}

}  // namespace hangar
