#include "sim/behaviours/spin.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& Spin::nodeType() {
  static const NodeType kType = NodeType::of<Spin>({
      .name = "Spin",
      .icon = "refresh-cw",
      .help = "Turns the selection steadily in Play.",
      .base = &Behaviour::nodeType(),
      .properties =
          {
              field<&Spin::axis_>("axis", {.help = "In its parent's own space."}),
              field<&Spin::speed_>("speed", {.help = "Degrees a second.", .min = -1e5, .max = 1e5}),
          },
  });
  return kType;
}

void Spin::tick(Simulation& /*simulation*/, float seconds) {
  if (owner() == nullptr) return;
  const Quat turn = glm::angleAxis(glm::radians(speed_) * seconds, unitOr(axis_, kUp));
  std::ignore = owner()->set("rotation", glm::normalize(owner()->local().rotation * turn));
}

}  // namespace hangar
