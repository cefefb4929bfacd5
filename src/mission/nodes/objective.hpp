#pragma once

#include <vector>

#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// Its name is what the player reads.
class Objective : public SceneNode {
 public:
  static constexpr int kNew = -1;

  Objective() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// As the game numbers them: in tree order, and the bonus ones last.
  static std::vector<Objective*> allIn(Scene& scene);

  bool isBonus() const { return bonus_; }
  /// Its number when the mission was loaded. A copy is new.
  int order() const { return order_; }

 private:
  bool bonus_ = false;
  int order_ = kNew;
};

}  // namespace hangar
