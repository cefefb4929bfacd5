#include "ui/assets/assets_panel.hpp"

#include <algorithm>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"
#include "editor/assets/check_report.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kPictureSide = 64;
constexpr float kTileHeight = kPictureSide + 26;

/// In English, for use in marks.
std::string_view titleOf(std::optional<assets::Kind> kind) {
  return kind ? assets::typeOf(*kind).plural : translatable("All kinds");
}

/// Draws the "demo" badge over the top left corner of a picture.
void drawDemoBadge(ImVec2 corner) {
  const ImVec2 max = corner + ImVec2(textWidth(tr("demo")) + px(6), px(14));
  drawPlate(corner, max, faded(colour::kBackground, 0.75F));
  drawCentred(corner, max, tr("demo"), colour::kDim);
  mark("assets/demo", corner, max);
}

}  // namespace

AssetsPanel::AssetsPanel(Editor& editor, AssetFocus& focus)
    : Panel("Assets", icon::kPackage, "workbench#browsing"),
      editor_(editor),
      focus_(focus),
      shelves_(editor.engine().library()),
      thumbnails_(editor.engine()) {
  editor.project().imported.connect(*this, [this](const std::string& folder) {
    folders_.choose(folder);
    shelves_.chosen = Shelf::Project;
    shelves_.featured = folder;
    list_.search.clear();
    list_.kind.reset();
    wanted.emit();
  });
}

void AssetsPanel::draw() {
  if (raw_) folders_.follow(editor_.engine().library());
  const bool roomy = ImGui::GetWindowWidth() > px(720);
  if (roomy) {
    raw_ ? folders_.draw({px(150), 0}) : shelves_.draw({px(110), 0});
    ImGui::SameLine(0, px(6));
  }
  ImGui::BeginChild("browser");
  drawToolbar(!roomy);
  drawAssets();
  drawContextMenu();
  ImGui::EndChild();
}

void AssetsPanel::drawPlaces() {
  const std::string_view folder = folders_.chosen();
  const std::string_view shown = !raw_ ? shelves_.chosenName()
                                 : folder.empty()
                                     ? tr("Everything")
                                     : assets::leafOf(folder.substr(0, folder.size() - 1));
  ImGui::SetNextItemWidth(px(104));
  if (beginDropDown("assets/folder", shown)) {
    if (raw_ ? folders_.draw({px(220), 10 * List::rowHeight()})
             : shelves_.draw({px(140), 7 * List::rowHeight()})) {
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
}

void AssetsPanel::drawToolbar(bool withPlaces) {
  const std::string_view invitation = tr("Open Game Folder…");
  if (withPlaces) drawPlaces();
  const bool invites =
      !raw_ && !hasFilesOfTheGame(editor_.engine().library()) && ImGui::GetWindowWidth() > px(500);
  const Command* action = mainAction();
  const bool plays = action != nullptr && action->id == "asset.play";
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float others =
      (raw_ ? px(104) + gap : 0) + buttonWidth(icon::kPlus, plays ? tr("Play") : tr("Add")) +
      (invites ? buttonWidth(icon::kFolderOpen, invitation) : ImGui::GetFrameHeight()) +
      2 * ImGui::GetFrameHeight() + 4 * gap;
  ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - others, px(60)));
  searchBox("assets/search", list_.search, raw_ ? tr("Search raw entries") : tr("Search assets"));
  ImGui::SameLine();
  if (raw_) {
    ImGui::SetNextItemWidth(px(104));
    drawKindFilter();
    ImGui::SameLine();
  }
  ImGui::BeginDisabled(action == nullptr);
  if (plays ? button("assets/play", icon::kPlay, tr("Play"))
            : button("assets/add", icon::kPlus, tr("Add")))
    runLater(action->id);
  ImGui::EndDisabled();
  tooltip(plays ? tr("Play the sound") : tr("Add to the scene"),
          plays ? tr("Or double-click it.")
                : tr("Or double-click it, or drag it into the Scene view."));
  ImGui::SameLine();
  if (iconButton("assets/view", tiled_ ? icon::kList : icon::kLayoutGrid,
                 tiled_ ? tr("Show a list") : tr("Show thumbnails"))) {
    tiled_ = !tiled_;
  }
  ImGui::SameLine();
  if (iconButton("assets/raw", icon::kFolderTree,
                 raw_ ? tr("Back to what can be placed")
                      : tr("Raw entries: every file, model and texture"),
                 raw_)) {
    raw_ = !raw_;
  }
  ImGui::SameLine();
  if (!invites) return commandButton(editor_, "file.openFolder");
  if (button("assets/invitation", icon::kFolderOpen, invitation)) runLater("file.openFolder");
  tooltip(tr("Have Parkan: Iron Strategy?"),
          tr("Open its folder to edit its missions, or drop that or your own models on this page. "
             "Nothing is uploaded."));
}

void AssetsPanel::drawKindFilter() {
  if (!beginDropDown("assets/kind", tr(titleOf(list_.kind)))) return;
  const auto offer = [&](std::optional<assets::Kind> kind) {
    const std::size_t count = editor_.engine().library().list(kind).size();
    if (count == 0 && kind) return;
    if (menuItem(text("assets/kind/{}", titleOf(kind)), kind ? iconOf(*kind) : "",
                 tr(titleOf(kind)), std::to_string(count), kind == list_.kind)) {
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
  if (raw_ && std::exchange(list_.place, folders_.chosen()) != folders_.chosen() &&
      list_.place.ends_with(':')) {
    focus_.show(list_.place.substr(0, list_.place.size() - 1));
  }
  const Found found = raw_ ? list_.in(library) : shelves_.find(list_.search);
  if (found.empty()) return drawNothingFound();
  const auto titleAt = [&](std::size_t index) {
    return raw_ ? assets::leafOf(found[index]->ref) : shelves_.titles()[index];
  };

  const bool focused =
      ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows | ImGuiFocusedFlags_NoPopupHierarchy);
  const bool typing = typingIn("assets/search");
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  const auto columns =
      tiled_ ? static_cast<std::size_t>(std::max(room / px(kPictureSide + 32), 1.0F)) : 1;
  const List list("rows", {}, tiled_ ? px(kTileHeight) : List::rowHeight());
  if (focused || typing) moveSelection(found, columns, list);
  list.rows((found.size() + columns - 1) / columns, [&](std::size_t line) {
    if (!tiled_) return drawRow(*found[line], titleAt(line));
    for (std::size_t index = line * columns; index < std::min((line + 1) * columns, found.size());
         ++index) {
      if (index % columns != 0) ImGui::SameLine();
      const ScopedId id(index);
      drawTile(*found[index], titleAt(index), std::floor(room / static_cast<float>(columns)));
    }
  });
  if (const Command* action =
          focused && ImGui::IsKeyPressed(ImGuiKey_Enter) ? mainAction() : nullptr) {
    runLater(action->id);
  }
}

void AssetsPanel::drawNothingFound() {
  if (raw_) {
    emptyState(icon::kSearchX, translatable("Nothing matches"),
               translatable("Try fewer letters, or another kind or folder."));
  } else if (shelves_.chosen == Shelf::Project && list_.search.empty()) {
    emptyState(icon::kFolder, translatable("No files of your own yet"),
               translatable("Drop models, pictures or sounds on this page."));
  } else if (emptyState(icon::kSearchX, translatable("Nothing to place matches"),
                        translatable("Maps, models and textures are among the raw entries."),
                        translatable("Search Those"))) {
    raw_ = true;
    folders_.choose("");
  }
}

void AssetsPanel::moveSelection(Found found, std::size_t columns, const List& list) {
  const auto axis = [](ImGuiKey back, ImGuiKey on) {
    return int{ImGui::IsKeyPressed(on)} - int{ImGui::IsKeyPressed(back)};
  };
  // In the search box, the left and right keys move the caret.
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
  // Select on release, since a press may begin a drag to a field of the Inspector.
  if (item.clicked && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 1)
    focus_.show(asset.ref);
  if (const Command* action = item.doubleClicked ? mainAction() : nullptr) runLater(action->id);
  wantsMenu_ |= asksForMenu;
  assetDragSource(asset.ref);
}

void AssetsPanel::drawRow(const assets::Listed& asset, std::string_view title) {
  Row line = row("assets/" + asset.ref, asset.ref == focus_.ref);
  takeInput(asset, line);
  line.takeRight(sizeInWords(asset.size));
  describe(line, asset, title);
}

void AssetsPanel::drawTile(const assets::Listed& asset, std::string_view title, float width) {
  const Row tile = row("assets/" + asset.ref, asset.ref == focus_.ref, {width, px(kTileHeight)});
  takeInput(asset, tile);
  if (!draggedAsset()) tooltip(title, text("{}, {}", asset.ref, sizeInWords(asset.size)));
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
  if (assets::mountOf(asset.ref) == assets::kDemoMount) drawDemoBadge(min + px(2, 2));
  const float margin = std::max(std::floor((width - textWidth(title)) / 2), px(3));
  const bool modded = editor_.engine().library().mods().contains(assets::keyOf(asset.ref));
  drawText({tile.min.x + margin, max.y}, tile.max - px(2, 2), title,
           modded ? colour::kAccent : colour::kText);
}

void AssetsPanel::drawContextMenu() {
  if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("context");
  if (!ImGui::BeginPopup("context")) return;
  drawAssetMenu(editor_, "assets/menu");
  ImGui::EndPopup();
}

const Command* AssetsPanel::mainAction() const {
  for (const char* id : {"asset.play", "asset.add"}) {
    if (const Command* command = editor_.commands().find(id); command->isEnabled()) return command;
  }
  return nullptr;
}

}  // namespace hangar::ui
