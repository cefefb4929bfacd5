#include "mission/nodes/objective.hpp"

#include <algorithm>

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

const NodeType& Objective::nodeType() {
  static const NodeType kType = NodeType::of<Objective>({
      .name = "Objective",
      .icon = "list-checks",
      .help = "A goal for the player, who reads its name. Completing all but the bonus ones wins.",
      .base = &SceneNode::nodeType(),
      .properties = {field<&Objective::bonus_>("bonus",
                                               {.help = "The mission can be won without it."}),
                     field<&Objective::order_>("order", {.min = kNew, .hidden = true})},
  });
  return kType;
}

std::vector<Objective*> Objective::allIn(Scene& scene) {
  std::vector<Objective*> all = scene.tree().listed<Objective>();
  std::ranges::stable_sort(all, {}, &Objective::isBonus);
  return all;
}

}  // namespace hangar
