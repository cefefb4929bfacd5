#include "render/passes/overlay_pass.hpp"

#include <cstddef>

namespace hangar {

void OverlayPass::draw() {
  using Format = gpu::Attribute::Format;
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float2, offsetof(Overlay::Vertex, pixel)},
      gpu::Attribute{1, Format::Unsigned8x4, offsetof(Overlay::Vertex, colour)},
  };
  constexpr gpu::State kBlended{
      .blend = gpu::Blend::Alpha, .depthTest = false, .depthWrite = false};
  const auto& [backdrop, outline, triangles] = *context<const Overlay>();
  Renderer& renderer = shot().renderer;

  renderer.stretch(backdrop);
  if (outline) {
    renderer.draw(
        {.program = renderer.program("overlay", "OUTLINE"),
         .state = kBlended,
         .count = 6,
         .textures = {gpu::Device::textureOf(outline->silhouette)},
         .uniforms = std::array{Vec4(Vec2(outline->rect.origin), Vec2(outline->rect.size)),
                                Vec4(outline->colour, 1)},
         .label = "outline"});
  }
  if (triangles.empty()) return;
  const auto buffer = buffer_.fill(renderer.device(), std::as_bytes(std::span(triangles)));
  renderer.draw({.program = renderer.program("overlay"),
                 .state = kBlended,
                 .vertices = {buffer, kAttributes, sizeof(Overlay::Vertex)},
                 .count = static_cast<std::uint32_t>(triangles.size()),
                 .label = "overlay"});
}

}  // namespace hangar
