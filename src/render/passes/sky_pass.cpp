#include "render/passes/sky_pass.hpp"

#include "render/renderer.hpp"

namespace hangar {

const NodeType& SkyPass::nodeType() {
  static const NodeType kType =
      NodeType::of<SkyPass>({.name = "Sky", .help = "The background.", .base = &Pass::nodeType()});
  return kType;
}

void SkyPass::syncFrame() {
  const Atmosphere& air = shot().lighting.atmosphere;
  colours_ = {Vec4(air.zenith, 1), Vec4(air.ground, 1)};
}

void SkyPass::drawFrame() {
  Renderer& renderer = shot().renderer;
  renderer.draw({.program = renderer.program("sky"),
                 .state = {.depthTest = false, .depthWrite = false},
                 .count = 3,
                 .uniforms = colours_,
                 .label = "sky"});
}

}  // namespace hangar
