#include "render/surface_look.hpp"

#include <cmath>

#include "render/renderer.hpp"
#include "render/shot.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

model::Look lookOf(const model::Material& material, const DrawItem& item, const model::Batch& batch,
                   double timeMs) {
  const std::size_t track = material.trackFor(item.clan);
  return (batch.flags & model::Batch::kDrivenByFraction) != 0
             ? model::lookAtFraction(material, track, 0)
             : model::lookAt(material, track, timeMs);
}

/// A texture in a format that Hangar cannot decode does not count as damaged.
bool isDamaged(const assets::Asset<assets::Texture>* texture) {
  return texture != nullptr && texture->state == assets::State::Failed &&
         texture->error.fault != Fault::Unsupported;
}

const assets::Asset<assets::Texture>* warningStripes() {
  return placeholderMaterial()->value->textures.front().get();
}

SurfaceLook lookOfSurface(Shot& shot, const assets::Material& material, const model::Mesh& mesh,
                          const model::Batch& batch) {
  using model::Map;
  const model::Surface& surface = material.data.surface;
  const bool blends = material.data.blend != model::Blend::Opaque;
  SurfaceLook look{.queue = blends ? Queue::Late : Queue::Opaque,
                   .state = {.blend = blendOf(material.data.blend),
                             .depthWrite = !blends,
                             .sides = surface.doubleSided ? gpu::Sides::Both : gpu::Sides::Front},
                   .material = material.ref,
                   .surface = &surface};
  Vec3 emissive = surface.emissive;
  int maps = 0;
  for (std::size_t unit = 0; unit < std::min(material.textures.size(), model::kMapCount); ++unit) {
    const auto map = static_cast<Map>(unit);
    const auto* texture = material.textures[unit].get();
    if (map == Map::BaseColour && isDamaged(texture)) texture = warningStripes();
    look.textures[unit] =
        shot.renderer.texture(texture, map == Map::BaseColour || map == Map::Emissive);
    if (look.textures[unit]) {
      maps |= 1 << unit;
    } else if (map == Map::Emissive && texture != nullptr) {
      emissive = Vec3(0);  // Without its emissive map the whole surface would glow.
    }
  }
  // A line or a point has no face to take a normal from.
  const bool faceless = batch.topology != model::Topology::Triangles &&
                        mesh.vertices[mesh.indices[batch.firstIndex]].normal == Vec3(0);
  const bool unlit = material.data.shading == model::Shading::Unlit;
  look.uniforms = {
      surface.baseColour,
      Vec4(unlit ? Vec3(0) : emissive, surface.alphaCutoff.value_or(1 / 255.0F)),
      Vec4(surface.metallic, surface.roughness, surface.normalScale, surface.occlusionStrength),
      Vec4(maps, unlit || faceless || !shot.view.isLit(), !mesh.details.empty(), blends)};
  return look;
}

}  // namespace

SurfaceSettings::SurfaceSettings(const SurfaceLook& look) {
  auto next = std::ranges::copy(std::span(look.uniforms).first<4>(), uniforms.begin()).out;
  for (std::size_t unit = 0; const model::Mapping& mapping : look.surface->mappings) {
    const float cosine = std::cos(mapping.rotation);
    const float sine = std::sin(mapping.rotation);
    *next++ = {Vec2(cosine, sine) * mapping.scale, mapping.offset.x, mapping.uvSet};
    *next++ = {Vec2(-sine, cosine) * mapping.scale, mapping.offset.y, 0};
    samplers[unit++] = mapping.sampler;
  }
}

gpu::Blend blendOf(model::Blend blend) {
  constexpr std::array kBlends{gpu::Blend::None, gpu::Blend::Alpha, gpu::Blend::Add,
                               gpu::Blend::Multiply, gpu::Blend::DoubleMultiply};
  return kBlends[static_cast<std::size_t>(blend)];
}

Vec3 fogColourFor(model::Blend blend, Vec3 sceneFog) {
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
  if (texture != nullptr && texture->state == assets::State::Failed) texture = warningStripes();
  if (texture == nullptr || !texture->value) return {};
  return {renderer.texture(texture), texture->value->cellTransform(cell)};
}

MaterialLook lookOfMaterial(Shot& shot, const assets::Asset<assets::Material>* material,
                            std::size_t track) {
  if (material == nullptr) return {};
  const auto& [data, textures, ref, stored] = materialToDraw(*material);
  const auto [phase, colours] = model::lookAt(data, track, shot.frame.timeMs);
  const auto [texture, cell] =
      textureToDraw(shot.renderer, textures[phase].get(), data.phases[phase].cell);
  return {colours, data.blend, texture, cell};
}

SurfaceLook resolveLook(Shot& shot, const DrawItem& item, const model::Batch& batch) {
  const assets::Material& material = materialToDraw(*item.model->materialOf(batch));
  if (material.data.shading != model::Shading::Game) {
    return lookOfSurface(shot, material, item.model->data, batch);
  }
  auto [phaseIndex, colours] = lookOf(material.data, item, batch, shot.frame.timeMs);
  const model::Phase& phase = material.data.phases[phaseIndex];
  const auto& texture = item.skin ? item.skin->texture : material.textures[phaseIndex];
  auto [handle, cell] = textureToDraw(shot.renderer, texture.get(), phase.cell);
  if (item.skin) cell *= Vec4(item.skin->tiling, 1, 1);

  SurfaceLook look{.textures = {handle}, .material = material.ref};
  if (shot.view.mode != ViewMode::Unlit)
    look.textures[1] = shot.renderer.texture(item.model->lightmapOf(batch));
  if (item.skin && !item.skin->monitor.empty()) {
    look.textures[0] =
        shot.canvas.monitors ? shot.canvas.monitors(item.skin->monitor) : Handle<gpu::Texture>{};
    // A monitor is unlit, and black until it has a picture.
    colours = {.ambient = Vec3(look.textures[0] ? 1 : 0), .diffuse = Vec3(0)};
  }

  const model::Blend blend = look.lightmap() ? model::Blend::Opaque : material.data.blend;
  const bool late = colours.opacity < 1 || (batch.flags & model::Batch::kDrawnLate) != 0;
  look.state = {.blend = blendOf(blend), .depthWrite = !late};
  if (blend != model::Blend::Opaque) look.queue = Queue::Blended;
  if (late) look.queue = Queue::Late;

  const float exponent = phase.power > 0 ? std::exp2(static_cast<float>(phase.power - 1)) : 0;
  look.uniforms = {cell, Vec4(colours.ambient, colours.opacity),
                   Vec4(colours.diffuse, material.data.ignoresAlpha ? 1 : 0),
                   Vec4(colours.specular, std::min(exponent, 1e6F)),
                   Vec4(fogColourFor(blend, shot.lighting.atmosphere.horizon), 0)};
  return look;
}

}  // namespace hangar
