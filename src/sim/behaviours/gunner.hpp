#pragma once

#include <string_view>
#include <vector>

#include "scene/nodes/model.hpp"

namespace hangar {

/// Turns a model's turret and guns towards a point, a little in each tick.
class Gunner {
 public:
  /// Aims by the channels of the model's controllers. If it has none, or `turret` names a node,
  /// that one node turns about the vertical axis.
  void aim(Model& model, Vec3 target, std::string_view turret, float seconds);

 private:
  void aimChannels(Model& model, Vec3 target, float seconds);
  void aimNode(Model& model, Vec3 target, std::size_t node, float seconds);

  std::vector<float> values_;  ///< Of the swivels.
  float angle_ = 0;
};

}  // namespace hangar
