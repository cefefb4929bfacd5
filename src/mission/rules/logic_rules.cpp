#include "mission/rules/logic_rules.hpp"

#include "mission/file/texts.hpp"
#include "mission/logic/build.hpp"
#include "mission/logic/things.hpp"
#include "mission/nodes/briefing_shot.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/nodes/trigger.hpp"

namespace hangar {
namespace {

/// The nearest `T` at or above the selected node, or null.
template <class T>
const T* selected(Scene& scene) {
  for (const Node* node = scene.node(Document::of(scene).selection.primary()); node != nullptr;
       node = node->parent()) {
    if (const T* found = node->as<T>()) return found;
  }
  return nullptr;
}

template <class T>
std::optional<Place> placeBelow(Scene& scene, std::optional<Place> former) {
  const std::vector<T*> all = scene.tree().listed<T>();
  const T* parent = selected<T>(scene);
  if (former && (parent == nullptr || parent->id() == former->parent)) return former;
  return Place{parent != nullptr ? parent->id() : all.empty() ? 0 : all.front()->id()};
}

}  // namespace

bool needsTexts(const Node& node) {
  return node.as<Objective>() != nullptr || node.as<BriefingShot>() != nullptr ||
         node.as<Trigger>() != nullptr;
}

Result<> adoptTexts(Transaction& edit) {
  const Mission* mission = Mission::of(edit.scene());
  if (mission == nullptr || mission->hasTexts()) return {};
  const auto logic = logicOf(edit.scene());
  const assets::Mission* file = assets::valueOf(logic->loaded);
  if (file == nullptr)
    return fail(Fault::Missing, "its objectives are beside {}: drop the game's folder first",
                mission->pattern());
  const ImportedTexts texts = HANGAR_TRY(importTexts(file->texts, !mission->isOwn()));
  for (const auto& [name, value] : texts.header) HANGAR_TRY(edit.set(mission->id(), name, value));
  for (std::size_t index = mission->indexInParent(); const NodePtr& group : texts.groups)
    HANGAR_TRY(edit.place(group, 0, ++index));
  return {};
}

Result<> followRenames(Transaction& edit) {
  Scene& scene = edit.scene();
  std::vector<std::pair<const Node*, std::string>> renamed;
  for (const Edit& each : edit.edits()) {
    const auto* set = std::get_if<PropertyEdit>(&each);
    const Node* node =
        set != nullptr && set->property->name == "name" ? scene.node(set->node) : nullptr;
    if (node != nullptr && roleOf(*node))
      renamed.emplace_back(node, std::get<std::string>(set->other));
  }
  const std::vector<ClanScript*> scripts =
      renamed.empty() ? std::vector<ClanScript*>() : scene.tree().listed<ClanScript>();
  if (scripts.empty()) return {};
  const logic::Names names = namesIn(scene, nullptr);
  for (const auto& [node, before] : renamed) {
    const logic::Role role = *roleOf(*node);
    // If another node has the old name, as after renaming a duplicate, the scripts refer to that
    // node.
    if (const auto other = names.find(role, before); other || other.error().fault != Fault::Missing)
      continue;
    const std::string now =
        names.find(role, node->name()) ? node->name() : text("{} #{}", node->name(), node->id());
    for (const ClanScript* script : scripts)
      HANGAR_TRY(
          edit.set(script->id(), "source", logic::renamedIn(script->source(), role, before, now)));
  }
  return {};
}

Result<> mayMoveLogic(const Node& node, const Node& parent) {
  if (node.as<Clause>() != nullptr && parent.as<Trigger>() == nullptr)
    return fail(Fault::BadRequest, "\"{}\" stays in a trigger", node.name());
  if (node.as<ClanScript>() != nullptr && parent.as<Clan>() == nullptr)
    return fail(Fault::BadRequest, "\"{}\" stays with a clan", node.name());
  if (parent.as<Trigger>() != nullptr && node.as<Clause>() == nullptr)
    return fail(Fault::BadRequest, "a trigger holds only conditions and actions");
  if (parent.as<Clause>() == nullptr && parent.as<Objective>() == nullptr &&
      parent.as<ClanScript>() == nullptr)
    return {};
  return fail(Fault::BadRequest, "\"{}\" holds no other nodes", parent.name());
}

std::optional<Place> placeForLogic(Scene& scene, const Node& node, std::optional<Place> former) {
  if (node.as<Clause>() != nullptr) return placeBelow<Trigger>(scene, former);
  if (node.as<ClanScript>() != nullptr) return placeBelow<Clan>(scene, former);
  if (!needsTexts(node)) return std::nullopt;
  if (former) return former;
  Place place;
  for (const Node* other : scene.tree().listed<Node>()) {
    if (&other->type() == &node.type()) place.parent = other->parent()->id();
  }
  return place;
}

}  // namespace hangar
