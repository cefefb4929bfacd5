#include "ui/project/project_panel.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "editor/adding/adding.hpp"
#include "editor/project/own_files.hpp"
#include "editor/project/scene_list.hpp"
#include "ui/widgets/asset_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

using assets::kProjectMount;

constexpr std::uint64_t kOutdated = UINT64_MAX;

void drawHeading(std::string_view words) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, List::rowHeight()});
  const ScopedFont font(Weight::Semibold, kSmallTextSize);
  drawText(ImGui::GetItemRectMin() + px(4, 2), ImGui::GetItemRectMax(), words, colour::kDim);
}

}  // namespace

ProjectPanel::ProjectPanel(Editor& editor, AssetFocus& focus)
    : Panel("Project", icon::kFolder, "projects"), editor_(editor), focus_(focus) {
  editor.project().replaced.connect(*this, [this] { nameField_.end(); });
  focus.renameAsked.connect(*this, [this](const std::string& ref) {
    for (auto folder = assets::folderOf(ref); !folder.empty(); folder = assets::parentOf(folder)) {
      unfolded_.insert(assets::keyOf(folder));
    }
    revision_ = kOutdated;
    beginRename({.ref = ref});
    wanted.emit();
  });
}

void ProjectPanel::draw() {
  drawHeader();
  gatherFiles();
  std::vector<Item> items{{tr("Scenes")}};
  for (const project::SceneRecord& scene : editor_.project().project()->scenes) {
    items.push_back({scene.name.empty() ? translatable("Untitled") : scene.name, scene.id});
  }
  items.push_back({tr("Own files")});
  items.insert(items.end(), files_.begin(), files_.end());

  std::optional<std::size_t> renamed;
  if (nameField_.active()) {
    const auto found =
        std::ranges::find_if(items, [&](const Item& each) { return each.is(chosen_); });
    if (found != items.end()) renamed = found - items.begin();
    if (!renamed) nameField_.end();
  }
  {
    const List list("items");
    if (nameField_.starting()) list.scrollTo(*renamed);
    list.rows(items.size(), [&](std::size_t index) { drawItem(items[index]); }, renamed);
    if (files_.empty()) {
      ImGui::SetCursorPosX(px(4));
      paragraph(
          tr("Drop models (glTF, GLB, OBJ), pictures or sounds on the page, or a folder or a "
             "zip of them."));
    }
  }
  drawContextMenu();
}

void ProjectPanel::drawHeader() {
  const project::Project& project = *editor_.project().project();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto name = textField("project/name", project.title())) {
    runLater([name = *name](Editor& editor) { editor.report(renameProject(editor, name)); });
  }
  tooltip(tr("The project's name"));
  Flow flow;
  for (const std::string_view command :
       {"file.new", "file.openFiles", "file.openFolder", "file.save"}) {
    flow.makeRoom(ImGui::GetFrameHeight());
    const Command& run = *editor_.commands().find(command);
    if (iconButton(text("project/{}", command), icon::named(run.icon), tr(run.label)))
      runLater(command);
  }
}

void ProjectPanel::gatherFiles() {
  const assets::Library& library = editor_.engine().library();
  if (std::exchange(revision_, library.indexRevision()) == library.indexRevision()) return;
  files_.clear();
  std::set<std::string> folders;
  for (const auto& [key, file] : library.ownFiles()) {
    if (isSidecar(library.ownFiles(), file.ref)) continue;
    for (std::size_t start = kProjectMount.size(), depth = 0;; ++depth) {
      const std::size_t slash = key.find('/', start);
      const std::size_t end = slash == std::string::npos ? key.size() : slash + 1;
      if (slash == std::string::npos || folders.insert(key.substr(0, end)).second) {
        files_.push_back({.name = file.ref.substr(start, std::min(slash, end) - start),
                          .ref = file.ref.substr(0, end),
                          .depth = static_cast<int>(depth)});
      }
      if (slash == std::string::npos || !unfolded_.contains(key.substr(0, end))) break;
      start = end;
    }
  }
}

void ProjectPanel::drawItem(const Item& item) {
  if (item.isHeading()) return drawHeading(item.name);
  const bool isOpen = item.scene == editor_.project().project()->open;
  Row line = row(item.scene != 0 ? "project/scene/" + item.name : "project/" + item.ref,
                 item.scene != 0 ? isOpen : item.ref == focus_.ref);
  takeInput(item, line);

  line.min.x += px(10) * static_cast<float>(item.depth);
  if (item.scene != 0) {
    const bool isMission = !editor_.project().project()->scene(item.scene)->mission.empty();
    line.takeIcon(isMission ? icon::kFlag : icon::kListTree,
                  isOpen ? colour::kAccent : colour::kDim);
  } else if (item.ref.ends_with('/')) {
    line.takeIcon(unfolded_.contains(assets::keyOf(item.ref)) ? icon::kFolderOpen : icon::kFolder);
  } else {
    line.takeIcon(iconOf(editor_.engine().library().find(item.ref)->kind));
  }
  const bool untitled =
      item.scene != 0 && editor_.project().project()->scene(item.scene)->name.empty();
  const std::string shown = untitled ? tr("Untitled") : item.name;
  if (nameField_.active() && item.is(chosen_)) {
    if (auto name = nameField_.draw(line, shown)) rename(item, *std::move(name));
    return;
  }
  if (line.hovered) {
    const ImVec2 min(line.max.x - px(22), line.min.y);
    if (overlayButton("project/more", min, line.max)) {
      chosen_ = item;
      wantsMenu_ = true;
    }
    drawCentred(min, line.max, icon::kEllipsis,
                ImGui::IsItemHovered() ? colour::kText : colour::kDim);
    line.max.x = min.x;
  }
  line.takeLeft(shown);
}

void ProjectPanel::takeInput(const Item& item, const Row& line) {
  if (line.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
    chosen_ = item;
    wantsMenu_ = true;
  }
  if (item.scene != 0) {
    if (line.clicked && item.scene != editor_.project().project()->open)
      runLater([id = item.scene](Editor& editor) { editor.report(editor.project().goTo(id)); });
    if (line.doubleClicked) beginRename(item);
  } else if (item.ref.ends_with('/')) {
    if (!line.clicked) return;
    if (unfolded_.erase(assets::keyOf(item.ref)) == 0) unfolded_.insert(assets::keyOf(item.ref));
    revision_ = kOutdated;
    requestFrame();
  } else {
    if (line.clicked && ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 1)
      focus_.show(item.ref);
    if (line.doubleClicked && canAddAsset(editor_.engine().library().find(item.ref)->kind))
      runLater([ref = item.ref](Editor& editor) { editor.report(addAsset(editor, ref)); });
    assetDragSource(item.ref);
  }
}

void ProjectPanel::drawContextMenu() {
  if (std::exchange(wantsMenu_, false)) ImGui::OpenPopup("context");
  if (!ImGui::BeginPopup("context")) return;
  if (chosen_.scene == 0 && !chosen_.ref.ends_with('/')) {
    focus_.ref = chosen_.ref;
    drawAssetMenu(editor_, "project/menu");
    return ImGui::EndPopup();
  }
  // A scene or a folder.
  if (menuItem("project/menu/rename", icon::kPencil, tr("Rename")))
    runLater([this](Editor&) { beginRename(chosen_); });
  if (menuItem("project/menu/duplicate", icon::kCopyPlus, tr("Duplicate"))) {
    runLater([item = chosen_](Editor& editor) {
      editor.report(item.scene != 0 ? duplicateScene(editor, item.scene)
                                    : duplicateFile(editor, item.ref).transform([](auto&&) {}));
    });
  }
  if (menuItem("project/menu/delete", icon::kTrash2, tr("Delete"))) {
    runLater([item = chosen_](Editor& editor) {
      editor.report(item.scene != 0 ? deleteScene(editor, item.scene)
                                    : deleteFile(editor, item.ref));
    });
  }
  ImGui::EndPopup();
}

void ProjectPanel::beginRename(const Item& item) {
  chosen_ = item;
  nameField_.begin();
  editor_.engine().requestRender();
}

void ProjectPanel::rename(const Item& item, std::string name) {
  runLater([this, item, name = std::move(name)](Editor& editor) {
    if (item.scene != 0) {
      editor.report(renameScene(editor, item.scene, name));
      return;
    }
    editor.report(renameFile(editor, item.ref, name).transform([&](const std::string& ref) {
      if (focus_.ref == item.ref) focus_.ref = ref;
      if (unfolded_.contains(assets::keyOf(item.ref))) unfolded_.insert(assets::keyOf(ref));
    }));
  });
}

}  // namespace hangar::ui
