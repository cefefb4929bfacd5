#include "mission/editing/blanks.hpp"

#include "editor/document/operations.hpp"
#include "mission/editing/edits.hpp"
#include "mission/logic/sentence.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission_object.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

/// The node of `type` that a click picks for a clause's blank; 0 if there is none.
NodeId pickedNodeFor(Scene& scene, NodeId clicked, const Ray& ray, std::string_view type) {
  for (const Node* node = clicked != 0 ? scene.node(clicked) : nullptr; node != nullptr;
       node = node->parent()) {
    const auto* object = node->as<MissionObject>();
    if (object != nullptr && object->isScenery()) break;
    if (node->type().name == type) return node->id();
    if (object != nullptr && type == "Clan") return object->ownerId();
  }
  const auto hit = type == "Region" ? raycast(scene, ray) : std::nullopt;
  const Region* smallest = nullptr;
  for (const Region* region : scene.tree().listed<Region>()) {
    if (!hit || !region->contains(hit->point)) continue;
    if (smallest == nullptr || region->middle().radius < smallest->middle().radius)
      smallest = region;
  }
  return smallest != nullptr ? smallest->id() : 0;
}

bool lacksRegions(Scene& scene, const Property& blank) {
  return blank.hints.refersTo == "Region" && scene.tree().listed<Region>().empty();
}

}  // namespace

bool canBePicked(const Property& blank) {
  return blank.hints.refersTo == "MissionObject" || blank.hints.refersTo == "Region" ||
         blank.hints.refersTo == "Clan";
}

Result<> fillBlank(Editor& editor, const Clause& clause, const Property& blank, NodeId node) {
  Value value = NodeRef{node};
  if (std::holds_alternative<ValueList>(blank.initial)) {
    std::vector<NodeRef> list = clause.objects();
    if (std::erase(list, NodeRef{node}) == 0) list.push_back({node});
    std::erase_if(list, [&](NodeRef each) { return editor.scene().node(each.id) == nullptr; });
    value = ValueList{{list.begin(), list.end()}};
  }
  return setProperty(editor.document(), std::array{clause.id()}, blank.name, value);
}

void pickForBlank(Editor& editor, NodeId id, const Property& blank) {
  const std::string_view type = blank.hints.refersTo;
  const std::string_view what = type == "Region" ? tr("inside a region")
                                : type == "Clan" ? tr("something of that clan")
                                                 : tr("a unit or a building");
  editor.picker = {
      .node = id,
      .property = blank.name,
      .prompt = lacksRegions(editor.scene(), blank) ? tr("Click the ground to make a region there")
                                                    : tr("Click {} in the Scene view", what),
      .take = [&editor, id, &blank](NodeId clicked, const Ray& ray) {
        if (lacksRegions(editor.scene(), blank)) {
          if (const auto hit = raycast(editor.scene(), ray))
            editor.report(addRegionAt(editor, hit->point));
        }
        const NodeId pickedId = pickedNodeFor(editor.scene(), clicked, ray, blank.hints.refersTo);
        const Node* clause = editor.scene().node(id);
        if (pickedId == 0 && clause != nullptr) return false;
        editor.picker.reset();
        if (clause != nullptr &&
            editor.report(fillBlank(editor, *clause->as<Clause>(), blank, pickedId)))
          pickForEmptyBlanks(editor, id);
        return true;
      }};
}

void pickForEmptyBlanks(Editor& editor, NodeId clause) {
  for (const Phrase& phrase : phrasesOf(*editor.scene().node(clause)->as<Clause>())) {
    if (!phrase.lack.empty() && canBePicked(*phrase.blank))
      return pickForBlank(editor, clause, *phrase.blank);
  }
}

}  // namespace hangar
