#include "scene/nodes/scene_node.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& SceneNode::nodeType() {
  static const NodeType kType = NodeType::of<SceneNode>({
      .name = "SceneNode",
      .base = &Node::nodeType(),
      .properties = {field<&SceneNode::locked_>(
                         "locked",
                         {.help =
                              "The Scene view neither picks nor moves it, or anything below it."}),
                     field<&SceneNode::keys_>("keys", {.hidden = true}),
                     field<&SceneNode::foreign_>("foreign", {.hidden = true})},
  });
  return kType;
}

bool SceneNode::locked() const {
  const SceneNode* above = parent() != nullptr ? parent()->as<SceneNode>() : nullptr;
  return locked_ || (above != nullptr && above->locked());
}

}  // namespace hangar
