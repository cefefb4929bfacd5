#pragma once

#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "node/node.hpp"

namespace hangar {

class Scene;

/// The selected nodes, in the order they were chosen. The last is the primary one.
class Selection {
 public:
  std::span<const NodeId> ids() const { return ids_; }
  bool empty() const { return ids_.empty(); }
  bool contains(NodeId id) const { return members_.contains(id); }
  /// 0 when empty.
  NodeId primary() const { return ids_.empty() ? 0 : ids_.back(); }
  /// Differs after each change, and between the selections of different scenes.
  std::uint64_t revision() const { return revision_; }

  /// Repeats count once, at their last place; the root cannot be selected.
  void set(std::span<const NodeId> ids);
  void set(std::initializer_list<NodeId> ids) { set(std::span(ids)); }
  void add(std::span<const NodeId> ids);
  void toggle(NodeId id);
  /// Forgets the nodes that `scene` no longer has.
  void prune(const Scene& scene);

  /// Whether `node` or one of its ancestors is selected.
  bool covers(const Node& node) const;
  /// The selected nodes that have no selected ancestor, in tree order: acting on these acts on
  /// everything selected exactly once.
  std::vector<Node*> topmost(const Scene& scene) const;

  Signal<> changed;

 private:
  std::vector<NodeId> ids_;
  std::unordered_set<NodeId> members_;
  std::uint64_t revision_ = 0;
};

}  // namespace hangar
