#include "ui/panels/hierarchy_panel.hpp"

#include <imgui_internal.h>

#include "editor/adding/adding.hpp"
#include "editor/document/operations.hpp"
#include "editor/editor.hpp"
#include "scene/nodes/spatial.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr const char* kNodesPayload = "nodes";
constexpr float kIndent = 14;
constexpr float kArrowWidth = 16;

/// A switch at the right end of a row, for a property that a node may have.
struct Switch {
  std::string_view property;
  const char* usual;
  const char* unusual;
  std::string_view leaveUsual;
  std::string_view restore;
};

constexpr std::array kSwitches{
    Switch{"visible", icon::kEye, icon::kEyeOff, translatable("Hide"), translatable("Show")},
    Switch{"locked", icon::kLockOpen, icon::kLock, translatable("Lock"), translatable("Unlock")},
};

std::string_view titleOf(const Node& node) {
  return node.name().empty() ? tr(node.type().name) : node.name();
}

/// However deep a row is, some of its name stays in sight.
float indentOf(int depth) {
  return std::min(static_cast<float>(depth) * px(kIndent),
                  ImFloor(ImGui::GetWindowWidth() * 0.55F));
}

/// Scrolls while something is held near the top or bottom of the window.
void scrollTowardsPointer() {
  constexpr float kMarginsPerSecond = 20;
  const float margin = List::rowHeight();
  const float y = ImGui::GetMousePos().y - ImGui::GetWindowPos().y;
  const float push =
      std::min(y - margin, 0.0F) + std::max(y - ImGui::GetWindowHeight() + margin, 0.0F);
  const float scroll = ImGui::GetScrollY();
  if ((push < 0 && scroll > 0) || (push > 0 && scroll < ImGui::GetScrollMaxY())) {
    ImGui::SetScrollY(scroll + ImTrunc(push * kMarginsPerSecond * ImGui::GetIO().DeltaTime));
    requestFrame();
  }
}

void drawDropMarker(const Outline::Drop& drop, std::size_t rowUnderPointer, ImVec2 origin) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float right = ImGui::GetCurrentWindowRead()->WorkRect.Max.x;
  const float y =
      origin.y + static_cast<float>(drop.gap.value_or(rowUnderPointer)) * List::rowHeight();
  if (!drop.gap) {
    list.AddRect({origin.x, y}, {right, y + List::rowHeight()}, colour::kAccent, px(4), 0, px(1));
    return;
  }
  const ImVec2 start(origin.x + indentOf(drop.depth) + px(kArrowWidth),
                     std::max(y, origin.y + px(1)));
  list.AddRectFilled(start - px(0, 1), {right, start.y + px(1)}, colour::kAccent);
  list.AddCircleFilled(start, px(3), colour::kAccent);
}

}  // namespace

HierarchyPanel::HierarchyPanel(Editor& editor)
    : Panel("Hierarchy", icon::kListTree, "workspace#hierarchy"),
      editor_(editor),
      outline_(editor) {
  editor.attached.connect(*this, [this] {
    renaming_ = 0;
    revealedRevision_ = editor_.selection().revision();  // Keep the rows expanded as they were.
  });
  editor.sceneOpened.connect(*this, [this] {
    outline_.search(search_ = "");
    revealedRevision_ = 0;
  });
}

void HierarchyPanel::rename(NodeId node) {
  outline_.reveal(node);
  if (!outline_.rowOf(node)) outline_.search(search_ = "");
  renaming_ = node;
  nameField_.begin();
}

void HierarchyPanel::draw() {
  drawToolbar();
  // A search must not hide what has just been selected elsewhere.
  const Selection& selection = editor_.selection();
  if (std::exchange(searchedRevision_, selection.revision()) != selection.revision() &&
      !search_.empty() && !selection.empty() && !outline_.rowOf(selection.primary())) {
    outline_.search(search_ = "");
  }
  if (!outline_.rows().empty()) {
    drawRows();
    if (const auto ref = acceptAsset()) editor_.report(addAsset(editor_, *ref));
  } else if (search_.empty()) {
    emptyState(icon::kListTree, translatable("The scene is empty"),
               translatable("Use the Add menu, or drag a model from Assets into the view."));
  } else {
    emptyState(icon::kSearchX, translatable("No such node"),
               translatable("No name, type or asset in the scene has that in it."));
  }
  drawContextMenu();
}

void HierarchyPanel::drawToolbar() {
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  const bool typing = typingIn("hierarchy.search");
  if (searchBox("hierarchy.search", search_, tr("Name, type, asset"))) {
    outline_.search(search_);
    if (search_.empty()) revealedRevision_ = 0;
  }
  if (typing) useKeysOfSearch();
  ImGui::SameLine();
  if (iconButton("hierarchy.add", icon::kPlus, tr("Add a node"))) ImGui::OpenPopup("add");
  if (beginPopupBelow(ImGui::GetID("add"))) {
    drawMenuItems(editor_, "Add");
    ImGui::EndPopup();
  }
}

void HierarchyPanel::useKeysOfSearch() {
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) outline_.stepAmongFound(1);
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) outline_.stepAmongFound(-1);
  if (!ImGui::IsKeyPressed(ImGuiKey_Enter) || search_.empty()) return;
  const std::optional<std::size_t> row = outline_.rowOf(editor_.selection().primary());
  if (!row || !outline_.rows()[*row].matches) outline_.stepAmongFound(1);
}

void HierarchyPanel::drawRows() {
  const bool focused =
      ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
  const List list("rows");
  if (focused && !ImGui::IsAnyItemActive()) useKeys();

  Selection& selection = editor_.selection();
  if (std::exchange(revealedRevision_, selection.revision()) != selection.revision()) {
    outline_.reveal(selection.primary());
    if (const auto index = outline_.rowOf(selection.primary())) list.scrollTo(*index);
  }
  const auto renamed = renaming_ != 0 ? outline_.rowOf(renaming_) : std::nullopt;
  if (renamed && nameField_.starting()) list.scrollTo(*renamed);
  if (!renamed) renaming_ = 0;

  const ImVec2 origin = ImGui::GetCursorScreenPos();
  // A row's action may change the list. The change shows in the next frame.
  list.rows(
      outline_.rows().size(),
      [&](std::size_t index) {
        if (index < outline_.rows().size()) drawRow(index, Outline::Row(outline_.rows()[index]));
      },
      renamed ? renamed : heldRow_);
  // Room to drop something after the last row, or to click on nothing.
  ImGui::InvisibleButton("rest",
                         {-FLT_MIN, std::max(ImGui::GetContentRegionAvail().y, List::rowHeight())},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  mark("hierarchy.rest");
  if (ImGui::IsItemActivated()) selection.set({});
  wantsMenu_ |= ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  dragNodes(origin);
}

void HierarchyPanel::useKeys() {
  const bool extend = ImGui::GetIO().KeyShift;
  const int page = std::max(static_cast<int>(ImGui::GetWindowHeight() / List::rowHeight()) - 1, 1);
  const auto all = static_cast<int>(outline_.rows().size());
  for (const auto& [key, count] : {std::pair{ImGuiKey_UpArrow, -1},
                                   {ImGuiKey_DownArrow, 1},
                                   {ImGuiKey_PageUp, -page},
                                   {ImGuiKey_PageDown, page},
                                   {ImGuiKey_Home, -all},
                                   {ImGuiKey_End, all}}) {
    if (ImGui::IsKeyPressed(key)) outline_.step(count, extend);
  }
  if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) outline_.stepOut();
  if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) outline_.stepIn();
}

void HierarchyPanel::drawRow(std::size_t index, const Outline::Row& entry) {
  const Node& node = *editor_.scene().node(entry.node);
  Row line = row(text("hierarchy/{}", node.name()), editor_.selection().contains(node.id()));
  select(index, node.id(), line);

  line.min.x += indentOf(entry.depth);
  drawArrow(node, entry, line);
  const auto* spatial = node.as<Spatial>();
  const float strength = entry.matches && (spatial == nullptr || spatial->shown()) ? 1 : 0.45F;
  const bool primary = node.id() == editor_.selection().primary();
  line.takeIcon(icon::named(node.type().icon),
                faded(primary ? colour::kAccent : colour::kDim, strength));
  if (node.id() == renaming_) return drawNameField(node, line);
  drawSwitches(node, line);
  line.takeLeft(titleOf(node), faded(colour::kText, strength));
}

void HierarchyPanel::select(std::size_t index, NodeId node, const Row& line) {
  Selection& selection = editor_.selection();
  const Modifiers modifiers{.shift = ImGui::GetIO().KeyShift, .control = ImGui::GetIO().KeyCtrl};
  const bool plain = modifiers == Modifiers{};
  const std::uint64_t before = selection.revision();
  if (line.pressed) {
    heldRow_ = index;
    pressed_ = plain && selection.contains(node) ? node : 0;
    if (pressed_ == 0) outline_.click(index, modifiers);
  }
  if (line.clicked && std::exchange(pressed_, 0) == node) outline_.click(index, {});
  if (line.doubleClicked && plain) rename(node);
  if (line.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
    if (!selection.contains(node)) outline_.click(index, {});
    wantsMenu_ = true;
  }
  // A row that was clicked is in sight, and the list must not move under the pointer.
  if (selection.revision() != before) revealedRevision_ = selection.revision();

  const auto style = ScopedStyle().set(ImGuiStyleVar_WindowPadding, px(9, 5));
  if (selection.contains(node) &&
      ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoHoldToOpenOthers)) {
    pressed_ = 0;
    ImGui::SetDragDropPayload(kNodesPayload, nullptr, 0);
    label(selection.ids().size() == 1 ? std::string(titleOf(*editor_.scene().node(node)))
                                      : counted(selection.ids().size(), "node"));
    setCursor("grabbing");
    ImGui::EndDragDropSource();
  }
}

void HierarchyPanel::drawArrow(const Node& node, const Outline::Row& entry, Row& line) {
  const ImVec2 min = line.min;
  line.min.x += px(kArrowWidth);
  if (!entry.hasChildren) return;
  const ImVec2 max(line.min.x + px(3), line.max.y);
  if (overlayButton(text("hierarchy/{}/expand", node.name()), min, max) && search_.empty()) {
    outline_.expand(node.id(), !entry.expanded, ImGui::GetIO().KeyAlt);
  }
  drawCentred(min, max, entry.expanded ? icon::kChevronDown : icon::kChevronRight,
              ImGui::IsItemHovered() ? colour::kText : colour::kDim);
}

void HierarchyPanel::drawSwitches(const Node& node, Row& line) {
  float right = line.max.x - px(2);
  for (const Switch& each : kSwitches) {
    const ImVec2 max(right, line.max.y);
    const ImVec2 min(right -= px(20), line.min.y);
    const Result<const Property*> property = node.type().property(each.property);
    if (!property) continue;
    const Value value = node.get(**property);
    const bool usual = value == (*property)->initial;

    if (overlayButton(text("hierarchy/{}/{}", node.name(), each.property), min, max)) {
      const NodeId id = node.id();
      const Selection& selection = editor_.selection();
      editor_.report(setProperty(editor_.document(),
                                 selection.contains(id) ? selection.ids() : std::span(&id, 1),
                                 each.property, !std::get<bool>(value)));
    }
    tooltip(tr(usual ? each.leaveUsual : each.restore), tr((*property)->hints.help));
    if (usual && !line.hovered && !ImGui::IsItemHovered()) continue;
    drawCentred(min, max, usual ? each.usual : each.unusual,
                ImGui::IsItemHovered() ? colour::kText : colour::kDim);
    line.max.x = min.x;
  }
}

void HierarchyPanel::drawNameField(const Node& node, const Row& line) {
  const NodeId id = node.id();
  if (const auto name = nameField_.draw(line, node.name())) {
    editor_.report(setProperty(editor_.document(), std::span(&id, 1), "name", *name));
  }
  if (!nameField_.active()) renaming_ = 0;
}

void HierarchyPanel::dragNodes(ImVec2 origin) {
  const ImGuiPayload* dragged = ImGui::GetDragDropPayload();
  if (dragged == nullptr || !dragged->IsDataType(kNodesPayload) ||
      !ImGui::BeginDragDropTargetCustom(ImGui::GetCurrentWindow()->InnerRect,
                                        ImGui::GetID("drop"))) {
    return;
  }
  const ImGuiPayload* payload =
      ImGui::AcceptDragDropPayload(kNodesPayload, ImGuiDragDropFlags_AcceptPeekOnly);
  const bool delivered = payload != nullptr && payload->IsDelivery();
  ImGui::EndDragDropTarget();
  scrollTowardsPointer();

  const ImVec2 offset = ImGui::GetMousePos() - origin;
  const float height = offset.y / List::rowHeight();
  const auto drop =
      outline_.dropAt(height, static_cast<int>((offset.x - px(kArrowWidth)) / px(kIndent)));
  if (!drop) return setCursor("no-drop");
  drawDropMarker(*drop, static_cast<std::size_t>(std::max(height, 0.0F)), origin);
  if (delivered && editor_.report(moveSelection(editor_.document(), drop->parent, drop->before))) {
    outline_.reveal(editor_.selection().primary());
  }
}

void HierarchyPanel::drawContextMenu() {
  if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("context");
  if (!ImGui::BeginPopup("context")) return;
  if (editor_.selection().empty()) {
    commandItem(editor_, *editor_.commands().find("edit.paste"));
    menuSeparator();
    drawMenuItems(editor_, "Add");
  } else {
    for (const char* id : {"game.destroy", "game.capture"}) {
      if (const Command& command = *editor_.commands().find(id); command.isEnabled())
        commandItem(editor_, command);
    }
    drawMenuItems(editor_, "Edit", {"clipboard", "nodes"});
  }
  ImGui::EndPopup();
}

}  // namespace hangar::ui
