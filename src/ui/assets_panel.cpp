#include "ui/assets_panel.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "editor/effect_commands.hpp"
#include "editor/operations.hpp"
#include "ui/gui.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::string_view kOpenFolder = "Open Folder…";

/// "Models".
std::string pluralOf(std::optional<assets::Kind> kind) {
  if (!kind) return "All kinds";
  if (kind == assets::Kind::Sky) return "Skies";
  std::string words = text("{}s", assets::nameOf(*kind));
  words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

bool hasOnlyTheDemo(const assets::Library& library) {
  // The list is sorted, so the demo's refs stand together.
  const auto& all = library.list();
  return all.empty() || (all.front().ref.starts_with(assets::kDemoMount) &&
                         all.back().ref.starts_with(assets::kDemoMount));
}

void drawInvitation() {
  const ImVec2 min = ImGui::GetWindowPos();
  ImGui::GetWindowDrawList()->AddRect(min, min + ImGui::GetWindowSize(), colour::kHover, px(6), 0,
                                      px(1));
  if (emptyState(icon::kFolderOpen, "Have the game?",
                 "Drop its folder anywhere on this page. Nothing is uploaded.", kOpenFolder)) {
    runLater("file.openFolder");
  }
}

}  // namespace

AssetsPanel::AssetsPanel(Editor& editor) : Panel("Assets", icon::kPackage), editor_(editor) {}

void AssetsPanel::draw() {
  const bool invites = hasOnlyTheDemo(editor_.engine().library()) &&
                       ImGui::GetWindowWidth() > px(560) && ImGui::GetWindowHeight() > px(120);
  ImGui::BeginChild("browser", {invites ? -px(226) : 0, 0});
  drawToolbar();
  drawRows();
  drawContextMenu();
  ImGui::EndChild();
  if (!invites) return;
  ImGui::SameLine(0, px(6));
  ImGui::BeginChild("invitation", {}, ImGuiChildFlags_None, ImGuiWindowFlags_NoScrollbar);
  drawInvitation();
  ImGui::EndChild();
}

void AssetsPanel::drawToolbar() {
  const bool plays = soundSelected();
  const float others = px(104) + buttonWidth(icon::kPlus, plays ? "Play" : "Add") +
                       ImGui::GetFrameHeight() + 3 * ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - others, px(60)));
  searchBox("assets/search", list_.search, "Search assets");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(104));
  drawKindFilter();
  ImGui::SameLine();
  if (plays) {
    if (button("assets/play", icon::kPlay, "Play")) playSelected();
    tooltip("Play the sound", "Or double-click it.");
  } else {
    ImGui::BeginDisabled(!canAddSelected());
    if (button("assets/add", icon::kPlus, "Add")) addSelected();
    ImGui::EndDisabled();
    tooltip("Add to the scene", "Or double-click it, or drag it into the Scene view.");
  }
  ImGui::SameLine();
  commandButton(editor_, "file.openFolder");
}

void AssetsPanel::drawKindFilter() {
  if (!beginDropDown("assets/kind", pluralOf(list_.kind))) return;
  const auto offer = [&](std::optional<assets::Kind> kind) {
    const std::size_t count = editor_.engine().library().list(kind).size();
    if (count == 0 && kind) return;
    if (menuItem("assets/kind/" + pluralOf(kind), kind ? iconOf(*kind) : "", pluralOf(kind),
                 std::to_string(count), kind == list_.kind)) {
      list_.kind = kind;
    }
  };
  offer(std::nullopt);
  for (std::size_t index = 0; index < assets::kKindCount; ++index)
    offer(static_cast<assets::Kind>(index));
  ImGui::EndPopup();
}

void AssetsPanel::drawRows() {
  const assets::Library& library = editor_.engine().library();
  const auto found = list_.in(library);
  if (found.empty()) {
    if (library.list().empty()) {
      emptyState(icon::kPackage, "No assets yet", "Drop the game's folder anywhere on this page.");
    } else {
      emptyState(icon::kSearchX, "Nothing matches", "Try fewer letters, or another kind.");
    }
    return;
  }

  const bool focused =
      ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
  const bool typing = typingIn("assets/search");
  const List list("rows");
  const bool arrows =
      ImGui::IsKeyPressed(ImGuiKey_UpArrow) || ImGui::IsKeyPressed(ImGuiKey_DownArrow);
  if (arrows && (focused || typing)) {
    std::size_t index = std::ranges::find(found, selected_, &assets::Listed::ref) - found.begin();
    moveWithArrows(index, found.size());
    selected_ = found[index]->ref;
    list.scrollTo(index);
  }
  bool adds = focused && ImGui::IsKeyPressed(ImGuiKey_Enter);
  list.rows(found.size(), [&](std::size_t index) { adds |= drawRow(*found[index]); });
  if (adds && canAddSelected()) addSelected();
  if (adds && soundSelected()) playSelected();
}

bool AssetsPanel::drawRow(const assets::Listed& asset) {
  Row line = row("assets/" + asset.ref, asset.ref == selected_);
  const bool asksForMenu = line.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (line.pressed || asksForMenu) selected_ = asset.ref;
  wantsMenu_ |= asksForMenu;
  assetDragSource(asset.ref);
  line.takeRight(sizeInWords(asset.size));
  describe(line, asset);
  return line.doubleClicked;
}

void AssetsPanel::drawContextMenu() {
  if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("context");
  if (!ImGui::BeginPopup("context")) return;
  ImGui::BeginDisabled(!canAddSelected());
  if (menuItem("assets/menu/add", icon::kPlus, "Add to the Scene")) addSelected();
  ImGui::EndDisabled();
  if (soundSelected() && menuItem("assets/menu/play", icon::kPlay, "Play")) playSelected();
  if (menuItem("assets/menu/copy", icon::kCopy, "Copy Ref")) copyText(editor_, selected_);
  ImGui::EndPopup();
}

bool AssetsPanel::canAddSelected() const {
  if (selected_.empty()) return false;
  const Result<assets::Listed> asset = editor_.engine().library().find(selected_);
  return asset && canAddAsset(asset->kind);
}

bool AssetsPanel::soundSelected() const {
  const Result<assets::Listed> asset = editor_.engine().library().find(selected_);
  return asset && asset->kind == assets::Kind::Sound;
}

void AssetsPanel::playSelected() {
  playSound(editor_, selected_,
            [&editor = editor_](const Result<>& played) { editor.report(played); });
}

void AssetsPanel::addSelected() { editor_.report(addAsset(editor_, selected_)); }

}  // namespace hangar::ui
