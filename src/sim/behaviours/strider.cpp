#include "sim/behaviours/strider.hpp"

#include <algorithm>
#include <cmath>

#include "parkan/unit/gait.hpp"

namespace hangar {
namespace {

constexpr float kSecondsToBlend = 0.2F;
constexpr float kShortestStep = 0.01F;  // In seconds, as in the game.

float secondsOf(const parkan::MotionState& state, const model::Mesh& mesh, float speed) {
  const auto rootAt = [&](float frame) {
    return model::poseOf(mesh, mesh.nodes.front(), frame).translation;
  };
  const float travel = glm::distance(rootAt(state.frames.x), rootAt(state.frames.y));
  const float seconds = state.milliseconds > 0 ? state.milliseconds / 1000
                                               : travel / std::max(std::abs(speed), 1e-4F);
  return std::max(seconds, kShortestStep);
}

}  // namespace

std::optional<model::FrameBlend> Strider::advance(const model::Mesh& mesh,
                                                  const parkan::Mechanism& mechanism, float speed,
                                                  float seconds) {
  std::optional<std::size_t> anchor = parkan::anchorFor(mechanism, speed);
  if (!anchor) return std::nullopt;
  // A chassis with no gait for going backwards plays a forward one in reverse.
  const bool reversed = speed < 0 && mechanism.states[*anchor].speeds.x >= 0;
  if (reversed) anchor = parkan::anchorFor(mechanism, -speed);
  if (gait_.empty() || gait_.front() != anchor || stateCount_ != mechanism.states.size()) {
    pose_ = {.second = pose_.first, .weight = gait_.empty() ? 0.0F : 1.0F};
    gait_ = parkan::gaitThrough(mechanism, *anchor);
    stateCount_ = mechanism.states.size();
    step_ = 0;
    progress_ = 0;
  }

  pose_.weight = std::max(pose_.weight - seconds / kSecondsToBlend, 0.0F);
  for (float left = seconds; left > 0;) {
    const float length = secondsOf(mechanism.states[gait_[step_]], mesh, speed);
    const float toEnd = (reversed ? progress_ : 1 - progress_) * length;
    progress_ += (reversed ? -left : left) / length;
    left -= toEnd;
    if (left <= 0) break;
    step_ = (step_ + (reversed ? gait_.size() - 1 : 1)) % gait_.size();
    progress_ = reversed ? 1 : 0;
  }
  const Vec2 frames = mechanism.states[gait_[step_]].frames;
  pose_.first = std::clamp(glm::mix(frames.x, frames.y, progress_), 0.0F,
                           static_cast<float>(mesh.frameCount - 1));
  return pose_;
}

}  // namespace hangar
