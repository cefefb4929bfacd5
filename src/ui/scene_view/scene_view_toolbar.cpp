#include "ui/scene_view/scene_view_toolbar.hpp"

#include <algorithm>
#include <array>

#include <imgui_internal.h>

#include "editor/editor.hpp"
#include "editor/scene_view/tool_settings.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr const char* kStepsPopup = "snap steps";

struct Face {
  const char* glyph;
  std::string_view words;
};

/// A switch that shows which of its two states it is in, and is as wide in both.
void modeButton(Editor& editor, std::string_view commandId, Face off, Face on, bool labelled) {
  const Command& command = *editor.commands().find(commandId);
  const Face face = command.checked() ? on : off;
  const float width = labelled ? px(36) + std::max(textWidth(off.words), textWidth(on.words))
                               : ImGui::GetFrameHeight();
  const ScopedId id(commandId);
  if (ImGui::InvisibleButton("mode", {width, ImGui::GetFrameHeight()})) runLater(commandId);
  mark("button/" + command.id);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  drawPlate(min, max, ImGui::IsItemHovered() ? colour::kHover : colour::kRaised);
  drawCentred(min, {min.x + (labelled ? px(28) : width), max.y}, face.glyph,
              labelled ? colour::kDim : colour::kText);
  if (labelled) drawText(min + px(26, 0), max, face.words);
  tooltip(face.words, tr(command.help), command.shortcuts.front().label(editor.mac));
  ImGui::SameLine();
}

void divider() {
  const ImVec2 top = ImGui::GetCursorScreenPos() + px(3, 4);
  ImGui::GetWindowDrawList()->AddRectFilled(top, top + px(1, 16), colour::kHover);
  ImGui::Dummy(px(7, 1));
  ImGui::SameLine();
}

void stepField(std::string_view name, std::string_view words, float& step, float least,
               float most) {
  ImGui::AlignTextToFramePadding();
  label(words, colour::kDim);
  ImGui::SameLine(px(124));
  ImGui::SetNextItemWidth(px(64));
  if (const std::optional<float> typed = textField(name, formatNumber(step)).and_then(takeNumber)) {
    step = *typed > 0 ? std::clamp(*typed, least, most) : 0;
  }
}

/// Left out where there is little `room`: the View menu has the modes too.
void modeField(Editor& editor, float room) {
  if (room < px(64)) return;
  std::vector<const Command*> modes = commandsIn(editor.commands(), "View");
  std::erase_if(modes, [](const Command* command) { return command->section != "modes"; });
  const std::string_view current = tr(modes.at(std::to_underlying(editor.view().mode))->label);
  ImGui::SetNextItemWidth(std::min(textWidth(current) + px(32), room));
  if (beginDropDown("button/view-mode", current)) {
    drawMenuItems(editor, "View", {"modes"});
    ImGui::EndPopup();
  }
  ImGui::SameLine();
}

void splitButton(Editor& editor) {
  if (iconButton("button/view-split", icon::kGrid2x2, tr("One, two or four views")))
    ImGui::OpenPopup("split");
  if (beginPopupBelow(ImGui::GetID("split"))) {
    drawMenuItems(editor, "View", {"split"});
    ImGui::EndPopup();
  }
  ImGui::SameLine();
}

void stepsButton(ToolSettings::Steps& steps) {
  if (iconButton("button/snap-steps", icon::kChevronDown, tr("Snap steps")))
    ImGui::OpenPopup(kStepsPopup);
  ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x - px(24), ImGui::GetItemRectMax().y + px(6)});
  const auto style = ScopedStyle().set(ImGuiStyleVar_WindowPadding, px(10, 8));
  if (!ImGui::BeginPopup(kStepsPopup)) return;
  heading(tr("Snap steps"));
  stepField("snap/move", tr("Move, metres"), steps.move, 0.001F, 1000);
  stepField("snap/rotate", tr("Rotate, degrees"), steps.rotateDegrees, 0.1F, 180);
  stepField("snap/scale", tr("Scale, factor"), steps.scale, 0.01F, 10);
  ImGui::EndPopup();
}

}  // namespace

void drawSceneToolbar(Editor& editor, ToolSettings& settings) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetWindowWidth();

  ImGui::SetCursorScreenPos(min + px(10, 3));
  const bool roomy = width > px(540);
  modeButton(editor, "tool.centre", {icon::kCrosshair, tr("Pivot")},
             {icon::kLocateFixed, tr("Center")}, roomy);
  modeButton(editor, "tool.local", {icon::kGlobe, tr("Global")}, {icon::kAxis3d, tr("Local")},
             roomy);
  divider();
  commandButton(editor, "tool.snap");
  ImGui::SameLine(0, 0);
  stepsButton(settings.steps);
  ImGui::SameLine();
  commandButton(editor, "tool.drop");
  ImGui::SameLine();

  const bool namesLens = width > px(680);
  const float lensWidth =
      namesLens ? px(36) + textWidth(tr("Orthographic")) : ImGui::GetFrameHeight();
  const float rightWidth = 4 * (ImGui::GetFrameHeight() + px(4)) + lensWidth + px(6);
  modeField(editor, min.x + width - rightWidth - ImGui::GetCursorScreenPos().x - px(4));
  ImGui::SetCursorScreenPos(
      {std::max(ImGui::GetCursorScreenPos().x, min.x + width - rightWidth), min.y + px(3)});
  splitButton(editor);
  for (const std::string_view id : {"view.animate", "view.frame", "view.grid"}) {
    commandButton(editor, id);
    ImGui::SameLine();
  }
  modeButton(editor, "view.orthographic", {icon::kCone, tr("Perspective")},
             {icon::kSquare, tr("Orthographic")}, namesLens);
  ImGui::NewLine();
}

void drawToolStrip(Editor& editor, ImVec2 corner, float height) {
  constexpr std::array kTools{"tool.view",      "tool.move",    "tool.rotate", "tool.scale",
                              "tool.transform", "tool.vertex",  "tool.ruler",  "tool.sculpt",
                              "tool.paint",     "tool.scatter", "tool.place"};
  const float side = ImGui::GetFrameHeight() + 2 * px(2);
  const ImVec2 padding = px(3, 3);
  const auto style =
      ScopedStyle()
          .colour(ImGuiCol_ChildBg, faded(colour::kPanel, 0.94F))
          .set(ImGuiStyleVar_ChildRounding, px(7))
          .set(ImGuiStyleVar_WindowPadding, padding)
          .set(ImGuiStyleVar_FramePadding, ImGui::GetStyle().FramePadding + px(0, 2));
  // A low view leaves out the last tools. The Ground panel has them too.
  constexpr float kLeastTools = 7;
  const float count =
      std::clamp<float>(ImFloor((height - px(20)) / (side + px(2))), kLeastTools, kTools.size());
  const ImVec2 size = ImVec2(side, count * side + (count - 1) * px(2)) + padding * 2;
  if (size.y + px(16) > height) return;
  ImGui::SetCursorScreenPos(corner + px(8, 8));
  if (ImGui::BeginChild("tools", size, ImGuiChildFlags_AlwaysUseWindowPadding,
                        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
    const auto tight = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, px(2, 2));
    for (const std::string_view id : std::span(kTools).first(static_cast<std::size_t>(count)))
      commandButton(editor, id);
  }
  ImGui::EndChild();
}

}  // namespace hangar::ui
