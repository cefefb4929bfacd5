#include "sim/behaviour.hpp"

#include "node/node_type.hpp"
#include "sim/simulation.hpp"

namespace hangar {

Behaviour::Behaviour() {
  askFor(Duty::Update);
  askFor(Duty::Listed);
}

const NodeType& Behaviour::nodeType() {
  static const NodeType kType = NodeType::of<Behaviour>({
      .name = "Behaviour",
      .base = &SceneNode::nodeType(),
      .properties = {field<&Behaviour::enabled_>("enabled", {.help = "Whether it acts in Play."})},
  });
  return kType;
}

Simulation* Behaviour::ticking() const {
  return simulation_ != nullptr && simulation_->ticking() ? simulation_ : nullptr;
}

void Behaviour::pulse() {
  if (scene() != nullptr) simulation_ = &Simulation::of(*scene());
}

void Behaviour::update(float seconds) {
  if (enabled_ && ticking() != nullptr) tick(*simulation_, seconds);
}

}  // namespace hangar
