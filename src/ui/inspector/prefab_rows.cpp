#include "ui/inspector/prefab_rows.hpp"

#include "editor/inspecting/inspection.hpp"
#include "editor/prefabs/prefabs.hpp"
#include "editor/prefabs/saving.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

std::string wordsFor(const Override& change) {
  using Kind = Override::Kind;
  if (change.kind == Kind::Changed) return labelOf(*change.property);
  return change.kind == Kind::Moved   ? translatable("moved")
         : change.kind == Kind::Added ? translatable("added")
                                      : translatable("removed");
}

}  // namespace

void PrefabRows::draw(Editor& editor, const Node& selected) {
  const auto* own = selected.as<Prefab>();
  const Prefab* instance = own != nullptr && !own->isMaster() ? own : Prefab::around(selected);
  if (instance == nullptr || editor.engine().game().state() != GameState::Editing) return;
  const std::array<std::uint64_t, 3> now{instance->id(), editor.scene().revision(),
                                         editor.engine().library().revision()};
  if (std::exchange(revisions_, now) != now) {
    overrides_ = blueprintsOf(editor, instance->asset()).transform([&](const Blueprints& prefab) {
      return overridesOf(*instance, prefab);
    });
  }
  if (!section("inspector", "Overrides")) return;
  if (instance != own) paragraph(tr("It is part of the instance “{}”.", instance->name()));
  const bool differs = !overrides_ || !overrides_->empty();
  Flow flow;
  for (const auto& [id, words, wanted] :
       {std::tuple("prefab.edit", tr("Edit"), overrides_.has_value()),
        {"prefab.apply", tr("Apply"), differs},
        {"prefab.revert", tr("Revert"), overrides_ && differs},
        {"prefab.unpack", tr("Unpack"), true}}) {
    if (!wanted) continue;
    const Command& command = *editor.commands().find(id);
    flow.makeRoom(buttonWidth(icon::named(command.icon), words));
    if (button(text("button/{}", id), icon::named(command.icon), words)) runLater(id);
    tooltip(tr(command.label), tr(command.help));
  }
  if (!differs) paragraph(tr("It is as its prefab says."));
  if (!overrides_ || !differs) return;
  const List list("overrides", List::heightFor(overrides_->size()));
  list.rows(overrides_->size(), [&](std::size_t index) {
    const Override& change = (*overrides_)[index];
    const ScopedId id(index);
    const std::string name =
        text("override/{}/{}", change.name,
             change.property != nullptr ? std::string(change.property->name) : wordsFor(change));
    Row line = row(name, false);
    if (line.clicked && change.node != 0)
      runLater([node = change.node](Editor& target) { target.selection().set({node}); });
    if (rowButton(line, name + "/revert", icon::kRotateCcw, "")) {
      runLater([change, node = instance->id()](Editor& target) {
        target.report(revertInstance(target, node, change));
      });
    }
    line.takeLeft(change.name, colour::kText, 0.55F);
    line.takeLeft(tr(wordsFor(change)), colour::kAccent);
  });
}

}  // namespace hangar::ui
