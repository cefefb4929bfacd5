#include "render/passes/sky_pass.hpp"

#include <algorithm>
#include <cmath>

#include "assets/types/world.hpp"
#include "render/renderer.hpp"

namespace hangar {
namespace {

constexpr std::uint32_t kDomeVertices = 5 * 16 * 6;

/// The clip-space half size of a sun or moon whose size factors are 1. It spans the same angle in
/// any lens.
Vec2 bodyScale(const View& view) {
  const float aspect = static_cast<float>(view.size.x) / static_cast<float>(view.size.y);
  const float across =
      2 * std::atan(std::tan(glm::radians(view.viewpoint.lens.fovDegrees) / 2) * aspect);
  return Vec2(1, aspect) * 0.325F / across;
}

}  // namespace

const NodeType& SkyPass::nodeType() {
  static const NodeType kType = NodeType::of<SkyPass>({.name = "SkyPass",
                                                       .icon = "layers",
                                                       .help = "Draws the background.",
                                                       .base = &Pass::nodeType()});
  return kType;
}

void SkyPass::syncFrame() {
  const Atmosphere& air = shot().lighting.atmosphere;
  // With a sky dome, the background around and below the dome is the fog colour.
  colours_ = {Vec4(air.dome ? air.horizon : air.zenith, 1),
              Vec4(air.dome ? air.horizon : air.ground, 1)};
  layers_.clear();
  if (air.dome) addLayers(*air.dome);
}

void SkyPass::addLayers(const Dome& dome) {
  using model::SkyRow;
  const model::SkyLook& look = dome.moment.look;
  const std::optional<model::SkyBody>& body = dome.moment.body;
  const auto lookOf = [&](SkyRow row) {
    return lookOfMaterial(shot(), dome.sky->materialOf(row), 0);
  };

  const MaterialLook nebula = lookOf(SkyRow::Nebula);
  Layer cap{"",
            gpu::Blend::None,
            kDomeVertices,
            nebula.texture,
            {nebula.cell, Vec4(nebula.texture ? 1 : 0), look.zenith}};
  auto next = cap.uniforms.begin() + 3;
  for (const auto* band : {&look.upper, &look.middle, &look.horizon}) {
    next = std::ranges::copy(*band, next).out;
  }
  layers_.push_back(cap);

  if (body && !shot().view.viewpoint.lens.orthographic()) {
    const MaterialLook sprite = lookOf(body->isSun ? SkyRow::Sun : SkyRow::Moon);
    const bool adds = sprite.blend == model::Blend::Additive;
    if (sprite.texture) {
      layers_.push_back({"BODY",
                         adds ? gpu::Blend::Add : gpu::Blend::Alpha,
                         6,
                         sprite.texture,
                         {sprite.cell, look.bodyTint, Vec4(body->direction, 0),
                          Vec4(look.bodySize * bodyScale(shot().view), 0, 0)}});
    }
  }
  if (const MaterialLook clouds = lookOf(SkyRow::Clouds); clouds.texture) {
    layers_.push_back(
        {"CLOUDS", gpu::Blend::Alpha, kDomeVertices, clouds.texture, {clouds.cell, look.clouds}});
  }
}

void SkyPass::draw() {
  Renderer& renderer = shot().renderer;
  renderer.draw({.program = renderer.program("sky"),
                 .state = {.depthTest = false, .depthWrite = false},
                 .count = 3,
                 .uniforms = colours_,
                 .label = "sky"});
  for (const Layer& layer : layers_) {
    renderer.draw({.program = renderer.program("dome", layer.option),
                   .state = {.blend = layer.blend, .depthTest = false, .depthWrite = false},
                   .count = layer.vertexCount,
                   .textures = {layer.texture},
                   .uniforms = layer.uniforms,
                   .label = "dome"});
  }
}

}  // namespace hangar
