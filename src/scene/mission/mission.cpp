#include "scene/mission/mission.hpp"

#include <algorithm>
#include <charconv>

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

/// One for each `ObjectKind`.
constexpr std::string_view kKindLetters = "bupr";

}  // namespace

const NodeType& Mission::nodeType() {
  static const NodeType kType = NodeType::of<Mission>({
      .name = "Mission",
      .icon = "flag",
      .base = &SceneNode::nodeType(),
      .properties = withRecord({
          field<&Mission::title_>("title", {.help = "What the game's menu calls it."}),
          field<&Mission::source_>("source", {.hidden = true}),
          field<&Mission::objects_>("objects", {.hidden = true}),
          field<&Mission::loadedClans_>("clans", {.min = 0, .hidden = true}),
          field<&Mission::loadedRegions_>("regions", {.min = 0, .hidden = true}),
      }),
  });
  return kType;
}

const Mission* Mission::of(Scene& scene) {
  const std::vector<Mission*> all = scene.tree().listed<Mission>();
  return all.empty() ? nullptr : all.front();
}

std::string Mission::spell(std::span<const parkan::MissionObject> objects) {
  std::string words;
  for (const parkan::MissionObject& object : objects) {
    const std::size_t kind = std::min<std::size_t>(std::to_underlying(object.kind), 3);
    words += text("{}{}{:X}", words.empty() ? "" : " ", kKindLetters[kind], object.id);
  }
  return words;
}

void Mission::changed(const Property& property) {
  if (property.name != "objects") return;
  loadedObjects_.clear();
  const char* const end = objects_.data() + objects_.size();
  for (const char* next = objects_.data(); next != end;) {
    const std::size_t kind = kKindLetters.find(*next++);
    if (kind == std::string_view::npos) continue;
    loadedObjects_.push_back({static_cast<parkan::ObjectKind>(kind), 0});
    next = std::from_chars(next, end, loadedObjects_.back().id, 16).ptr;
  }
}

}  // namespace hangar
