#pragma once

#include <functional>
#include <span>
#include <vector>

#include "scene/scene.hpp"

// Node ids, and the references that hold them.
namespace hangar {

/// Whether its value is a `NodeRef` or a list of them.
bool holdsNodes(const Property& property);
/// `value` is a `NodeRef` or a list of them. An id that `change` makes 0 is dropped from a list.
void changeIds(Value& value, const std::function<void(NodeId&)>& change);

/// The ids that the properties of `node` refer to.
std::vector<NodeId> idsNamedBy(const Node& node);

struct Remapping {
  std::function<NodeId(const Node&)> idFor;
  /// Maps a reference to a node outside the remapped ones. If unset, the reference stays.
  std::function<NodeId(NodeId)> elsewhere{};
  RenderConfig* config = nullptr;  ///< Its references follow too.
};

/// Gives loose nodes, and all below them, other ids, and has their references follow. Where an id
/// repeats, references mean the first.
void remapIds(std::span<const NodePtr> nodes, const Remapping& remapping);

/// `remapIds` for copies that are about to join their originals in `scene`.
void giveNewIds(std::span<const NodePtr> copies, Scene& scene);

}  // namespace hangar
