#include "editor/scene_view/surfaces.hpp"

#include <algorithm>
#include <cmath>

#include "editor/document/acting.hpp"
#include "editor/scene_view/subject.hpp"

namespace hangar {
namespace {

/// The height of the highest surface under the centre and the corners of `box`.
float floorBelow(Scene& scene, const Box& box, const NodeFilter& filter) {
  std::optional<float> highest;
  for (const Vec2 corner : {Vec2(0), Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
    const Vec3 start = box.centre() + Vec3(corner * Vec2(box.size()) * 0.45F, 0);
    if (const auto hit = raycast(scene, {start, -kUp}, filter)) {
      highest = std::max(highest.value_or(hit->point.z), hit->point.z);
    }
  }
  return highest.value_or(0);
}

}  // namespace

std::optional<Hit> surfaceAt(Scene& scene, const Projector& projector, Vec2 pixel,
                             const NodeFilter& filter) {
  const Ray ray = projector.rayThrough(pixel);
  if (const auto hit = raycast(scene, ray, filter)) return hit;
  // Ignore the ground plane near the horizon, where one pixel covers a huge distance.
  constexpr float kFlattest = 0.03F;
  const std::optional<float> distance = ray.hitPlane(Vec3(0), kUp);
  if (!distance || *distance == 0 || std::abs(ray.direction.z) < kFlattest) return std::nullopt;
  const Vec3 point(Vec2(ray.at(*distance)), 0);
  return Hit{.distance = *distance, .point = point, .corner = point};
}

Box extentOf(const Node& node) {
  Box box = boundsOf(node);
  const auto* spatial = node.as<Spatial>();
  if (box.empty() && spatial != nullptr) box.include(Vec3(spatial->world()[3]));
  return box;
}

Result<> dropSelection(Document& document) {
  Scene& scene = document.scene();
  Transaction edit =
      document.history().begin(stepName(tr("Drop"), scene, document.selection.ids()));
  std::vector<std::pair<Subject, Box>> falling;
  for (const Subject& subject : Subject::grab(document, edit)) {
    falling.emplace_back(subject, extentOf(*scene.node(subject.id())));
  }
  // Drop the lowest first, so that stacked nodes stay stacked.
  std::ranges::stable_sort(falling, {}, [](const auto& pair) { return pair.second.min.z; });
  std::unordered_set<NodeId> landed;
  const auto solid = [&](NodeId id) {
    return landed.contains(id) || !document.selection.covers(*scene.node(id)) ||
           !pickable(scene, id);
  };
  for (const auto& [subject, box] : falling) {
    const Node& node = *scene.node(subject.id());
    const float floor = floorBelow(
        scene, box, [&](NodeId id) { return solid(id) && !scene.node(id)->isWithin(node); });
    constexpr float kResting = 1e-5F;
    if (std::abs(floor - box.min.z) > kResting) {
      HANGAR_TRY(edit.setLocal(subject.id(), subject.moved(kUp * box.min.z, kUp * floor)));
    }
    node.forEach([&](const Node& part) { landed.insert(part.id()); });
  }
  edit.commit();
  return {};
}

}  // namespace hangar
