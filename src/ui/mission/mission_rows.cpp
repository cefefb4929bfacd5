#include "ui/mission/mission_rows.hpp"

#include "mission/editing/edits.hpp"
#include "mission/logic/sentence.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/objective.hpp"
#include "node/node_type.hpp"
#include "parkan/unit/assembly.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

void fact(std::string_view name, std::string_view value, std::string_view help = {}) {
  fieldLabel(name, help);
  ImGui::AlignTextToFramePadding();
  label(value, colour::kDim);
}

void drawObject(const MissionObject& object) {
  if (object.isScenery()) return;
  const std::string_view role = parkan::roleOf(object.role());
  if (!role.empty()) fact(tr("Role"), tr(role));
  fact(tr("Id"), spellId(object.logicalId()), tr("What scripts know it by."));
}

void drawClan(Editor& editor, const Clan& clan) {
  const std::array stances{translated("Hostile"), translated("Neutral"), translated("Allied")};
  fact(tr("Number"), std::to_string(clan.number()),
       tr("What scripts know it by. The player's clan is 0."));
  heading(tr("Relations"));
  for (const Clan* other : editor.scene().tree().listed<Clan>()) {
    if (other == &clan) continue;
    const ScopedId id(other->id());
    fieldLabel(other->name());
    const auto chosen =
        choice("inspector/relation/" + other->name(),
               stances[std::to_underlying(clan.stanceTowards(other->id()))], stances);
    if (chosen)
      editor.report(setStance(editor, clan, *other, static_cast<parkan::Stance>(*chosen)));
  }
}

}  // namespace

void drawMissionRows(Editor& editor, const Node& node) {
  if (const auto* object = node.as<MissionObject>()) {
    drawObject(*object);
  } else if (const auto* clan = node.as<Clan>()) {
    drawClan(editor, *clan);
  } else if (const auto* trigger = node.as<Trigger>()) {
    paragraph(sentenceOf(*trigger), colour::kText);
  } else if (const auto* clause = node.as<Clause>()) {
    paragraph(sentenceOf(*clause), colour::kText);
  } else if (node.as<Region>() != nullptr || node.as<Objective>() != nullptr) {
    paragraph(tr(node.type().help));
  }
}

}  // namespace hangar::ui
