#include "mission/editing/logic_edits.hpp"

#include <algorithm>

#include "editor/document/operations.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/document/unique_names.hpp"
#include "mission/logic/build.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/rules/logic_rules.hpp"
#include "scene/queries.hpp"
#include "sim/behaviour.hpp"

namespace hangar {
namespace {

std::vector<Node*> nodesOfSameType(Scene& scene, const Node& like) {
  std::vector<Node*> all = scene.tree().listed<Node>();
  std::erase_if(all, [&](const Node* node) { return &node->type() != &like.type(); });
  return all;
}

Result<> addWithItsKind(Editor& editor, const NodePtr& node, std::string_view group,
                        const std::function<Result<>(Transaction&)>& finish = {}) {
  Transaction edit = editor.history().begin(tr("Add {}", node->name()));
  HANGAR_TRY(adoptTexts(edit));
  UniqueNames names;
  for (const Node* other : nodesOfSameType(editor.scene(), *node)) names.reserve(other->name());
  HANGAR_TRY(node->set("name", names.take(node->name())));
  HANGAR_TRY(placeWithItsKind(edit, node, group));
  if (finish) HANGAR_TRY(finish(edit));
  editor.selection().set({node->id()});
  edit.commit();
  return {};
}

Result<> takeView(Transaction& edit, Editor& editor, const BriefingShot& shot) {
  const EditorCamera& view = editor.view().camera();
  const Spatial* space = Spatial::spaceOf(shot.parent());
  const auto hit = raycast(editor.scene(), {view.viewpoint.eye, view.viewpoint.forward()});
  HANGAR_TRY(
      edit.set(shot.id(), "distance",
               std::clamp(hit ? glm::distance(hit->point, view.viewpoint.eye) : view.focusDistance,
                          1.0F, 1e5F)));
  if (space == nullptr)
    return edit.setLocal(shot.id(), {view.viewpoint.eye, view.viewpoint.rotation});
  return edit.setLocal(shot.id(), {transformPoint(glm::inverse(space->world()), view.viewpoint.eye),
                                   glm::inverse(space->worldRotation()) * view.viewpoint.rotation});
}

}  // namespace

Result<> placeWithItsKind(Transaction& edit, const NodePtr& node, std::string_view group) {
  const std::vector<Node*> others = nodesOfSameType(edit.scene(), *node);
  if (!others.empty())
    return edit.place(node, others.back()->parent()->id(), others.back()->indexInParent() + 1);
  for (const NodePtr& top : edit.scene().root().children()) {
    if (top->name() == group && isGroup(*top)) return edit.place(node, top->id());
  }
  const NodePtr made = make<Spatial>(std::string(group));
  HANGAR_TRY(edit.place(made, 0));
  return edit.place(node, made->id());
}

Result<> readTexts(Editor& editor) {
  Transaction edit = editor.history().begin(tr("Read the mission's texts"));
  HANGAR_TRY(adoptTexts(edit));
  edit.commit();
  return {};
}

Result<> addObjective(Editor& editor) {
  return addWithItsKind(editor, make<Objective>("Objective"), "Objectives");
}

Result<> addTrigger(Editor& editor) {
  return addWithItsKind(editor, make<Trigger>("Trigger"), "Triggers");
}

Result<> addShot(Editor& editor) {
  editor.history().cancel();  // An open transaction may have removed the selected node.
  const auto shot = make<BriefingShot>("Shot");
  const auto* selected = editor.scene().node(editor.selection().primary())->as<BriefingShot>();
  return addWithItsKind(editor, shot, "Briefing", [&](Transaction& edit) -> Result<> {
    if (selected != nullptr)
      HANGAR_TRY(edit.place(shot, selected->parent()->id(), selected->indexInParent() + 1));
    return takeView(edit, editor, *shot);
  });
}

Result<> setShotFromView(Editor& editor, const BriefingShot& shot) {
  Transaction edit = editor.history().begin(tr("Set {} from the view", shot.name()));
  HANGAR_TRY(takeView(edit, editor, shot));
  edit.commit();
  return {};
}

Result<NodeId> addClause(Editor& editor, const Trigger& trigger, const NodeType& type,
                         std::string_view kind) {
  Scene& scene = editor.scene();
  const NodePtr clause = type.create();
  HANGAR_TRY(clause->set("name", namesBelow(trigger).take(type.name)));
  HANGAR_TRY(clause->set("kind", std::string(kind)));
  const std::vector<Clan*> clans = scene.tree().listed<Clan>();
  if ((kind == "captured" || kind == "create") && !clans.empty())
    HANGAR_TRY(clause->set("clan", NodeRef{clans.front()->id()}));
  if (const auto objectives = Objective::allIn(scene);
      kind.ends_with("Objective") && objectives.size() == 1) {
    HANGAR_TRY(clause->set("objective", NodeRef{objectives.front()->id()}));
  }
  if (const Offer messages = messagesOf(trigger); kind == "message" && !messages.choices.empty()) {
    std::ignore = clause->set("message", messages.choices.front().value);
  }
  Transaction edit = editor.history().begin(tr("Add {}", tr(type.name)));
  const std::vector<const Action*> actions = trigger.clauses<Action>();
  const bool leads = clause->as<Condition>() != nullptr && !actions.empty();
  HANGAR_TRY(
      edit.place(clause, trigger.id(), leads ? actions.front()->indexInParent() : Node::kLast));
  edit.commit();
  return clause->id();
}

Result<NodeId> scriptAsText(Editor& editor, const Clan& clan) {
  if (const auto* own = childOf<ClanScript>(clan)) return own->id();
  Transaction edit = editor.history().begin(tr("Open the script of {}", clan.name()));
  HANGAR_TRY(adoptTexts(edit));
  const NodePtr script = make<ClanScript>("Script");
  const std::string source = HANGAR_TRY(logicOf(editor.scene())->textOfFile(clan));
  HANGAR_TRY(script->set("source", source));
  HANGAR_TRY(edit.place(script, clan.id(), 0));
  edit.commit();
  return script->id();
}

Result<> shiftAmongItsKind(Editor& editor, const Node& node, bool earlier) {
  std::vector<Node*> all = nodesOfSameType(editor.scene(), node);
  if (const auto* objective = node.as<Objective>()) {
    std::erase_if(all, [&](const Node* other) {
      return other->as<Objective>()->isBonus() != objective->isBonus();
    });
  }
  const auto place = std::ranges::find(all, &node) - all.begin() + (earlier ? 0 : 1);
  if (place == 0 || place == std::ssize(all)) return {};
  const Node& ahead = *all[place - 1];
  Transaction edit = editor.history().begin(tr("Move {}", node.name()));
  if (all[place]->parent() != ahead.parent())
    HANGAR_TRY(reparent(edit, *all[place], *ahead.parent()));
  HANGAR_TRY(
      edit.place(all[place]->shared_from_this(), ahead.parent()->id(), ahead.indexInParent()));
  edit.commit();
  return {};
}

}  // namespace hangar
