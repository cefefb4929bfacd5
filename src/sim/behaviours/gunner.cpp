#include "sim/behaviours/gunner.hpp"

#include <cmath>

#include "assets/types/rig.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/unit.hpp"
#include "sim/behaviours/front.hpp"

namespace hangar {
namespace {

constexpr float kTurn = glm::two_pi<float>();

/// The node named "turret", or else the first part that is mounted on a unit's chassis.
std::optional<std::size_t> guessTurret(const Model& model) {
  if (const auto named = model.partNamed("turret")) return named;
  const assets::Design* design = model.as<Unit>() != nullptr ? model.as<Unit>()->design() : nullptr;
  for (std::size_t index = 1; design != nullptr && index < design->parts.size(); ++index) {
    const auto& part = design->parts[index];
    if (part && design->assembly.components[index].parent == 0U) return part->firstNode;
  }
  return std::nullopt;
}

}  // namespace

void Gunner::aim(Model& model, Vec3 target, std::string_view turret, float seconds) {
  const assets::Rig* rig = rigOf(*model.item());
  if (turret.empty() && rig != nullptr && !rig->swivels.empty()) {
    aimChannels(model, target, seconds);
  } else if (const auto node = turret.empty() ? guessTurret(model) : model.partNamed(turret)) {
    aimNode(model, target, *node, seconds);
  }
}

void Gunner::aimChannels(Model& model, Vec3 target, float seconds) {
  const std::vector<assets::Swivel>& swivels = rigOf(*model.item())->swivels;
  if (values_.size() != swivels.size()) {
    values_.clear();
    for (const assets::Swivel& swivel : swivels) values_.push_back(swivel.channel.initial);
  }
  const std::vector<Mat4> rest = poseAt(model.item()->model->data, 0, model.world());
  for (std::size_t index = 0; const assets::Swivel& swivel : swivels) {
    const Vec3 towards =
        glm::inverse(model.worldRotation()) * (target - Vec3(rest[swivel.node][3]));
    const float wanted = swivel.valueFor(
        swivel.pitches ? std::atan2(towards.z, glm::length(Vec2(towards))) : headingOf(towards));
    const bool wraps = (swivel.channel.flags & parkan::NodeChannel::kWraps) != 0;
    float& value = values_[index++];
    value += approach(0, wraps ? std::remainder(wanted - value, 1.0F) : wanted - value,
                      (swivel.channel.rate > 0 ? swivel.channel.rate : 1) * seconds);
    if (wraps) value = glm::fract(value);
    model.turn(swivel.node, swivel.turnAt(value).rotation);
  }
}

void Gunner::aimNode(Model& model, Vec3 target, std::size_t node, float seconds) {
  const Vec3 towards = target - Vec3(model.world()[3]);
  const float wanted = headingOf(glm::inverse(model.worldRotation() * frontOf(model)) * towards);
  angle_ += approach(0, std::remainder(wanted - angle_, kTurn), kTurn * seconds);
  angle_ = std::remainder(angle_, kTurn);

  // Turn about the model's up axis, however the turret node's own axes are oriented.
  const std::vector<Mat4> rest = poseAt(model.item()->model->data);
  const Vec3 axis = unitOr(glm::transpose(Mat3(rest[node])) * kUp, kUp);
  model.turn(node, glm::angleAxis(angle_, axis));
}

}  // namespace hangar
