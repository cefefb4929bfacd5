#include "render/mesh_drawing.hpp"

#include "render/renderer.hpp"
#include "render/shot.hpp"

namespace hangar {
namespace {

using Command = DrawList::Command;

std::string_view shaderOptionFor(const SurfaceLook& look) {
  if (look.lightmap()) return "LIGHTMAPPED";
  return look.alphaTested() ? "ALPHA_TESTED" : "";
}

std::string_view deformationOf(const Command& command) {
  return command.deformed ? "DEFORMED" : "";
}

/// Draws with the material's shader, compiled with `option` and `lights`. The caller has set the
/// state and the textures in `draw`.
void drawWithMaterial(Renderer& renderer, const Command& command, gpu::Draw draw,
                      std::string_view option, std::string_view lights = {}) {
  const SurfaceLook& look = command.look;
  const auto submit = [&] { renderer.draw(draw, look.material, command.nodes); };
  if (look.surface == nullptr) {
    draw.program = renderer.program("mesh", option, deformationOf(command), lights);
    draw.uniforms = look.uniforms;
    return submit();
  }
  const SurfaceSettings settings(look);
  draw.program = renderer.program("surface", option, deformationOf(command), lights);
  draw.uniforms = settings.uniforms;
  draw.samplers = settings.samplers;
  if (draw.state.blend != gpu::Blend::None && draw.state.sides == gpu::Sides::Both &&
      draw.topology == gpu::Topology::Triangles) {
    // Draw the back faces of a transparent surface before its front faces.
    draw.state.sides = gpu::Sides::Back;
    submit();
    draw.state.sides = gpu::Sides::Front;
  }
  submit();
}

/// The command's draw, with the state of an opaque surface.
gpu::Draw opaqueDrawOf(const Command& command, std::string_view label) {
  gpu::Draw draw = command.geometry;
  draw.state = {.sides = command.look.state.sides, .mirrored = command.look.state.mirrored};
  draw.label = label;
  return draw;
}

void drawInspected(const Shot& shot, const DrawList& list, Queue queue, std::string_view label) {
  Renderer& renderer = shot.renderer;
  const ViewMode mode = shot.view.mode;
  for (const Command& command : list.commands(queue)) {
    const SurfaceLook& look = command.look;
    // Skip the game's glow and shadow meshes, which would hide the surfaces being inspected.
    if (queue == Queue::Late && look.surface == nullptr && mode != ViewMode::Wireframe) continue;
    const bool lightmapped = look.lightmap() && mode == ViewMode::Lightmap;
    const Vec4 uniform(lightmapped ? 1 : 0);
    gpu::Draw draw = opaqueDrawOf(command, label);
    draw.program = renderer.program("inspect", deformationOf(command));
    if (lightmapped) draw.textures = {look.lightmap()};
    draw.uniforms = {&uniform, 1};
    ++renderer.stats.meshBatches;
    renderer.draw(draw, look.material, command.nodes);
  }
}

/// Draws with the shader option `solid`, or `alphaTested` if the surface has an alpha test.
void drawFlat(Renderer& renderer, const Command& command, gpu::Draw draw, std::string_view solid,
              std::string_view alphaTested) {
  const bool tested = command.look.alphaTested();
  if (tested) draw.textures = {command.look.textures[0]};
  drawWithMaterial(renderer, command, draw, tested ? alphaTested : solid);
}

void drawAllFlat(Renderer& renderer, const DrawList& list, std::string_view solid,
                 std::string_view alphaTested, std::string_view label) {
  for (const Queue queue : {Queue::Opaque, Queue::Blended, Queue::Late}) {
    for (const Command& command : list.commands(queue)) {
      drawFlat(renderer, command, opaqueDrawOf(command, label), solid, alphaTested);
    }
  }
}

}  // namespace

void drawShaded(const Shot& shot, const DrawList& list, Queue queue, std::string_view label) {
  if (shot.view.inspects()) return drawInspected(shot, list, queue, label);
  for (const Command& command : list.commands(queue)) {
    const SurfaceLook& look = command.look;
    gpu::Draw draw = command.geometry;
    draw.state = look.state;
    draw.textures = look.textures;
    draw.label = label;
    ++shot.renderer.stats.meshBatches;
    drawWithMaterial(shot.renderer, command, draw, shaderOptionFor(look), shot.lights.option());
  }
}

void drawIds(Renderer& renderer, const DrawList& list) {
  drawAllFlat(renderer, list, "OBJECT_ID", "OBJECT_ID_ALPHA_TESTED", "object id");
}

void drawSilhouettes(Renderer& renderer, const DrawList& list) {
  drawAllFlat(renderer, list, "SILHOUETTE", "SILHOUETTE_ALPHA_TESTED", "silhouette");
}

void drawCasters(Renderer& renderer, const DrawList& list, PixelRect tile) {
  for (const Queue queue : {Queue::Opaque, Queue::Blended}) {
    for (const Command& command : list.commands(queue)) {
      const gpu::Blend blend = command.look.state.blend;
      if (blend != gpu::Blend::None && blend != gpu::Blend::Alpha) continue;
      gpu::Draw draw = opaqueDrawOf(command, "shadow");
      if (draw.topology != gpu::Topology::Triangles) continue;
      draw.state.sides = gpu::Sides::Both;
      draw.scissor = tile;
      drawFlat(renderer, command, draw, "SILHOUETTE", "SILHOUETTE_ALPHA_TESTED");
    }
  }
}

}  // namespace hangar
