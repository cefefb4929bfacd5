#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "model/timeline.hpp"
#include "parkan/unit/mechanism.hpp"

namespace hangar {

/// Plays the gaits of a chassis' controller.
class Strider {
 public:
  /// The pose after `seconds` more at that speed, which is negative backwards. None if the
  /// controller has no gait.
  std::optional<model::FrameBlend> advance(const model::Mesh& mesh,
                                           const parkan::Mechanism& mechanism, float speed,
                                           float seconds);

 private:
  std::vector<std::size_t> gait_;  ///< Its states, the anchor first.
  std::size_t stateCount_ = 0;     ///< Of the controller that it is from.
  std::size_t step_ = 0;
  float progress_ = 0;        ///< Through that step, from 0 to 1.
  model::FrameBlend pose_{};  ///< The second frame is where the last gait ended.
};

}  // namespace hangar
