#include "render/passes/mesh_passes.hpp"

#include <cstring>

#include "render/renderer.hpp"

namespace hangar {
namespace {

std::string_view shaderOptionFor(const SurfaceLook& look) {
  if (look.lightmap) return "LIGHTMAPPED";
  return look.alphaTested() ? "ALPHA_TESTED" : "";
}

}  // namespace

void MeshPass::drawShaded(Queue queue) const {
  if (shot().view.inspects()) return drawInspected(queue);
  Renderer& renderer = shot().renderer;
  for (const auto& [geometry, look, distance] : list().commands(queue)) {
    gpu::Draw draw = geometry;
    draw.program = renderer.program("mesh", shaderOptionFor(look));
    draw.state = look.state;
    draw.textures = {look.texture, look.lightmap};
    draw.uniforms = look.uniforms;
    draw.label = type().name;
    ++renderer.stats.meshBatches;
    renderer.draw(draw, look.material);
  }
}

void MeshPass::drawInspected(Queue queue) const {
  Renderer& renderer = shot().renderer;
  for (const auto& [geometry, look, distance] : list().commands(queue)) {
    const bool lightmapped = look.lightmap && shot().view.mode == ViewMode::Lightmap;
    const Vec4 uniform(lightmapped ? 1 : 0);
    gpu::Draw draw = geometry;
    draw.program = renderer.program("inspect");
    if (lightmapped) draw.textures = {look.lightmap};
    draw.uniforms = {&uniform, 1};
    draw.label = type().name;
    ++renderer.stats.meshBatches;
    renderer.draw(draw, look.material);
  }
}

void MeshPass::drawFlat(std::string_view solid, std::string_view alphaTested,
                        std::string_view label) const {
  Renderer& renderer = shot().renderer;
  for (const Queue queue : {Queue::Opaque, Queue::Blended, Queue::Late}) {
    for (const auto& [geometry, look, distance] : list().commands(queue)) {
      gpu::Draw draw = geometry;
      draw.program = renderer.program("mesh", look.alphaTested() ? alphaTested : solid);
      if (look.alphaTested()) draw.textures = {look.texture};
      draw.uniforms = look.uniforms;
      draw.label = label;
      renderer.draw(draw);
    }
  }
}

void SolidPass::syncFrame() {
  MeshPass::syncFrame();
  terrain_.build(shot());
}

const NodeType& OpaquePass::nodeType() {
  static const NodeType kType = NodeType::of<OpaquePass>(
      {.name = "Opaque", .help = "Terrain and solid surfaces.", .base = &Pass::nodeType()});
  return kType;
}

// The terrain comes last, since models hide more of it than it does of them.
void OpaquePass::draw() {
  drawShaded(Queue::Opaque);
  terrain().drawShaded(shot());
}

const NodeType& BlendedPass::nodeType() {
  static const NodeType kType = NodeType::of<BlendedPass>(
      {.name = "Blended", .help = "Glass, foliage and glows.", .base = &Pass::nodeType()});
  return kType;
}

void BlendedPass::draw() {
  drawShaded(Queue::Blended);
  // Glows and shadows would hide what is being looked at.
  if (!shot().view.inspects() || shot().view.mode == ViewMode::Wireframe) drawShaded(Queue::Late);
}

void ObjectIdPass::draw() {
  drawFlat("OBJECT_ID", "OBJECT_ID_ALPHA_TESTED", "object id");
  terrain().drawIds(shot());
}

NodeId ObjectIdPass::idAt(const Image& picture, Size pixel) {
  NodeId id = 0;
  const std::size_t index = static_cast<std::size_t>(pixel.y) * picture.size.x + pixel.x;
  std::memcpy(&id, &picture.rgba[index * 4], sizeof id);
  return id;
}

}  // namespace hangar
