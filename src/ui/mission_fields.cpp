#include "ui/mission_fields.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "editor/mission/mission_edits.hpp"
#include "editor/operations.hpp"
#include "parkan/assembly.hpp"
#include "ui/number_field.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {
namespace {

void fact(std::string_view name, std::string_view value, std::string_view help = {}) {
  fieldLabel(name, help);
  ImGui::AlignTextToFramePadding();
  label(value, colour::kDim);
}

template <class T>
std::size_t placeOf(const std::vector<const T*>& nodes, const T& node) {
  return std::ranges::find(nodes, &node) - nodes.begin();
}

}  // namespace

bool MissionFields::any() const {
  const NodeType& type = editor_.scene().node(editor_.selection().primary())->type();
  return &type == &MissionObject::nodeType() || &type == &Clan::nodeType() ||
         &type == &Region::nodeType();
}

void MissionFields::draw() {
  Scene& scene = editor_.scene();
  if (std::exchange(sceneRevision_, scene.revision()) != scene.revision()) {
    draft_ = draftMission(scene);
  }
  const Node& node = *scene.node(editor_.selection().primary());
  if (!draft_) {
    paragraph(draft_.error().message());
  } else if (const auto* object = node.as<MissionObject>()) {
    drawObject(*object, *draft_);
  } else if (const auto* clan = node.as<Clan>()) {
    drawRelations(*clan, *draft_);
  } else if (const auto* region = node.as<Region>()) {
    fact("Id", std::to_string(draft_->mission.regions[placeOf(draft_->regions, *region)].id),
         "What scripts know it by.");
    paragraph("Move its corners in the Scene view. Duplicate one to add another.");
  }
}

void MissionFields::endGesture() {
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    gesture_.commit();
  } else if (gesture_.active() && ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    gesture_.cancel();
    ImGui::ClearActiveID();
  }
}

void MissionFields::drawObject(const MissionObject& node, const MissionDraft& draft) {
  const parkan::MissionObject& object = draft.mission.objects[placeOf(draft.objects, node)];
  if (!object.isScenery()) {
    drawOwner(draft, object.owner);
    const std::string_view role = parkan::roleOf(node.role());
    if (!role.empty()) fact("Role", role);
    fact("Id", spellId(object.id), "What scripts know it by.");
  }
  if (const MissionObject* host = node.host()) {
    fact("Starts in", host->name(), "Moving it takes it out of the building.");
  }
  for (std::size_t index = 0; index < object.properties.size(); ++index) {
    if (isEditable(object.properties[index])) drawProperty(node, index);
  }
}

void MissionFields::drawOwner(const MissionDraft& draft, int owner) {
  std::vector<std::string> names;
  names.reserve(draft.clans.size());
  for (const Clan* clan : draft.clans) names.push_back(clan->name());
  fieldLabel("Owner", "The same as dragging it to another clan in the hierarchy.");
  const bool known = owner >= 0 && std::cmp_less(owner, names.size());
  if (const auto chosen = choice("inspector/owner", known ? names[owner] : "None", names)) {
    runLater([clan = draft.clans[*chosen]->id()](Editor& editor) {
      editor.report(moveSelection(editor, clan));
    });
  }
}

void MissionFields::drawProperty(const MissionObject& node, std::size_t index) {
  const parkan::ObjectProperty property = node.record().get().properties[index];
  const bool whole = property.type != parkan::ObjectProperty::Type::Float;
  const double value = valueOf(property);
  const ScopedId id(index);
  fieldLabel(property.name, property.name);
  const NumberInput input = numberField("inspector/" + property.name, static_cast<float>(value),
                                        {.step = whole || value > 10 ? 0.2F : 0.005F});
  if (!input.typed && !input.dragged) return;
  if (!gesture_.active()) {
    gesture_ = editor_.history().begin("Set " + property.name);
    dragStart_ = std::isfinite(value) ? value : 0;
  }
  const double wanted = input.typed ? *input.typed : dragStart_ + *input.dragged;
  for (const NodeId selected : editor_.selection().ids()) {
    const auto* object = editor_.scene().node(selected)->as<MissionObject>();
    if (object == nullptr) continue;
    // Names repeat, so the same place in the list comes first.
    const auto& list = object->record().get().properties;
    std::size_t own = index;
    if (own >= list.size() || list[own].name != property.name) {
      own = std::ranges::find(list, property.name, &parkan::ObjectProperty::name) - list.begin();
    }
    if (own < list.size()) editor_.report(setObjectProperty(gesture_, *object, own, wanted));
  }
}

void MissionFields::drawRelations(const Clan& clan, const MissionDraft& draft) {
  static const std::vector<std::string> kStances{"Hostile", "Neutral", "Allied"};
  const std::size_t number = placeOf(draft.clans, clan);
  fact("Number", std::to_string(number), "What scripts know it by. The player's clan is 0.");
  heading("Relations");
  for (const Clan* other : draft.clans) {
    if (other == &clan) continue;
    const ScopedId id(other->id());
    const auto stance =
        std::to_underlying(stanceTowards(draft.mission.clans[number], other->name()));
    fieldLabel(other->name());
    if (const auto chosen =
            choice("inspector/relation/" + other->name(),
                   stance < kStances.size() ? kStances[stance] : "Unknown", kStances)) {
      editor_.report(setStance(editor_, clan, *other, static_cast<parkan::Stance>(*chosen)));
    }
  }
}

}  // namespace hangar::ui
