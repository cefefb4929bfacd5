#include "ui/assets/assets_panel.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "editor/check_report.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kPictureSide = 64;
constexpr float kTileHeight = kPictureSide + 26;

std::string titleOf(std::optional<assets::Kind> kind) {
  return kind ? pluralOf(*kind) : "All kinds";
}

void drawInvitation() {
  const ImVec2 min = ImGui::GetWindowPos();
  ImGui::GetWindowDrawList()->AddRect(min, min + ImGui::GetWindowSize(), colour::kHover, px(6), 0,
                                      px(1));
  if (emptyState(icon::kFolderOpen, "Have the game?",
                 "Drop its folder on this page, or your own models. Nothing is uploaded.",
                 "Open Folder…")) {
    runLater("file.openFolder");
  }
}

}  // namespace

AssetsPanel::AssetsPanel(Editor& editor, AssetFocus& focus)
    : Panel("Assets", icon::kPackage),
      editor_(editor),
      focus_(focus),
      thumbnails_(editor.engine()) {
  editor.project().imported.connect(*this, [this](const std::string& folder) {
    folders_.choose(folder);
    list_.search.clear();
    list_.kind.reset();
    wanted.emit();
  });
}

void AssetsPanel::draw() {
  const assets::Library& library = editor_.engine().library();
  const bool invites = !hasFilesOfTheGame(library) && library.ownFiles().empty() &&
                       ImGui::GetWindowWidth() > px(680) && ImGui::GetWindowHeight() > px(120);
  folders_.follow(library);
  const bool hasTree = ImGui::GetWindowWidth() - (invites ? px(226) : 0) > px(680);
  if (hasTree) {
    folders_.draw({px(150), 0});
    ImGui::SameLine(0, px(6));
  }
  ImGui::BeginChild("browser", {invites ? -px(226) : 0, 0});
  drawToolbar(!hasTree);
  drawAssets();
  drawContextMenu();
  ImGui::EndChild();
  if (!invites) return;
  ImGui::SameLine(0, px(6));
  ImGui::BeginChild("invitation", {}, ImGuiChildFlags_None, ImGuiWindowFlags_NoScrollbar);
  drawInvitation();
  ImGui::EndChild();
}

void AssetsPanel::drawToolbar(bool withFolders) {
  if (withFolders) {
    const std::string_view chosen = folders_.chosen();
    ImGui::SetNextItemWidth(px(104));
    if (beginDropDown("assets/folder", chosen.empty()
                                           ? "Everything"
                                           : assets::leafOf(chosen.substr(0, chosen.size() - 1)))) {
      if (folders_.draw({px(220), 10 * List::rowHeight()})) ImGui::CloseCurrentPopup();
      ImGui::EndPopup();
    }
    ImGui::SameLine();
  }
  const std::optional<AssetAction> action = mainAction();
  const bool plays = action && action->id == "play";
  const float others = px(104) + buttonWidth(icon::kPlus, plays ? "Play" : "Add") +
                       2 * ImGui::GetFrameHeight() + 4 * ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - others, px(60)));
  searchBox("assets/search", list_.search, "Search assets");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(104));
  drawKindFilter();
  ImGui::SameLine();
  ImGui::BeginDisabled(!action);
  if (plays ? button("assets/play", icon::kPlay, "Play") : button("assets/add", icon::kPlus, "Add"))
    runLater(action->run);
  ImGui::EndDisabled();
  tooltip(plays ? "Play the sound" : "Add to the scene",
          plays ? "Or double-click it." : "Or double-click it, or drag it into the Scene view.");
  ImGui::SameLine();
  if (iconButton("assets/view", tiled_ ? icon::kList : icon::kLayoutGrid,
                 tiled_ ? "Show a list" : "Show thumbnails")) {
    tiled_ = !tiled_;
  }
  ImGui::SameLine();
  commandButton(editor_, "file.openFolder");
}

void AssetsPanel::drawKindFilter() {
  if (!beginDropDown("assets/kind", titleOf(list_.kind))) return;
  const auto offer = [&](std::optional<assets::Kind> kind) {
    const std::size_t count = editor_.engine().library().list(kind).size();
    if (count == 0 && kind) return;
    if (menuItem("assets/kind/" + titleOf(kind), kind ? iconOf(*kind) : "", titleOf(kind),
                 std::to_string(count), kind == list_.kind)) {
      list_.kind = kind;
    }
  };
  offer(std::nullopt);
  for (std::size_t index = 0; index < assets::kKindCount; ++index)
    offer(static_cast<assets::Kind>(index));
  ImGui::EndPopup();
}

void AssetsPanel::drawAssets() {
  const assets::Library& library = editor_.engine().library();
  // Choosing an archive shows it too, since that is where an entry is added and where it is saved.
  if (std::exchange(list_.place, folders_.chosen()) != folders_.chosen() &&
      list_.place.ends_with(':')) {
    focus_.show(list_.place.substr(0, list_.place.size() - 1));
  }
  const Found found = list_.in(library);
  if (found.empty()) {
    if (library.list().empty()) {
      emptyState(icon::kPackage, "No assets yet", "Drop the game's folder anywhere on this page.");
    } else {
      emptyState(icon::kSearchX, "Nothing matches",
                 "Try fewer letters, or another kind or folder.");
    }
    return;
  }

  const bool focused =
      ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
  const bool typing = typingIn("assets/search");
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  const auto columns =
      tiled_ ? static_cast<std::size_t>(std::max(room / px(kPictureSide + 20), 1.0F)) : 1;
  const List list("rows", {}, tiled_ ? px(kTileHeight) : List::rowHeight());
  if (focused || typing) moveSelection(found, columns, list);
  list.rows((found.size() + columns - 1) / columns, [&](std::size_t line) {
    if (!tiled_) return drawRow(*found[line]);
    for (std::size_t index = line * columns; index < std::min((line + 1) * columns, found.size());
         ++index) {
      if (index % columns != 0) ImGui::SameLine();
      const ScopedId id(index);
      drawTile(*found[index], std::floor(room / static_cast<float>(columns)));
    }
  });
  if (const auto action =
          focused && ImGui::IsKeyPressed(ImGuiKey_Enter) ? mainAction() : std::nullopt) {
    runLater(action->run);
  }
}

void AssetsPanel::moveSelection(Found found, std::size_t columns, const List& list) {
  const auto axis = [](ImGuiKey back, ImGuiKey on) {
    return int{ImGui::IsKeyPressed(on)} - int{ImGui::IsKeyPressed(back)};
  };
  // In the search box, left and right are the caret's.
  const int across = ImGui::IsAnyItemActive() ? 0 : axis(ImGuiKey_LeftArrow, ImGuiKey_RightArrow);
  const auto step =
      across + axis(ImGuiKey_UpArrow, ImGuiKey_DownArrow) * static_cast<std::ptrdiff_t>(columns);
  if (step == 0) return;
  const auto current = std::ranges::find(found, focus_.ref, &assets::Listed::ref);
  const std::ptrdiff_t index =
      current == found.end()
          ? 0
          : std::clamp<std::ptrdiff_t>(current - found.begin() + step, 0, std::ssize(found) - 1);
  focus_.show(found[index]->ref);
  list.scrollTo(index / columns);
}

void AssetsPanel::takeInput(const assets::Listed& asset, const Row& item) {
  const bool asksForMenu = item.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (item.pressed || asksForMenu) focus_.ref = asset.ref;
  // Not on the press, which may begin a drag to a field of the inspector.
  if (item.clicked && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 1)
    focus_.show(asset.ref);
  if (const auto action = item.doubleClicked ? mainAction() : std::nullopt) runLater(action->run);
  wantsMenu_ |= asksForMenu;
  assetDragSource(asset.ref);
}

void AssetsPanel::drawRow(const assets::Listed& asset) {
  Row line = row("assets/" + asset.ref, asset.ref == focus_.ref);
  takeInput(asset, line);
  line.takeRight(sizeInWords(asset.size));
  describe(line, asset);
}

void AssetsPanel::drawTile(const assets::Listed& asset, float width) {
  const Row tile = row("assets/" + asset.ref, asset.ref == focus_.ref, {width, px(kTileHeight)});
  takeInput(asset, tile);
  if (!draggedAsset())
    tooltip(assets::leafOf(asset.ref), text("{}, {}", asset.ref, sizeInWords(asset.size)));
  const float side = px(kPictureSide);
  const ImVec2 min(std::floor((tile.min.x + tile.max.x - side) / 2), tile.min.y + px(4));
  const ImVec2 max = min + ImVec2(side, side);
  if (auto picture = thumbnails_.of(asset, static_cast<int>(side))) {
    drawPicture(std::move(picture), min, max);
    mark("thumbnail/" + asset.ref, min, max);
  } else {
    drawPlate(min, max, faded(colour::kText, 0.045F));
    const ScopedFont font(Weight::Regular, 22);
    drawCentred(min, max, iconOf(asset.kind), colour::kDim);
  }
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  const std::string_view name = assets::leafOf(asset.ref);
  const float margin = std::max(std::floor((width - textWidth(name)) / 2), px(3));
  const bool modded = editor_.engine().library().mods().contains(assets::keyOf(asset.ref));
  drawText({tile.min.x + margin, max.y}, tile.max - px(2, 2), name,
           modded ? colour::kAccent : colour::kText);
}

void AssetsPanel::drawContextMenu() {
  if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("context");
  if (!ImGui::BeginPopup("context")) return;
  const assets::Library& library = editor_.engine().library();
  if (const Result<assets::Listed> asset = library.find(focus_.ref)) {
    for (const AssetAction& action : actionsFor(library, *asset, focus_)) {
      if (menuItem(text("assets/menu/{}", action.id), action.glyph, action.label))
        runLater(action.run);
    }
  }
  ImGui::EndPopup();
}

std::optional<AssetAction> AssetsPanel::mainAction() const {
  const assets::Library& library = editor_.engine().library();
  const Result<assets::Listed> asset = library.find(focus_.ref);
  if (!asset) return std::nullopt;
  const AssetAction first = actionsFor(library, *asset, focus_).front();
  return first.id == "add" || first.id == "play" ? std::optional(first) : std::nullopt;
}

}  // namespace hangar::ui
