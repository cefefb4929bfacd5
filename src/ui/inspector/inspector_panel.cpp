#include "ui/inspector/inspector_panel.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "editor/editor.hpp"
#include "scene/nodes/spatial.hpp"
#include "sim/behaviour.hpp"
#include "ui/gui/frame_state.hpp"
#include "ui/inspector/reset_button.hpp"
#include "ui/inspector/script_rows.hpp"
#include "ui/widgets/colour_field.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::string_view kMixed = "—";

/// Empty for the few rows that every node has.
std::string titleOf(const NodeType& section) {
  if (&section == &Node::nodeType() || &section == &SceneNode::nodeType() ||
      &section == &Behaviour::nodeType())
    return {};
  return &section == &Spatial::nodeType() ? translatable("Transform") : spelledOut(section.name);
}

/// The common sections come first, up to the transform, and then the most derived type.
std::vector<const NodeType*> sectionsOf(std::span<const Inspection::Field> fields) {
  std::vector<const NodeType*> sections;
  for (const Inspection::Field& field : fields) {
    if (!std::ranges::contains(sections, field.section)) sections.push_back(field.section);
  }
  const auto own = std::ranges::find_if(sections, [](const NodeType* section) {
    return section != &Spatial::nodeType() && !titleOf(*section).empty();
  });
  std::reverse(own, sections.end());
  return sections;
}

/// What is being typed or dragged in this window must not carry over to other nodes.
void abandonField() {
  ImGuiWindow* active = GImGui->ActiveIdWindow;
  if (active == nullptr || !ImGui::IsWindowChildOf(active, ImGui::GetCurrentWindow(), true)) return;
  ImGui::ClearActiveID();
  GImGui->InputTextDeactivatedState.ID = 0;
}

NumberLook lookOf(const Property& property) {
  if (std::holds_alternative<Quat>(property.initial)) return {.step = 0.5F, .unit = "°"};
  if (std::holds_alternative<int>(property.initial)) return {.step = 0.05F};
  if (!std::holds_alternative<float>(property.initial)) return {};
  const PropertyHints& hints = property.hints;
  if (hints.max - hints.min <= 1) return {.step = 0.005F, .range = Vec2(hints.min, hints.max)};
  // Scale the drag step to the default value.
  const float usual = std::abs(std::get<float>(property.initial));
  return {.step = usual >= 1000 ? 5 : usual > 0 && usual <= 1 ? 0.01F : 0.1F};
}

std::vector<std::string> targetNames(const RenderConfig& config) {
  std::vector<std::string> names{""};
  for (const TargetConfig& target : config.targets) names.push_back(target.name);
  for (const ViewportConfig& viewport : config.viewports) {
    if (!std::ranges::contains(names, viewport.target)) names.push_back(viewport.target);
  }
  return names;
}

std::optional<std::string> choose(const std::string& name,
                                  const std::optional<std::string_view>& current,
                                  const std::vector<std::string>& values, bool ownWords) {
  const auto labelFor = [&](std::string_view value) {
    return value.empty() ? translated("None")
           : ownWords    ? translated(spelledOut(value))
                         : verbatim(value);
  };
  std::vector<Label> labels(values.size());
  std::ranges::transform(values, labels.begin(), labelFor);
  const auto index = choice(name, current ? labelFor(*current) : verbatim(kMixed), labels);
  return index ? std::optional(values[*index]) : std::nullopt;
}

}  // namespace

InspectorPanel::InspectorPanel(Editor& editor, AssetFocus& focus, ExtraRows extraRows)
    : Panel("Inspector", icon::kSlidersHorizontal, "workspace#inspector"),
      editor_(editor),
      focus_(focus),
      inspection_(editor),
      assetField_(editor.engine()),
      extraRows_(extraRows) {}

void InspectorPanel::draw() {
  const std::span<const Field> fields = inspection_.fields();
  if (fields.empty()) {
    emptyState(icon::kMousePointerClick, translatable("Nothing selected"),
               translatable("Click something in the Scene view or the hierarchy to edit it here."));
  }
  const std::uint64_t revision = editor_.selection().revision();
  if (std::exchange(selectionRevision_, revision) != revision) abandonField();
  for (const NodeType* section : sectionsOf(fields)) drawSection(fields, *section);
  const Node* primary = editor_.scene().node(editor_.selection().primary());
  if (editor_.selection().ids().size() == 1 && primary->as<Script>() == nullptr) {
    drawScriptsOf(*primary);
    prefabRows_.draw(editor_, *primary);
  }
  finishOnRelease(inspection_.pending());
}

void InspectorPanel::drawScriptsOf(const Node& node) {
  constexpr std::size_t kMostScripts = 8;
  std::vector<const Script*> scripts;
  const auto offer = [&](const Node& each) {
    const auto* script = each.as<Script>();
    if (script != nullptr && !script->declared().empty() && scripts.size() < kMostScripts)
      scripts.push_back(script);
  };
  for (const NodePtr& child : node.children())
    node.as<Prefab>() != nullptr ? child->forEach(offer) : offer(*child);
  for (const Script* script : scripts) {
    const ScopedId id(script->id());
    if (section("inspector", script->name())) drawScriptProperties(*script, assetField_);
  }
}

void InspectorPanel::drawSection(std::span<const Field> fields, const NodeType& section) {
  const std::string title = titleOf(section);
  if (!title.empty() && !ui::section("inspector", title)) return;
  float& widest = FrameState::current().widestLabel;
  for (const Field& field : fields) {
    if (field.section == &section) widest = std::max(widest, textWidth(labelOf(*field.property)));
  }
  for (const Field& field : fields) {
    if (field.section != &section) continue;
    if (field.property->name == "name") {
      drawHeader(field);
      drawActions();
    } else {
      drawRow(field);
    }
  }
  const Node* primary = editor_.scene().node(editor_.selection().primary());
  if (extraRows_ != nullptr && primary != nullptr && &primary->type() == &section) {
    extraRows_(editor_, *primary);
  }
  widest = 0;
}

void InspectorPanel::drawHeader(const Field& nameField) {
  const Selection& selection = editor_.selection();
  const NodeType& type = editor_.scene().node(selection.primary())->type();
  const bool several = selection.ids().size() > 1;
  ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
  drawPlate(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), faded(colour::kAccent, 0.15F));
  drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
              several ? icon::kLayers : icon::named(type.icon), colour::kAccent);
  if (!several) tooltip(readable(type.name), tr(type.help));
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const ScopedFont font(Weight::Semibold);
  const auto typed =
      textField("inspector/name", nameField.mixed ? "" : std::get<std::string>(nameField.value),
                several ? counted(selection.ids().size(), "node") : tr("Name"));
  if (typed) inspection_.set(nameField, *typed);
}

void InspectorPanel::drawActions() {
  Flow flow;
  for (const Command& command : editor_.commands().all()) {
    if (!command.inInspector || !command.isEnabled()) continue;
    flow.makeRoom(buttonWidth(icon::named(command.icon), tr(command.label)));
    commandButton(editor_, command.id, true);
  }
}

void InspectorPanel::drawRow(const Field& field) {
  const Property& property = *field.property;
  const std::string name = text("inspector/{}", property.name);
  if (property.hints.meaning == Meaning::Code) return drawSource(name, field);
  if (!field.atDefault && resetButton(name)) inspection_.reset(field);
  fieldLabel(labelOf(property), tr(property.hints.help));
  ImGui::SetNextItemWidth(-px(kResetWidth + 2));
  drawEditor(name, field);
  if (field.asset) drawAssetStatus(name, *field.asset);
}

void InspectorPanel::drawSource(const std::string& name, const Field& field) {
  if (field.mixed) return paragraph(tr("The selected scripts have different sources."));
  if (button(name, icon::kFileCode, tr("Edit Script"))) {
    runLater([this](Editor& editor) { scriptAsked.emit({editor.selection().primary()}); });
  }
  const Node& primary = *editor_.scene().node(editor_.selection().primary());
  if (const auto* script = primary.as<Script>()) drawScriptProperties(*script, assetField_);
  // Show the script's first lines, to identify it.
  const ScopedFont font(Weight::Code, kSmallTextSize);
  std::string_view rest = std::get<std::string>(field.value);
  while (!rest.empty() && ImGui::GetContentRegionAvail().y >= ImGui::GetTextLineHeight()) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()});
    drawText(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), rest, colour::kDim);
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  }
}

void InspectorPanel::drawEditor(const std::string& name, const Field& field) {
  if (const auto* flag = std::get_if<bool>(&field.value)) {
    if (bool value = *flag; checkbox(name, value, field.mixed)) inspection_.set(field, value);
  } else if (field.property->hints.meaning == Meaning::Colour) {
    if (const auto chosen = colourField(name, field.parts, field.mixed))
      inspection_.set(field, *chosen);
  } else if (const auto* node = std::get_if<NodeRef>(&field.value)) {
    const auto chosen = offerField(
        name, field.mixed ? std::nullopt : std::optional(static_cast<int>(node->id)), field.offer);
    if (chosen) inspection_.set(field, NodeRef{static_cast<NodeId>(*chosen)});
  } else if (!field.offer.choices.empty() && field.partCount > 0) {
    const auto chosen = offerField(
        name, field.mixed ? std::nullopt : std::optional(std::get<int>(field.value)), field.offer);
    if (chosen) inspection_.set(field, *chosen);
  } else if (field.partCount > 0) {
    drawNumbers(name, field);
  } else {
    drawString(name, field);
  }
}

void InspectorPanel::drawNumbers(const std::string& name, const Field& field) {
  constexpr std::array kAxisColours{colour::kAxisX, colour::kAxisY, colour::kAxisZ};
  const bool single = field.partCount == 1;
  const float gap = px(3);
  const float pitch = (ImGui::CalcItemWidth() + gap) / static_cast<float>(field.partCount);
  const auto edge = [&](int part) { return ImFloor(pitch * static_cast<float>(part) + 0.5F); };
  NumberLook look = lookOf(*field.property);
  if (const Offer& offer = field.offer; offer.min < offer.max) {
    constexpr float kDragPixels = 200;
    look = {.step = (offer.max - offer.min) / kDragPixels, .range = Vec2(offer.min, offer.max)};
  }
  for (int part = 0; part < field.partCount; ++part) {
    if (part > 0) ImGui::SameLine(0, gap);
    look.mixed = field.mixedParts[part];
    if (!single) look.edge = kAxisColours[part];
    ImGui::SetNextItemWidth(edge(part + 1) - edge(part) - gap);
    const NumberInput input =
        numberField(single ? name : text("{}.{}", name, "xyz"[part]), field.parts[part], look);
    if (input.typed) inspection_.setPart(field, part, *input.typed);
    if (input.dragged) inspection_.offsetPart(field, part, *input.dragged);
  }
}

void InspectorPanel::drawString(const std::string& name, const Field& field) {
  const PropertyHints& hints = field.property->hints;
  std::optional<std::string_view> current;
  const auto* asset = std::get_if<AssetRef>(&field.value);
  if (!field.mixed) current = asset != nullptr ? asset->ref : std::get<std::string>(field.value);
  const std::string_view hint = field.mixed ? kMixed : "";

  std::optional<std::string> chosen;
  if (!hints.choices.empty()) {
    chosen = choose(name, current, {hints.choices.begin(), hints.choices.end()}, true);
  } else if (!field.offer.choices.empty()) {
    std::vector<std::string> labels;
    labels.reserve(field.offer.choices.size());
    for (const Offer::Choice& each : field.offer.choices) labels.push_back(each.label.name);
    chosen = choose(name, current, labels, false);
  } else if (hints.meaning == Meaning::Target) {
    chosen = choose(name, current, targetNames(editor_.scene().renderConfig()), false);
  } else if (asset != nullptr) {
    const bool leadsOn = current && !current->empty();
    if (leadsOn) ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - ImGui::GetFrameHeight());
    chosen = assetField_.draw(name, current, assets::kindNamed(hints.refersTo));
    if (leadsOn) {
      ImGui::SameLine(0, 0);
      if (iconButton(name + "/preview", icon::kScanEye,
                     tr("Preview it, with its models, materials and textures"))) {
        runLater([this, ref = asset->ref](Editor& editor) {
          focus_.show(ref);
          if (const Command* show = editor.commands().find("panel.preview"); !show->checked())
            editor.run(*show);
        });
      }
    }
  } else if (hints.meaning == Meaning::Paragraph) {
    chosen = paragraphField(name, current.value_or(""), hint);
  } else {
    chosen = textField(name, current.value_or(""), hint);
  }
  if (chosen) inspection_.set(field, *chosen);
}

}  // namespace hangar::ui
