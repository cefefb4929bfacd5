#include "editor/ground/riders.hpp"

#include <algorithm>

#include "editor/feature.hpp"
#include "editor/scene_view/surfaces.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/window_coordinates.hpp"

namespace hangar {

Riders::Riders(Document& document, std::shared_ptr<const parkan::Terrain> before)
    : document_(document), before_(std::move(before)) {
  gather(document.scene().root());
}

void Riders::gather(const Node& parent) {
  const Feature& feature = *document_.feature;
  for (const NodePtr& child : parent.children()) {
    if (child->as<WindowCoordinates>() != nullptr || feature.holdsItsHeight(*child)) continue;
    if (child->as<Drawn>() != nullptr || feature.followsGround(*child)) {
      waiting_.emplace_back(child->id(), child->as<Spatial>()->world()[3]);
    } else {
      gather(*child);
    }
  }
}

void Riders::enrol(const Spatial& node, const Box& box) {
  constexpr float kTouching = 0.3F;
  const auto groundAt = [&](Vec2 place) { return parkan::heightsAt(*before_, place).ground; };
  const Vec2 foot = node.world()[3];
  const std::optional<float> ground = groundAt(foot);
  if (!ground) return;
  // On a slope the node may rest on any corner of its box.
  float highest = *ground;
  for (int corner = 0; corner < 4; ++corner) {
    highest = std::max(highest, groundAt(box.corner(corner)).value_or(highest));
  }
  const bool touches = box.min.z <= highest + kTouching && box.max.z >= *ground - kTouching;
  if (touches || document_.feature->followsGround(node)) {
    return riders_.push_back({Subject(node, false), box, foot, *ground});
  }
  const auto below = std::ranges::find_if(riders_, [&](const Rider& other) {
    return other.box.touchesInPlan(box) && box.min.z <= other.box.max.z + kTouching &&
           box.min.z > other.box.min.z;
  });
  if (below != riders_.end())
    riders_.push_back({Subject(node, false), box, below->foot, below->ground});
}

Result<> Riders::follow(Transaction& edit, const parkan::Terrain& now, const Box& reach) {
  std::vector<std::pair<Box, const Spatial*>> reached;
  std::erase_if(waiting_, [&](const auto& each) {
    const auto [id, place] = each;
    if (!reach.touchesInPlan({{place, 0}, {place, 0}})) return false;
    if (const Node* node = edit.scene().node(id))
      reached.emplace_back(extentOf(*node), node->as<Spatial>());
    return true;
  });
  // Lowest first, so that a stacked node's support is enrolled before the node.
  std::ranges::stable_sort(reached, {}, [](const auto& each) { return each.first.min.z; });
  for (const auto& [box, node] : reached) enrol(*node, box);

  for (Rider& rider : riders_) {
    const float rise =
        parkan::heightsAt(now, rider.foot).ground.value_or(rider.ground) - rider.ground;
    // A smaller rise is rounding error, from a face that was only retriangulated.
    const float risen = std::abs(rise) < 1e-4F ? 0 : rise;
    if (std::exchange(rider.risen, risen) == risen ||
        edit.scene().node(rider.subject.id()) == nullptr)
      continue;
    const Transform moved = rider.subject.moved(Vec3(0), kUp * risen);
    if (std::isfinite(glm::length(moved.position)))
      HANGAR_TRY(edit.set(rider.subject.id(), "position", moved.position));
  }
  return {};
}

}  // namespace hangar
