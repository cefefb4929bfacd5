#include "render/shot.hpp"

#include "render/renderer.hpp"
#include "render/shadows.hpp"

namespace hangar {
namespace {

/// Must match the `View` uniform block in `view.glsl`.
struct ViewBlock {
  Mat4 worldToClip;
  Vec4 eye;
  Vec4 right;
  Vec4 up;
  Vec4 forward;
  Vec4 picture;
  Vec4 crop;
  Vec4 sceneColour;
  Vec4 fogColour;
  Vec4 fog;
  Vec4 zenith;
  Vec4 ground;
  Lights::Block lights;
};

/// From the clip space of the whole picture to that of its crop: a scale, and then an offset.
Vec4 cropOf(const View& view) {
  if (!view.crop) return {1, 1, 0, 0};
  const Vec2 zoom = Vec2(view.size) / Vec2(view.crop->size);
  const Vec2 centre = (Vec2(view.crop->origin) * 2.0F + Vec2(view.crop->size)) / Vec2(view.size);
  return {zoom, zoom * Vec2(1 - centre.x, centre.y - 1)};
}

Mat4 cropped(const Mat4& worldToClip, const View& view) {
  const Vec4 crop = cropOf(view);
  return glm::scale(glm::translate(Mat4(1), {crop.z, crop.w, 0}), {crop.x, crop.y, 1}) *
         worldToClip;
}

Lighting lightingOf(const SceneFrame& frame, const View& view) {
  Lighting lighting = view.lighting.value_or(frame.lighting);
  Atmosphere& air = lighting.atmosphere;
  if (!view.fog || !view.isLit()) air.fogEnd = 0;
  if (!view.isLit()) {
    // The scene colour is the minimum light, so white shows every texture unchanged.
    air.sceneColour = Vec3(1);
    lighting.lights.clear();
  }
  if (view.inspects()) air = {.zenith = Vec3(0.07F), .horizon = Vec3(0.1F), .ground = Vec3(0.07F)};
  if (!air.dome) return lighting;
  // Derive the heading from the right vector, which works even when a level camera looks straight
  // down.
  const Vec3 right = view.viewpoint.right();
  air.horizon = model::colourTowards(air.dome->moment.look.horizon, {-right.y, right.x});
  if (air.fogEnd > air.fogStart && air.fogEnd < view.leastSkyFogEnd) {
    air.fogStart *= view.leastSkyFogEnd / air.fogEnd;
    air.fogEnd = view.leastSkyFogEnd;
  }
  return lighting;
}

}  // namespace

Shot::Shot(Renderer& owner, const SceneFrame& drawn, const View& shown, Canvas drawnOn)
    : renderer(owner),
      frame(drawn),
      view(shown),
      canvas(std::move(drawnOn)),
      projector(view.viewpoint, view.size),
      pixelRatio(view.pixelRatio / canvas.coarseness.scale),
      worldToClip(cropped(projector.worldToClip(), view)),
      frustum(worldToClip),
      wholeFrustum(projector.worldToClip()),
      lighting(lightingOf(frame, view)) {
  if (showsEffects() && !view.lighting) takeGlows();
  lights = Lights::choose(lighting.lights, wholeFrustum, view.viewpoint.eye, view.shadows);
}

Shot::Shot(const Shot& lit, const View& fromLight)
    : renderer(lit.renderer),
      frame(lit.frame),
      view(fromLight),
      projector(view.viewpoint, view.size),
      eye(lit.projector),
      pixelRatio(lit.pixelRatio),
      worldToClip(cropped(projector.worldToClip(), view)),
      frustum(projector.worldToClip()),
      wholeFrustum(frustum),
      // Only the sun culls its casters against the camera's view. A spot light's rays have no
      // single direction, and its range is short anyway.
      shaded_(view.viewpoint.lens.orthographic()
                  ? lit.wholeFrustum.reachedAlong(view.viewpoint.forward())
                  : frustum) {}

void Shot::takeGlows() {
  std::vector<model::EffectLight> own;
  for (const LiveEffect& effect : frame.effects) {
    if (!effect.showsOn(view.layers)) continue;
    own.clear();
    effect.instance()->lights(own);
    for (const model::EffectLight& light : own) {
      const bool directional = light.kind == model::LightKind::Directional;
      if (!directional && !wholeFrustum.touches({light.position, light.range})) continue;
      glows.push_back({&effect, light});
      // A standalone effect has no owner, so its owner-only light applies to everything.
      const bool forOwner = light.onOwnerOnly() && effect.spec().mount;
      lighting.lights.push_back({.colour = light.colour,
                                 .direction = light.direction,
                                 .position = light.position,
                                 .range = directional ? 0 : light.range,
                                 .falloff = light.falloff,
                                 .only = forOwner ? effect.spec().node : 0});
    }
  }
}

bool Shot::needs(const Sphere& bound) const {
  const float scale = canvas.coarseness.scale;
  if (!shaded_ && scale == 1) return true;
  return 2 * bound.radius * scale > projector.pixelWidthAt(bound.centre) &&
         (!shaded_ || shaded_->touches(bound));
}

const DrawList& Shot::drawList() {
  if (!std::exchange(listed_, true)) renderer.drawList().build(*this);
  return renderer.drawList();
}

void Shot::castShadows() { shadowMap_ = hangar::castShadows(*this); }

void Shot::begin() const {
  renderer.device().beginPass(canvas.target, Vec4(0));
  sendViewBlock();
}

void Shot::interrupt(const std::function<void(Handle<gpu::Texture>)>& between) const {
  renderer.device().endPass();
  between(gpu::Device::textureOf(canvas.target));
  renderer.device().beginPass(canvas.target, std::nullopt);
}

void Shot::sharpen() {
  if (!canvas.enlarge) return;
  renderer.device().endPass();
  const Handle<gpu::Target> draft =
      std::exchange(canvas.target, std::exchange(canvas.enlarge, nullptr)());
  begin();
  renderer.stretch(draft);
}

void Shot::sendViewBlock() const {
  const Viewpoint& from = view.viewpoint;
  const Atmosphere& air = lighting.atmosphere;
  const Vec2 half = Vec2(view.size) / 2.0F * projector.pixelWidthAt(from.eye + from.forward());
  const float fogEndSquared = air.fogEnd * air.fogEnd;
  const float fogDepth = fogEndSquared - air.fogStart * air.fogStart;

  const ViewBlock block{
      .worldToClip = worldToClip,
      .eye = {from.eye, from.lens.orthographic() ? 1 : 0},
      .right = {from.right(), half.x},
      .up = {from.up(), half.y},
      .forward = {from.forward(), from.lens.farClip},
      .picture = {Vec2(view.size), view.pixelRatio, std::to_underlying(view.mode)},
      .crop = cropOf(view),
      .sceneColour = {air.sceneColour, 0},
      .fogColour = {air.horizon, 0},
      .fog = fogDepth > 0 ? Vec4(fogEndSquared / fogDepth, 1 / fogDepth, 0, 0) : Vec4(1, 0, 0, 0),
      .zenith = air.dome ? air.dome->moment.look.zenith : Vec4(air.zenith, 1),
      .ground = {air.ground, 1},
      .lights = lights.block};
  renderer.device().setView(std::as_bytes(std::span(&block, 1)), shadowMap_);
}

}  // namespace hangar
