#pragma once

#include <array>
#include <memory>
#include <vector>

#include "node/node.hpp"

namespace hangar {

/// Keeps a root live and runs the per-cycle phases of the nodes that asked for them.
///
/// One cycle is `update` (or `editorUpdate`), `syncFrame`, `drawFrame`. `drawFrame` may run on
/// another thread during the next update, but must end before the next `syncFrame`.
class Tree {
 public:
  Tree() = default;
  explicit Tree(NodePtr root) { plant(std::move(root)); }
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() { plant(nullptr); }

  /// Makes `root` live, after the previous root has left.
  void plant(NodePtr root);
  Node& root() const { return *root_; }

  /// Parents first. A node added meanwhile waits for the next cycle.
  void update(float seconds);
  void editorUpdate(float seconds);
  void syncFrame();
  /// Draws the nodes that the last `syncFrame` published, including any that have left since.
  void drawFrame() const;

  /// Nodes with duties outlive their removal until the next cycle. This lets go of them now, except
  /// for those that `drawFrame` may be drawing.
  void releaseDeparted() { roster(Duty::Listed); }

  /// The live nodes of type `T` that asked for `Duty::Listed`, in tree order.
  template <class T>
  std::vector<T*> listed() {
    std::vector<T*> found;
    for (const NodePtr& node : *roster(Duty::Listed)) {
      if (T* typed = node->as<T>()) found.push_back(typed);
    }
    return found;
  }

  Signal<Node&> entered;  ///< Just before the node's pulse.
  Signal<Node&> left;     ///< Just after its leave.
  Signal<Node&, const Property&> changed;

 private:
  friend class Node;

  /// Replaced, never edited, so that a running phase keeps its list and the nodes in it alive.
  using Roster = std::shared_ptr<const std::vector<NodePtr>>;
  static constexpr std::size_t kDuties = 4;

  Roster roster(Duty duty);
  void run(Duty duty, void (Node::*phase)(float), float seconds);

  NodePtr root_;
  std::array<Roster, kDuties> rosters_;
  bool rostersStale_ = true;
  Roster published_;
};

}  // namespace hangar
