#include "render/passes/effects_pass.hpp"

#include <cstddef>

namespace hangar {

const NodeType& EffectsPass::nodeType() {
  static const NodeType kType =
      NodeType::of<EffectsPass>({.name = "EffectsPass",
                                 .icon = "layers",
                                 .help = "Draws fire, smoke, beams and their light.",
                                 .base = &Pass::nodeType()});
  return kType;
}

void EffectsPass::syncFrame() { shot().renderer.effectList().build(shot()); }

void EffectsPass::draw() {
  using Facet = EffectList::Facet;
  using Format = gpu::Attribute::Format;
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float4, 0 * sizeof(Vec4)},
      gpu::Attribute{1, Format::Float4, 1 * sizeof(Vec4)},
      gpu::Attribute{2, Format::Float4, 2 * sizeof(Vec4)},
      gpu::Attribute{3, Format::Float4, 3 * sizeof(Vec4)},
      gpu::Attribute{4, Format::Float4, offsetof(Facet, v)},
      gpu::Attribute{5, Format::Float4, offsetof(Facet, cell)},
      gpu::Attribute{6, Format::Unsigned8x4, offsetof(Facet, colour)},
      gpu::Attribute{7, Format::Unsigned8x4, offsetof(Facet, fog)},
      gpu::Attribute{8, Format::Unsigned8x4, offsetof(Facet, style)},
  };
  Renderer& renderer = shot().renderer;
  renderer.stageBegan.emit(Stage::Effects);
  const EffectList& list = renderer.effectList();
  if (list.facets().empty()) {
    buffer_.release();
    return;
  }

  const auto buffer = buffer_.fill(renderer.device(), std::as_bytes(list.facets()));
  renderer.stats.particles += list.facets().size();
  renderer.stats.effectBatches += list.batches().size();
  for (const auto& [state, textures, first, count] : list.batches()) {
    renderer.draw({.program = renderer.program("effect"),
                   .state = state,
                   .instances = {buffer, kAttributes, sizeof(Facet),
                                 static_cast<std::uint32_t>(first * sizeof(Facet))},
                   .count = 6,
                   .instanceCount = count,
                   .textures = textures,
                   .label = "Effects"});
  }
}

}  // namespace hangar
