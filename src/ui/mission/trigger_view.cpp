#include "ui/mission/trigger_view.hpp"

#include <algorithm>

#include "mission/editing/blanks.hpp"
#include "mission/editing/logic_edits.hpp"
#include "node/node_type.hpp"
#include "ui/mission/later.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/number_field.hpp"

namespace hangar::ui {
namespace {

/// In the order of the choices of "kind".
constexpr std::array kConditions{
    translatable("Objects are destroyed"), translatable("Objects are captured"),
    translatable("A clan is wiped out"),   translatable("Units are in a region"),
    translatable("Time has passed"),       translatable("A trigger has fired")};
constexpr std::array kActions{
    translatable("Complete an objective"), translatable("Fail an objective"),
    translatable("Win the mission"),       translatable("Lose the mission"),
    translatable("Order units"),           translatable("Create a unit or a building"),
    translatable("Play a message")};

void word(Flow& flow, std::string_view words, ImU32 ink = colour::kText) {
  flow.makeRoom(textWidth(words));
  ImGui::AlignTextToFramePadding();
  label(words, ink);
}

}  // namespace

void TriggerView::draw(const Trigger& trigger) {
  const std::string name = "logic/" + trigger.name();
  const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, px(4, 3));
  std::string_view lead = translatable("When");
  for (const Condition* condition : trigger.clauses<Condition>())
    drawClause(name, *condition, std::exchange(lead, translatable("and")));
  if (lead == "When") label(tr("At the start"), colour::kAccent);
  lead = translatable("then");
  for (const Action* action : trigger.clauses<Action>())
    drawClause(name, *action, std::exchange(lead, translatable("and")));
  drawAdding(name, trigger, Condition::nodeType());
  ImGui::SameLine();
  drawAdding(name, trigger, Action::nodeType());
}

void TriggerView::drawClause(const std::string& trigger, const Clause& clause,
                             std::string_view lead) {
  const ScopedId id(clause.id());
  const std::string name = text("{}/{}", trigger, clause.name());
  const float room = ImGui::GetContentRegionAvail().x;
  Flow flow;
  word(flow, tr(lead), colour::kAccent);
  for (const Phrase& phrase : phrasesOf(clause)) {
    if (phrase.blank == nullptr) {
      word(flow, phrase.words);
      continue;
    }
    const float width = std::min(
        std::max(textWidth(phrase.words) + px(36), px(phrase.blank->name == "asset" ? 150 : 60)),
        room);
    flow.makeRoom(width);
    ImGui::SetNextItemWidth(width);
    drawBlank(text("{}/{}", name, phrase.blank->name), clause, phrase);
  }
  flow.makeRoom(ImGui::GetFrameHeight());
  if (iconButton(name + "/delete", icon::kX, tr("Remove this"))) deleteLater(clause);
  if (!editor_.picker || editor_.picker->node != clause.id()) return;
  paragraph(tr("{}, or press Esc.", editor_.picker->prompt), colour::kAccent);
}

void TriggerView::drawBlank(const std::string& name, const Clause& clause, const Phrase& phrase) {
  const Property& blank = *phrase.blank;
  const Value value = clause.get(blank);
  if (const auto* seconds = std::get_if<float>(&value)) {
    const auto typed = textField(name, phrase.words);
    if (!typed) return;
    const auto number =
        takeNumber(typed->substr(0, std::min(typed->find('s'), typed->find(tr("s")))));
    if (number && *number != *seconds) setLater(clause, blank.name, *number);
    return;
  }
  if (const auto* asset = std::get_if<AssetRef>(&value)) {
    if (const auto chosen = assets_.draw(name, asset->ref, assets::Kind::Unit))
      setLater(clause, blank.name, AssetRef{*chosen});
    return;
  }
  const bool picking = editor_.picker && editor_.picker->node == clause.id() &&
                       editor_.picker->property == blank.name;
  if (!beginDropDown(name, phrase.words,
                     picking               ? colour::kAccent
                     : phrase.lack.empty() ? colour::kText
                                           : colour::kWarning))
    return;
  if (!blank.hints.refersTo.empty()) drawNodeChoices(name, clause, blank);
  const auto* current = std::get_if<std::string>(&value);
  for (const std::string_view each : blank.hints.choices) {
    if (menuItem(text("{}/{}", name, each), "", tr(each), {},
                 current != nullptr && each == *current))
      setLater(clause, blank.name, std::string(each));
  }
  if (const auto* number = std::get_if<int>(&value)) {
    const Offer offer = blank.hints.offer(clause);
    if (offer.choices.empty()) label(tr("This mission has no messages.cfg."), colour::kDim);
    for (const auto& [each, words] : offer.choices) {
      if (menuItem(text("{}/{}", name, each), "", words.shown, {}, each == *number))
        setLater(clause, blank.name, each);
    }
  }
  ImGui::EndPopup();
}

void TriggerView::drawNodeChoices(const std::string& name, const Clause& clause,
                                  const Property& blank) {
  if (canBePicked(blank) &&
      menuItem(name + "/pick", icon::kMousePointerClick, tr("Pick in the Scene view"))) {
    pickForBlank(editor_, clause.id(), blank);
  }
  Offer offer = blank.hints.offer(clause);
  if (clause.pattern().contains("since"))
    offer.choices.insert(offer.choices.begin(), {0, translated("the start")});
  if (offer.choices.empty()) label(tr("The mission has none: see the Add menu."), colour::kDim);
  const Value value = clause.get(blank);
  for (const Offer::Choice& each : offer.choices) {
    const NodeRef node{static_cast<NodeId>(each.value)};
    const ScopedId id(node.id);
    const bool chosen = std::holds_alternative<ValueList>(value)
                            ? std::ranges::contains(clause.objects(), node)
                            : value == Value(node);
    if (!menuItem(text("{}/{}", name, each.label.name), "", each.label.shown, {}, chosen)) continue;
    editLater(clause, [&blank, node](Editor& editor, const Clause& found) {
      const bool wasPicking = std::exchange(editor.picker, std::nullopt).has_value();
      return fillBlank(editor, found, blank, node.id).transform([&] {
        if (wasPicking) pickForEmptyBlanks(editor, found.id());
      });
    });
  }
}

void TriggerView::drawAdding(const std::string& trigger, const Trigger& node,
                             const NodeType& type) {
  const std::string name = text("{}/add{}", trigger, type.name);
  const ImGuiID popup = ImGui::GetID(name.c_str());
  if (button(name, icon::kPlus, tr(type.name))) ImGui::OpenPopup(popup);
  if (!beginPopupBelow(popup)) return;
  for (std::size_t index = 0;
       const std::string_view kind : (*type.property("kind"))->hints.choices) {
    const char* words = &type == &Condition::nodeType() ? kConditions[index++] : kActions[index++];
    if (!menuItem(text("{}/{}", name, kind), "", tr(words))) continue;
    editLater(node, [&type, kind](Editor& editor, const Trigger& found) {
      editor.picker.reset();
      return addClause(editor, found, type, kind).transform([&](NodeId clause) {
        pickForEmptyBlanks(editor, clause);
      });
    });
  }
  ImGui::EndPopup();
}

}  // namespace hangar::ui
