#include "render/passes/mesh_passes.hpp"

#include <cstring>

namespace hangar {

void SolidPass::syncFrame() {
  MeshPass::syncFrame();
  terrain_.build(shot());
}

const NodeType& OpaquePass::nodeType() {
  static const NodeType kType =
      NodeType::of<OpaquePass>({.name = "OpaquePass",
                                .icon = "layers",
                                .help = "Draws terrain and solid surfaces.",
                                .base = &Pass::nodeType()});
  return kType;
}

// Draw the terrain last: models occlude more of the terrain than the terrain does of them.
void OpaquePass::draw() {
  drawShaded(shot(), list(), Queue::Opaque, "Opaque");
  terrain().drawShaded(shot());
}

const NodeType& BlendedPass::nodeType() {
  static const NodeType kType =
      NodeType::of<BlendedPass>({.name = "BlendedPass",
                                 .icon = "layers",
                                 .help = "Draws glass, foliage and glows.",
                                 .base = &Pass::nodeType()});
  return kType;
}

void BlendedPass::draw() {
  drawShaded(shot(), list(), Queue::Blended, "Blended");
  drawShaded(shot(), list(), Queue::Late, "Blended");
}

void ObjectIdPass::draw() {
  drawIds(shot().renderer, list());
  terrain().drawIds(shot(), "terrain id");
}

NodeId ObjectIdPass::idAt(const Image& picture, Size pixel) {
  NodeId id = 0;
  const std::size_t index = static_cast<std::size_t>(pixel.y) * picture.size.x + pixel.x;
  std::memcpy(&id, &picture.rgba[index * 4], sizeof id);
  return id;
}

}  // namespace hangar
