#include "render/pass.hpp"

#include "render/renderer.hpp"

namespace hangar {

const NodeType& Pass::nodeType() {
  static const NodeType kType = NodeType::of<Pass>({
      .name = "Pass",
      .base = &SceneNode::nodeType(),
      .properties = {field<&Pass::enabled_>("enabled", {.help = "While off, it draws nothing."})},
  });
  return kType;
}

void Pass::drawFrame() {
  shot().renderer.inPass(name().empty() ? type().name : name(), [this] { draw(); });
}

}  // namespace hangar
