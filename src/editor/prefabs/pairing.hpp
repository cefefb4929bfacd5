#pragma once

#include <map>
#include <span>
#include <vector>

#include "scene/nodes/prefab.hpp"

namespace hangar {

/// The nodes of one version of a prefab's file, each known by its first key.
class Blueprints {
 public:
  Blueprints() = default;
  explicit Blueprints(std::vector<NodePtr> tops);

  static int keyOf(const Node& node);
  /// The key of the node's parent, or 0 at the top.
  static int keyAbove(const Node& node);

  /// Parents first.
  std::span<const Node* const> all() const { return all_; }
  /// Null if no node has this key.
  const Node* withKey(int key) const;
  /// 0 if no node of the prefab has this id.
  int keyOfId(NodeId id) const;

 private:
  std::vector<NodePtr> tops_;
  std::vector<const Node*> all_;
  std::map<int, const Node*> byKey_;
  std::map<NodeId, int> keysById_;
};

/// Which node of an instance stands for which node of its prefab. Of two with the same key, as
/// after Duplicate, the first does, and the other was added.
class Pairing {
 public:
  Pairing(const Prefab& instance, std::initializer_list<const Blueprints*> versions);

  /// The instance itself for 0. Null if the instance lacks it.
  Node* nodeFor(int key) const;
  /// 0 for a node that was added.
  int keyOf(const Node& node) const;
  void pair(int key, Node& node);
  /// A value of a node of `version`, with its references leading to the nodes of the instance.
  Value localised(const Blueprints& version, const Node& blueprint, const Property& property) const;

 private:
  void pairBelow(const Node& parent, std::initializer_list<const Blueprints*> versions);

  std::map<int, Node*> nodes_;
  std::map<const Node*, int> keys_;
};

}  // namespace hangar
