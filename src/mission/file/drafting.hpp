#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "mission/file/export.hpp"
#include "mission/nodes/fields.hpp"
#include "scene/scene.hpp"

// What the parts of `draftMission` share.
namespace hangar {

Result<> draftClans(Scene& scene, MissionDraft& draft);
/// Call after the clans are drafted.
Result<> draftObjects(Scene& scene, MissionDraft& draft);

inline std::unexpected<Error> refusal(const Node& node, std::string cause) {
  return std::unexpected(Error{Fault::BadRequest, std::move(cause), node.name()});
}

template <class Base, class Record>
Result<Record> recordOf(const Recorded<Base, Record>& node) {
  return node.record().checked().transform_error([&](const Error& error) {
    return Error{error.fault, tr("its stored record is damaged: {}", error.cause), node.name()};
  });
}

inline bool isSet(std::uint32_t flag) { return flag != 0; }

/// Leaves `stored` as it is while `property` is what `shown` makes of it.
template <class Stored, class Shown>
void takeIfChanged(Stored& stored, Shown property, Shown (*shown)(Stored)) {
  if (shown(stored) != property) stored = static_cast<Stored>(property);
}

inline void takePosition(Vec3& stored, const Spatial& marker) {
  const Vec3 now = marker.world()[3];
  if (!isSamePoint(shownPoint(stored), now)) stored = now;
}

/// Only x and y, of a marker whose height the game ignores.
template <class Point>
void takePlanPosition(Point& stored, const Spatial& marker) {
  const Vec2 now = marker.world()[3];
  if (isSamePoint(shownPoint({stored.x, stored.y, 0}), {now, 0})) return;
  stored.x = now.x;
  stored.y = now.y;
}

/// Sorted by node id. Unlike tree order, that survives grouping and sorting.
template <class T>
std::vector<T*> oldestFirst(Scene& scene) {
  std::vector<T*> all = scene.tree().listed<T>();
  std::ranges::stable_sort(all, {}, &Node::id);
  return all;
}

template <class T>
struct FileOrder {
  std::vector<const T*> nodes;
  std::size_t firstNew = 0;
};

/// The nodes that stand for loaded records, in the file's order, and then the new ones, oldest
/// first. If several claim one record, as in a scene file edited by hand, the oldest has it.
template <class T>
FileOrder<T> inFileOrder(Scene& scene, std::size_t loadedCount) {
  std::map<int, const T*> loaded;
  std::vector<const T*> added;
  for (const T* node : oldestFirst<T>(scene)) {
    const bool stands = !node->isNew() && std::cmp_less(node->order(), loadedCount) &&
                        loaded.emplace(node->order(), node).second;
    if (!stands) added.push_back(node);
  }
  FileOrder<T> order{.firstNew = loaded.size()};
  for (const auto& [place, node] : loaded) order.nodes.push_back(node);
  order.nodes.insert(order.nodes.end(), added.begin(), added.end());
  return order;
}

}  // namespace hangar
