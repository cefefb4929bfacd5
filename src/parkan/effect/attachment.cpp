#include "parkan/effect/attachment.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangar::parkan {
namespace {

using Anchor = Attachment::Anchor;
using Code = Action::Code;

Attachment create(const Action& action) {
  const auto [first, second, third, id, unused] = action.arguments;
  Attachment attachment{.id = id, .effect = action.resource, .places = {first, second, third}};
  if (action.code == Code::CreateOnPoints) attachment.anchor = Anchor::Points;
  if (action.code == Code::CreateOnSphere) attachment.anchor = Anchor::Sphere;
  return attachment;
}

void applyAction(Attachment& attachment, const Action& action) {
  switch (action.code) {
    case Code::Start:
      attachment.started = static_cast<TimeMode>(action.arguments[1]);
      attachment.released = false;
      break;
    case Code::Release:
      attachment.released = true;
      break;
    case Code::BindNode:
      attachment.drivingNode = action.arguments[1];
      break;
    case Code::SwitchOn:
    case Code::SwitchOff:
      attachment.on = action.code == Code::SwitchOn;
      break;
    default:
      break;
  }
}

template <class T>
const T* itemOf(std::span<const T> items, std::int32_t index) {
  const bool known = index >= 0 && std::cmp_less(index, items.size());
  return known ? &items[static_cast<std::size_t>(index)] : nullptr;
}

Placement aboutWithLength(Vec3 origin, Vec3 direction, float length) {
  Placement placement = Placement::about(origin, direction);
  placement.axes *= length;
  return placement;
}

std::optional<Placement> onNode(std::int32_t index, const PosedModel& posed) {
  const MeshNode* node = itemOf(std::span(posed.model.nodes), index);
  if (!node) return std::nullopt;
  const Mat4& matrix = posed.matrices[static_cast<std::size_t>(index)];
  return Placement::about(transformPoint(matrix, sphereOf(posed.model, *node).centre), matrix[1]);
}

std::optional<Placement> onPoints(const std::array<std::int32_t, 3>& indices,
                                  const PosedModel& posed) {
  Placement placement;
  float volume = 1;  // Treats the axes as perpendicular.
  for (int i = 0; i < 3; ++i) {
    const ControlPoint* point = itemOf(posed.points, indices[i]);
    if (!point) return std::nullopt;
    const Ray ray = placeControlPoint(*point, posed.matrices);
    placement.origin += ray.origin / 3.0F;
    placement.axes[i] = ray.direction;
    volume *= glm::length(ray.direction);
  }
  if (std::abs(glm::determinant(placement.axes)) > 1e-4F * volume) return placement;
  return aboutWithLength(placement.origin, placement.axes[0], glm::length(placement.axes[0]));
}

Placement onSphere(const PosedModel& posed) {
  Box box;
  for (std::size_t index = 0; index < posed.model.nodes.size(); ++index) {
    if (const Slot* slot = posed.model.slotOf(posed.model.nodes[index], 0, 0)) {
      box.include(slot->box.transformed(posed.matrices[index]));
    }
  }
  const Sphere sphere = box.empty() ? Sphere{posed.matrices[0][3], 1} : Sphere::around(box);
  return aboutWithLength(sphere.centre, kUp, sphere.radius);
}

}  // namespace

void Attachment::applyTo(EffectInstance& instance) const {
  if (started) instance.start(*started);
  if (released) instance.release();
  if (on) instance.switchOn(*on);
}

void runHook(const Controller& controller, Hook hook, std::vector<Attachment>& attachments) {
  for (const Action& action : controller.actionsOf(hook)) {
    if (action.isConditional()) continue;
    const auto meant = [&action](const Attachment& each) { return each.id == action.arguments[0]; };
    if (action.createsEffect()) {
      attachments.push_back(create(action));
    } else if (action.code == Code::Delete) {
      std::erase_if(attachments, meant);
    } else {
      for (Attachment& attachment : attachments) {
        if (meant(attachment)) applyAction(attachment, action);
      }
    }
  }
}

std::vector<Attachment> attachmentsOf(const Controller& controller, bool critical) {
  std::vector<Attachment> attachments;
  runHook(controller, Hook::Load, attachments);
  if (critical) runHook(controller, Hook::CriticalDamage, attachments);
  return attachments;
}

std::optional<Placement> placeAttachment(const Attachment& attachment, const PosedModel& posed) {
  if (attachment.anchor == Anchor::Node) return onNode(attachment.places[0], posed);
  if (attachment.anchor == Anchor::Points) return onPoints(attachment.places, posed);
  return onSphere(posed);
}

std::size_t carrierOf(const Attachment& attachment, const PosedModel& posed) {
  std::int32_t node = attachment.anchor == Anchor::Node ? attachment.places[0] : 0;
  if (attachment.anchor == Anchor::Points) {
    if (const ControlPoint* point = itemOf(posed.points, attachment.places[0])) node = point->node;
  }
  return itemOf(std::span(posed.model.nodes), node) ? static_cast<std::size_t>(node) : 0;
}

Sphere sphereOf(const Mesh& model, const MeshNode& node) {
  const Slot* slot = model.slotOf(node, 0, 0);
  return slot ? slot->sphere : Sphere{};
}

float nodePosition(const Mesh& model, std::int32_t node, float frame) {
  const MeshNode* moving = itemOf(std::span(model.nodes), node);
  if (!moving || !moving->firstCell) return 0;
  const float end = model.keys[moving->lastKey].frame;
  return end > 0 ? std::clamp(frame / end, 0.0F, 1.0F) : 0;
}

}  // namespace hangar::parkan
