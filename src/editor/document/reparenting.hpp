#pragma once

#include <vector>

#include "editor/document/history.hpp"
#include "scene/nodes/spatial.hpp"

// A change of parent keeps a node's place and shape in the world.
namespace hangar {

/// The nodes whose transforms decide where `node` and all below it are in the world.
std::vector<Spatial*> anchorsOf(Node& node);

/// `index` counts the parent's other children.
Result<> reparent(Transaction& edit, Node& node, Node& parent, std::size_t index = Node::kLast);

/// For a node outside the scene that moves from parent `from` to `to`. Null is the top level.
Result<> refitLoose(Node& node, const Node* from, const Node* to);

}  // namespace hangar
