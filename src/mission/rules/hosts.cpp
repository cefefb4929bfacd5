#include "mission/rules/hosts.hpp"

#include <algorithm>
#include <vector>

namespace hangar {

Result<> leaveHost(Transaction& edit, const MissionObject& unit) {
  HANGAR_TRY(edit.set(unit.id(), "host", NodeRef{}));
  return edit.set(unit.id(), "hostVertex", MissionObject::kNoVertex);
}

Result<> stepOutOfHost(Transaction& edit, const MissionObject& unit) {
  const Spatial* space = Spatial::spaceOf(unit.parent());
  const Mat4 above = space != nullptr ? space->world() : Mat4(1);
  if (glm::determinant(above) != 0) {
    Transform local = unit.local();
    local.position = transformPoint(glm::inverse(above), unit.world()[3]);
    if (const MissionObject* host = unit.host()) {
      const Quat turn = space != nullptr ? space->worldRotation() : kNoRotation;
      local.rotation = glm::inverse(turn) * host->worldRotation();
    }
    HANGAR_TRY(edit.setLocal(unit.id(), local));
  }
  return leaveHost(edit, unit);
}

Result<> stepOutForDrag(Transaction& edit, std::span<const Spatial* const> nodes) {
  std::vector<const MissionObject*> dragged;
  for (const Spatial* top : nodes) {
    top->forEach([&](const Node& node) {
      if (const auto* object = node.as<MissionObject>()) dragged.push_back(object);
    });
  }
  for (const MissionObject* unit : dragged) {
    if (!unit->displaced() || std::ranges::contains(dragged, unit->host())) continue;
    HANGAR_TRY(stepOutOfHost(edit, *unit));
  }
  return {};
}

}  // namespace hangar
