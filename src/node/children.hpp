#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace hangar {

class Node;
using NodePtr = std::shared_ptr<Node>;

/// A node's children, in a gap buffer: the free slots lie where the last change was. So a run of
/// changes along the list, such as deleting every second child, costs one pass and not one each.
class Children {
 public:
  std::size_t size() const { return slots_.size() - gapSize_; }
  std::size_t indexOf(const Node& child) const;
  /// Moves the gap to the end, so ask for `size` between the changes of a run.
  std::span<const NodePtr> all() const {
    if (gapStart_ != size()) moveGapTo(size());
    return std::span(slots_).first(size());
  }

  void insert(std::size_t index, NodePtr child);
  void erase(const Node& child);

 private:
  void moveGapTo(std::size_t index) const;
  void put(std::size_t slot, NodePtr child) const;

  mutable std::vector<NodePtr> slots_;
  mutable std::size_t gapStart_ = 0;
  std::size_t gapSize_ = 0;
};

}  // namespace hangar
