#include "assets/units/swivel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangar::assets {
namespace {

using parkan::NodeChannel;

constexpr int kSteps = 32;
constexpr std::size_t kMostSwivels = 32;  // Per part.

std::vector<Quat> turnsOf(const model::Mesh& part, const NodeChannel& channel) {
  const model::MeshNode& node = part.nodes[static_cast<std::size_t>(channel.node)];
  const Quat fromRest = glm::inverse(model::poseOf(part, node, 0).rotation);
  std::vector<Quat> turns(kSteps + 1);
  for (int step = 0; step <= kSteps; ++step) {
    const float frame = channel.frameAt(static_cast<float>(step) / kSteps);
    turns[step] = fromRest * model::poseOf(part, node, frame).rotation;
  }
  return turns;
}

}  // namespace

model::Turn Swivel::turnAt(float value) const {
  const float place = std::clamp(value, 0.0F, 1.0F) * kSteps;
  const int step = std::min(static_cast<int>(place), kSteps - 1);
  return {node, glm::slerp(turns[step], turns[step + 1], place - static_cast<float>(step))};
}

float Swivel::valueFor(float radians) const {
  const float value = channel.initial + sense * radians / std::abs(channel.span);
  return (channel.flags & NodeChannel::kWraps) != 0 ? glm::fract(value)
                                                    : std::clamp(value, 0.0F, 1.0F);
}

std::vector<Swivel> swivelsOf(const model::Mesh& part, const parkan::Mechanism& mechanism,
                              std::size_t firstNode) {
  const auto turret =
      std::ranges::find(mechanism.devices, parkan::Device::Kind::Turret, &parkan::Device::kind);
  if (turret == mechanism.devices.end() || !part.hasTimeline()) return {};
  const auto is = [&](std::size_t index, std::size_t which) {
    return which < turret->channels.size() && std::cmp_equal(turret->channels[which], index);
  };
  std::vector<Swivel> swivels;
  for (std::size_t index = 0; index < mechanism.channels.size(); ++index) {
    const NodeChannel& channel = mechanism.channels[index];
    const bool aims =
        is(index, 0) || is(index, 1) || (channel.flags & NodeChannel::kFollowsPitch) != 0;
    const bool works = channel.node >= 0 && std::cmp_less(channel.node, part.nodes.size()) &&
                       std::abs(channel.span) > 1e-3F;
    if (!aims || !works || swivels.size() == kMostSwivels) continue;
    swivels.push_back({.node = firstNode + static_cast<std::size_t>(channel.node),
                       .pitches = !is(index, 0),
                       .channel = channel,
                       .turns = turnsOf(part, channel)});
  }
  return swivels;
}

void orient(std::vector<Swivel>& swivels, const model::Mesh& unit) {
  if (swivels.empty()) return;
  std::vector<model::Turn> ahead;
  ahead.reserve(swivels.size());
  for (const Swivel& swivel : swivels) ahead.push_back(swivel.turnAt(swivel.channel.initial));
  std::vector<Mat4> pose(unit.nodes.size());
  model::poseOnTimeline(unit, {}, pose, ahead);
  for (Swivel& swivel : swivels) {
    constexpr float kStep = 1.0F / kSteps;
    const float from = std::clamp(swivel.channel.initial, 0.0F, 1 - kStep);
    const Quat step =
        glm::inverse(swivel.turnAt(from).rotation) * swivel.turnAt(from + kStep).rotation;
    const Vec3 axis = Mat3(pose[swivel.node]) * Vec3(step.x, step.y, step.z) * glm::sign(step.w);
    swivel.sense = glm::dot(axis, swivel.pitches ? kRight : kUp) < 0 ? -1 : 1;
  }
}

}  // namespace hangar::assets
