#include "render/surface_look.hpp"

#include <cmath>

#include "render/renderer.hpp"
#include "render/shot.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

parkan::Look lookOf(const parkan::Material& material, const DrawItem& item,
                    const parkan::Batch& batch, double timeMs) {
  const std::size_t track = material.trackFor(item.clan);
  return (batch.flags & parkan::Batch::kDrivenByFraction) != 0
             ? parkan::lookAtFraction(material, track, 0)
             : parkan::lookAt(material, track, timeMs);
}

}  // namespace

gpu::Blend blendOf(parkan::Blend blend) {
  constexpr std::array kBlends{gpu::Blend::None, gpu::Blend::Alpha, gpu::Blend::Add,
                               gpu::Blend::Multiply, gpu::Blend::DoubleMultiply};
  return kBlends[static_cast<std::size_t>(blend)];
}

Vec3 fogColourFor(parkan::Blend blend, Vec3 sceneFog) {
  const std::array colours{sceneFog, sceneFog, Vec3(0), Vec3(1), Vec3(127 / 255.0F)};
  return colours[static_cast<std::size_t>(blend)];
}

const assets::Material& materialToDraw(const assets::Asset<assets::Material>& material) {
  static const auto kPlain = assets::Material::plain({.diffuse = Vec3(0.8F)});
  if (material.state == assets::State::Failed) return *placeholderMaterial()->value;
  return material.value ? *material.value : kPlain;
}

TextureCell textureToDraw(Renderer& renderer, const assets::Asset<assets::Texture>* texture,
                          int cell) {
  if (texture != nullptr && texture->state == assets::State::Failed) {
    texture = placeholderMaterial()->value->textures.front().get();
  }
  if (texture == nullptr || !texture->value) return {};
  return {renderer.texture(texture), parkan::cellTransform(*texture->value, cell)};
}

MaterialLook lookOfMaterial(Shot& shot, const assets::Asset<assets::Material>* material,
                            std::size_t track) {
  if (material == nullptr) return {};
  const auto& [data, textures, ref] = materialToDraw(*material);
  const auto [phase, colours] = parkan::lookAt(data, track, shot.timeMs);
  const auto [texture, cell] =
      textureToDraw(shot.renderer, textures[phase].get(), data.phases[phase].cell);
  return {colours, data.blend(), texture, cell};
}

SurfaceLook resolveLook(Shot& shot, const DrawItem& item, const parkan::Batch& batch) {
  const assets::Material& material = materialToDraw(*item.model->materialOf(batch));
  auto [phaseIndex, colours] = lookOf(material.data, item, batch, shot.timeMs);
  const parkan::Phase& phase = material.data.phases[phaseIndex];
  const auto& texture = item.skin ? item.skin->texture : material.textures[phaseIndex];
  const auto [handle, cell] = textureToDraw(shot.renderer, texture.get(), phase.cell);

  SurfaceLook look{.texture = handle, .material = material.ref};
  if (shot.view.mode != ViewMode::Unlit)
    look.lightmap = shot.renderer.texture(item.model->lightmapOf(batch));
  if (item.skin && !item.skin->monitor.empty()) {
    look.texture = shot.monitors ? shot.monitors(item.skin->monitor) : Handle<gpu::Texture>{};
    // Unlit; and a screen that has no picture yet is dark.
    colours = {.ambient = Vec3(look.texture ? 1 : 0), .diffuse = Vec3(0)};
  }

  const parkan::Blend blend = look.lightmap ? parkan::Blend::Opaque : material.data.blend();
  const bool late = colours.opacity < 1 || (batch.flags & parkan::Batch::kDrawnLate) != 0;
  look.state = {.blend = blendOf(blend), .depthWrite = !late};
  if (blend != parkan::Blend::Opaque) look.queue = Queue::Blended;
  if (late) look.queue = Queue::Late;

  const float exponent = phase.power > 0 ? std::exp2(static_cast<float>(phase.power - 1)) : 0;
  look.uniforms = {cell, Vec4(colours.ambient, colours.opacity),
                   Vec4(colours.diffuse, material.data.isSkin() ? 1 : 0),
                   Vec4(colours.specular, std::min(exponent, 1e6F)),
                   Vec4(fogColourFor(blend, shot.lighting.atmosphere.horizon), 0)};
  return look;
}

}  // namespace hangar
