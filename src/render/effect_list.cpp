#include "render/effect_list.hpp"

#include <algorithm>

#include <glm/gtc/packing.hpp>

#include "core/limits.hpp"
#include "model/weather.hpp"
#include "render/renderer.hpp"
#include "render/shot.hpp"
#include "scene/shapes.hpp"

namespace hangar {
namespace {

/// Each sight test casts a ray through the scene. Farther effects rely on the depth test alone.
constexpr int kMostSightTests = 64;
constexpr std::size_t kMostPools = 16;
/// The game draws no effect with a smaller radius.
constexpr float kLeastEffectPixels = 4;
constexpr std::size_t kUnits = 4;  ///< The texture units that `effect.glsl` chooses from.

/// Through an orthographic lens, every point is seen from straight ahead.
Vec3 eyeFor(const Shot& shot, Vec3 point) {
  const Viewpoint& from = shot.view.viewpoint;
  return from.lens.orthographic() ? point - from.forward() * shot.projector.depthOf(point)
                                  : from.eye;
}

float distanceOf(const Shot& shot, Vec3 point) { return glm::distance(eyeFor(shot, point), point); }

bool inSight(const Shot& shot, Vec3 point) {
  // Stop short of the probe, which often lies exactly on the surface that its effect stands on.
  constexpr float kClearShare = 0.998F;
  const Vec3 eye = eyeFor(shot, point);
  const std::optional<Hit> hit = raycast(shot.frame.scenery, {eye, point - eye},
                                         std::bind_front(&Shot::includes, &shot), shot.view.layers);
  return !hit || hit->distance > kClearShare;
}

/// An effect is skipped while its material loads, since it would show as a white square.
bool isLoading(const assets::Asset<assets::Material>& material) {
  const auto pending = [](const auto& texture) {
    return texture && texture->state == assets::State::Pending;
  };
  return material.state == assets::State::Pending ||
         (material.value && std::ranges::any_of(material.value->textures, pending));
}

/// With premultiplied alpha, one blend state serves for both alpha and additive blending.
gpu::Blend sharedBlendOf(model::Blend blend) {
  return blend <= model::Blend::Additive ? gpu::Blend::Premultiplied : blendOf(blend);
}

}  // namespace

void EffectList::build(Shot& shot) {
  visible_.clear();
  entries_.clear();
  ranks_.clear();
  facets_.clear();
  batches_.clear();
  if (!shot.showsEffects()) return;

  for (const LiveEffect& effect : shot.frame.effects) {
    if ((effect.controls.layer & shot.view.layers) == 0 || !shot.includes(effect.spec().node))
      continue;
    if (effect.broken() && !effect.spec().mount) gatherPlaceholder(shot, effect);
    if (!effect.showsOn(shot.view.layers)) continue;
    const Sphere bound = Sphere::around(effect.instance()->bound());
    const float radiusPixels =
        bound.radius / (shot.projector.pixelWidthAt(bound.centre) * shot.pixelRatio);
    if (radiusPixels < kLeastEffectPixels || !shot.wholeFrustum.touches(bound)) continue;
    visible_.push_back({&effect, distanceOf(shot, bound.centre)});
  }
  std::ranges::stable_sort(visible_, {}, &Visible::distance);

  gatherPools(shot);
  gatherWeather(shot);
  int sightTests = 0;
  for (const auto& [effect, distance] : visible_) {
    const std::optional<Vec3> probe = effect->instance()->probe();
    const bool tested = probe && ++sightTests <= kMostSightTests;
    const bool clear = tested && inSight(shot, *probe);
    if (tested && !clear && effect->asset()->hidesWithProbe()) continue;
    gather(shot, *effect, clear);
  }
  keepNearest(shot);
  merge();
}

EffectList::Appearance EffectList::appearanceOf(Shot& shot, const assets::Material& material,
                                                float phase) {
  const model::Look look = model::lookAtFraction(material.data, 0, phase);
  const auto [texture, cell] = textureToDraw(shot.renderer, material.textures[look.phase].get(),
                                             material.data.phases[look.phase].cell);
  return {texture, cell, Vec4(look.colours.ambient, 1), material.data.blend};
}

void EffectList::gather(Shot& shot, const LiveEffect& effect, bool probeInSight) {
  const auto paint = [&](const auto& shape, auto addShape) {
    const auto& material = *effect.asset()->materials[shape.paint.command];
    if (isLoading(material)) return;
    // An effect has no colour of its own, so use the placeholder for a missing material, or it
    // would be black.
    Appearance appearance = appearanceOf(
        shot, *(material.value ? material : *placeholderMaterial()).value, shape.paint.phase);
    appearance.colour.a = shape.paint.alpha;
    appearance.depthTest = !(shape.paint.overlay && probeInSight);
    appearance.fogged = !shape.paint.noFog;
    (this->*addShape)(shot, appearance, shape);
  };
  shapes_.clear();
  effect.instance()->shapes(eyeFor(shot, effect.instance()->bound().centre()), shapes_);
  for (const model::EffectQuad& quad : shapes_.quads) paint(quad, &EffectList::addQuad);
  for (const model::EffectDome& dome : shapes_.domes) paint(dome, &EffectList::addDome);
}

void EffectList::gatherPlaceholder(Shot& shot, const LiveEffect& effect) {
  const Viewpoint& from = shot.view.viewpoint;
  addQuad(shot, appearanceOf(shot, *placeholderMaterial()->value, 0),
          {.centre = effect.controls.world[3], .edgeU = from.right(), .edgeV = -from.up()});
}

void EffectList::gatherWeather(Shot& shot) {
  const std::optional<Dome>& dome = shot.lighting.atmosphere.dome;
  const Viewpoint& from = shot.view.viewpoint;
  if (!dome || from.lens.orthographic()) return;
  const model::SkyMoment& now = dome->moment;
  for (const auto& [row, falls] :
       {std::pair(model::SkyRow::Rain, now.rains), std::pair(model::SkyRow::Snow, now.snows)}) {
    const auto* material = falls ? dome->sky->materialOf(row) : nullptr;
    if (material == nullptr || !material->value || isLoading(*material)) continue;
    // No rain or snow falls when the camera is under a roof.
    if (raycast(shot.frame.scenery, {from.eye, kUp}, {}, shot.view.layers)) return;
    Appearance appearance = appearanceOf(shot, *material->value, 0);
    appearance.colour = model::precipitationColour(now.look);
    shapes_.clear();
    model::addPrecipitation(row, now.look.weather, shot.frame.timeMs / 1000, from.eye,
                            from.rotation, shapes_.quads);
    for (const model::EffectQuad& quad : shapes_.quads) addQuad(shot, appearance, quad);
  }
}

void EffectList::gatherPools(Shot& shot) {
  std::vector<const Shot::Glow*> pooled;
  for (const Shot::Glow& glow : shot.glows) {
    const auto& material = glow.effect->asset()->pool;
    if (glow.light.hasPool() && material && material->value && !isLoading(*material) &&
        shot.includes(glow.effect->spec().node)) {
      pooled.push_back(&glow);
    }
  }
  std::ranges::stable_sort(pooled, {}, [&](const Shot::Glow* glow) {
    return distanceOf(shot, glow->light.position) / glow->light.range;
  });
  pooled.resize(std::min(pooled.size(), kMostPools));

  for (const Shot::Glow* glow : pooled) {
    const model::EffectLight& light = glow->light;
    Appearance appearance = appearanceOf(shot, *glow->effect->asset()->pool->value, 0);
    appearance.colour = light.poolColour();
    appearance.blend = model::Blend::Additive;
    appearance.wrap = Wrap::Clip;
    // Sort the light pool behind everything that the light's own effect draws.
    const float distance = distanceOf(shot, light.position) + light.range;
    const auto isGround = [&](NodeId id) {
      return id != glow->effect->spec().node && shot.includes(id);
    };
    for (const Triangle& triangle : groundBelow(shot.frame.scenery, {light.position, light.range},
                                                isGround, shot.view.layers)) {
      const float side =
          2 *
          light.poolHalfSide(std::abs(glm::dot(light.position - triangle[0], triangle.normal())));
      if (side <= 0) continue;
      const Vec3 u = glm::normalize(glm::cross(kForward, triangle.normal()));
      const Vec3 v = glm::cross(u, triangle.normal());
      const auto corner = [&](Vec3 point) {
        // Move the pool towards the eye: it then wins the depth test and covers the same pixels.
        constexpr float kLift = 0.002F;
        const Vec3 offset = (point - light.position) / side;
        return Corner{glm::mix(point, eyeFor(shot, point), kLift),
                      Vec2(glm::dot(offset, u), glm::dot(offset, v)) + 0.5F};
      };
      const Corner last = corner(triangle[2]);
      add(shot, appearance, {corner(triangle[0]), corner(triangle[1]), last, last}, distance);
    }
  }
}

void EffectList::addQuad(const Shot& shot, const Appearance& appearance,
                         const model::EffectQuad& quad) {
  const float radius = (glm::length(quad.edgeU) + glm::length(quad.edgeV)) / 2;
  if (!(radius > 0) || !shot.frustum.touches({quad.centre, radius})) return;
  const auto corner = [&](Vec2 at) {
    return Corner{quad.centre + quad.edgeU * (at.x - 0.5F) + quad.edgeV * (at.y - 0.5F),
                  glm::mix(quad.uvFrom, quad.uvTo, at)};
  };
  Appearance wrapped = appearance;
  if (std::max(quad.uvFrom.x, quad.uvTo.x) > 1) wrapped.wrap = Wrap::RepeatU;
  add(shot, wrapped, {corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1})},
      distanceOf(shot, quad.centre));
}

void EffectList::addDome(const Shot& shot, const Appearance& appearance,
                         const model::EffectDome& dome) {
  const std::span<const model::DomeVertex> mesh = model::domeMesh(dome.detail, dome.faceted);
  const auto corner = [&](std::size_t index) {
    return Corner{dome.centre + dome.axes * mesh[index].position, mesh[index].uv};
  };
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const std::array corners{corner(i), corner(i + 1), corner(i + 2), corner(i + 2)};
    const Vec3 centre = (corners[0].position + corners[1].position + corners[2].position) / 3.0F;
    add(shot, appearance, corners, distanceOf(shot, centre));
  }
}

void EffectList::add(const Shot& shot, const Appearance& appearance,
                     const std::array<Corner, 4>& corners, float distance) {
  if (!std::isfinite(distance)) return;
  if (ranks_.size() >= 2 * limits::kParticles) keepNearest(shot);
  const Vec3 fog = fogColourFor(appearance.blend, shot.lighting.atmosphere.horizon);
  Facet facet{
      .corners = {},
      .v = {},
      .cell = appearance.cell,
      .colour = glm::packUnorm4x8(appearance.colour),
      .fog = glm::packUnorm4x8({fog, appearance.fogged ? 1 : 0}),
      .style = {0, std::to_underlying(appearance.wrap), std::to_underlying(appearance.blend), 0}};
  for (int i = 0; const auto& [position, uv] : corners) {
    facet.corners[i] = {position, uv.x};
    facet.v[i++] = uv.y;
  }
  ranks_.push_back({distance, static_cast<std::uint32_t>(entries_.size())});
  entries_.push_back(
      {facet, appearance.texture, {sharedBlendOf(appearance.blend), appearance.depthTest, false}});
}

void EffectList::keepNearest(const Shot& shot) {
  if (ranks_.size() <= limits::kParticles) return;
  shot.renderer.stats.particlesLeftOut += ranks_.size() - limits::kParticles;
  std::ranges::nth_element(ranks_, ranks_.begin() + limits::kParticles, {}, &Rank::distance);
  ranks_.resize(limits::kParticles);
  std::ranges::sort(ranks_, {}, &Rank::entry);
  for (std::uint32_t kept = 0; Rank& rank : ranks_) {
    entries_[kept] = entries_[rank.entry];
    rank.entry = kept++;
  }
  entries_.resize(ranks_.size());
}

void EffectList::merge() {
  // At equal distances, as with the layers of one sprite, the later command is drawn in front.
  std::ranges::sort(ranks_, [](const Rank& a, const Rank& b) {
    return a.distance != b.distance ? a.distance > b.distance : a.entry < b.entry;
  });
  std::size_t unitsTaken = 0;
  for (const Rank& rank : ranks_) {
    const auto& [facet, texture, state] = entries_[rank.entry];
    std::size_t unit = 0;
    while (unit < unitsTaken && batches_.back().textures[unit] != texture) ++unit;
    if (batches_.empty() || batches_.back().state != state || unit == kUnits) {
      batches_.push_back({.state = state, .first = static_cast<std::uint32_t>(facets_.size())});
      unit = unitsTaken = 0;
    }
    batches_.back().textures[unit] = texture;
    unitsTaken = std::max(unitsTaken, unit + 1);
    ++batches_.back().count;
    facets_.emplace_back(facet).style[0] = static_cast<std::uint8_t>(unit);
  }
}

}  // namespace hangar
