#include "render/passes/mesh_passes.hpp"

#include <cstring>

#include "render/renderer.hpp"

namespace hangar {
namespace {

std::string_view shaderOptionFor(const SurfaceLook& look) {
  if (look.lightmap()) return "LIGHTMAPPED";
  return look.alphaTested() ? "ALPHA_TESTED" : "";
}

std::string_view deformationOf(const DrawList::Command& command) {
  return command.deformed ? "DEFORMED" : "";
}

/// With its material's shader and that `option` of it. `draw` has the state and the textures.
void drawWithMaterial(Renderer& renderer, const DrawList::Command& command, gpu::Draw draw,
                      std::string_view option, std::string_view material = {}) {
  const SurfaceLook& look = command.look;
  if (look.surface == nullptr) {
    draw.program = renderer.program("mesh", option, deformationOf(command));
    draw.uniforms = look.uniforms;
    renderer.draw(draw, material);
    return;
  }
  const SurfaceSettings settings(look);
  draw.program = renderer.program("surface", option, deformationOf(command));
  draw.uniforms = settings.uniforms;
  draw.samplers = settings.samplers;
  if (draw.state.blend != gpu::Blend::None && draw.state.sides == gpu::Sides::Both &&
      draw.topology == gpu::Topology::Triangles) {
    // The far side of a glass comes before the near one.
    draw.state.sides = gpu::Sides::Back;
    renderer.draw(draw, material);
    draw.state.sides = gpu::Sides::Front;
  }
  renderer.draw(draw, material);
}

/// As if it were opaque.
gpu::Draw solidly(const DrawList::Command& command, std::string_view label) {
  gpu::Draw draw = command.geometry;
  draw.state = {.sides = command.look.state.sides, .mirrored = command.look.state.mirrored};
  draw.label = label;
  return draw;
}

}  // namespace

void MeshPass::drawShaded(Queue queue) const {
  if (shot().view.inspects()) return drawInspected(queue);
  Renderer& renderer = shot().renderer;
  for (const DrawList::Command& command : list().commands(queue)) {
    const SurfaceLook& look = command.look;
    gpu::Draw draw = command.geometry;
    draw.state = look.state;
    draw.textures = look.textures;
    draw.label = type().name;
    ++renderer.stats.meshBatches;
    drawWithMaterial(renderer, command, draw, shaderOptionFor(look), look.material);
  }
}

void MeshPass::drawInspected(Queue queue) const {
  Renderer& renderer = shot().renderer;
  const ViewMode mode = shot().view.mode;
  for (const DrawList::Command& command : list().commands(queue)) {
    const SurfaceLook& look = command.look;
    // The game's glows and shadows would hide what is being looked at.
    if (queue == Queue::Late && look.surface == nullptr && mode != ViewMode::Wireframe) continue;
    const bool lightmapped = look.lightmap() && mode == ViewMode::Lightmap;
    const Vec4 uniform(lightmapped ? 1 : 0);
    gpu::Draw draw = solidly(command, type().name);
    draw.program = renderer.program("inspect", deformationOf(command));
    if (lightmapped) draw.textures = {look.lightmap()};
    draw.uniforms = {&uniform, 1};
    ++renderer.stats.meshBatches;
    renderer.draw(draw, look.material);
  }
}

void MeshPass::drawFlat(std::string_view solid, std::string_view alphaTested,
                        std::string_view label) const {
  for (const Queue queue : {Queue::Opaque, Queue::Blended, Queue::Late}) {
    for (const DrawList::Command& command : list().commands(queue)) {
      const bool tested = command.look.alphaTested();
      gpu::Draw draw = solidly(command, label);
      if (tested) draw.textures = {command.look.textures[0]};
      drawWithMaterial(shot().renderer, command, draw, tested ? alphaTested : solid);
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
  drawShaded(Queue::Late);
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
