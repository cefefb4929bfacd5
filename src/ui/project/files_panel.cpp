#include "ui/project/files_panel.hpp"

#include <algorithm>
#include <ranges>

#include "assets/ref.hpp"
#include "editor/project/own_files.hpp"
#include "ui/widgets/asset_list.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

using assets::Mount;

/// The topmost mount that has this file.
const Mount& ownerOf(const assets::Library& library, std::string_view ref) {
  const auto keyOfFile = [](const assets::DroppedFile& file) { return assets::keyOf(file.path); };
  return *std::ranges::find_if(std::views::reverse(library.mounts()), [&](const Mount& mount) {
    return std::ranges::binary_search(mount.files, assets::keyOf(ref), {}, keyOfFile);
  });
}

}  // namespace

FilesPanel::FilesPanel(Editor& editor, AssetFocus& focus)
    : Panel("Files", icon::kLayers, "assets#mounts"), editor_(editor), focus_(focus) {}

std::size_t FilesPanel::badge() const {
  return std::ranges::count_if(editor_.engine().library().mounts(),
                               [](const Mount& mount) { return mount.lacking > 0; });
}

void FilesPanel::draw() {
  if (button("files/folder", icon::kFolderOpen, tr("Add a Folder…"))) runLater("file.openFolder");
  ImGui::SameLine();
  if (button("files/files", icon::kFile, tr("Add Files…"))) runLater("file.openFiles");
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  label(tr("The upper copy of a file counts."), colour::kDim);

  std::vector<std::pair<const Mount*, const assets::DroppedFile*>> rows{{nullptr, nullptr}};
  for (const Mount& mount : std::views::reverse(editor_.engine().library().mounts())) {
    rows.emplace_back(&mount, nullptr);
    if (mount.id != unfolded_) continue;
    for (const assets::DroppedFile& file : mount.files) rows.emplace_back(&mount, &file);
  }
  const List list("mounts");
  list.rows(rows.size(), [&](std::size_t index) {
    const auto [mount, file] = rows[index];
    if (mount == nullptr) return drawProject();
    file != nullptr ? drawFile(*mount, *file) : drawMount(*mount);
  });
}

void FilesPanel::drawProject() {
  const assets::Library& library = editor_.engine().library();
  Row line = row("files/@project", false);
  if (!library.ownFiles().empty() &&
      rowButton(line, "files/@project/remove", icon::kTrash2, tr("Delete Own Files"))) {
    runLater([](Editor& editor) { editor.report(deleteFile(editor, assets::kProjectMount)); });
  }
  line.takeIcon(icon::kFolder, colour::kAccent);
  line.takeLeft(editor_.project().project()->title(), colour::kText, 0.5F);
  line.takeLeft(tr("the project: {}, {}", counted(library.ownFiles().size(), "own file"),
                   counted(library.mods().size(), "mod")),
                colour::kDim);
}

void FilesPanel::drawMount(const Mount& mount) {
  Row line = row("files/" + mount.name, false);
  if (line.clicked) {
    unfolded_ = unfolded_ == mount.id ? 0 : mount.id;
    requestFrame();
  }
  if (mount.role == Mount::Role::Demo) {
    line.takeRight(tr("built in"));
  } else if (rowButton(line, text("files/{}/remove", mount.name), icon::kX, tr("Remove"))) {
    runLater([id = mount.id](Editor& editor) { editor.engine().library().unmount(id); });
  }
  std::uint64_t size = 0;
  for (const assets::DroppedFile& file : mount.files) size += file.size;
  line.takeIcon(mount.id == unfolded_ ? icon::kChevronDown : icon::kChevronRight);
  line.takeLeft(mount.role == Mount::Role::Demo ? tr("Demo pack") : mount.name, colour::kText,
                0.5F);
  const std::string held = text("{}, {}", counted(mount.files.size(), "file"), sizeInWords(size));
  line.takeLeft(mount.role == Mount::Role::Install   ? tr("the game: {}", held)
                : mount.role == Mount::Role::Overlay ? tr("over the game: {}", held)
                                                     : held,
                colour::kDim);
  if (mount.lacking > 0) {
    line.takeLeft(
        tr("{} not stored; drop it again", counted(mount.lacking, "file was", "files were")),
        colour::kWarning);
  }
}

void FilesPanel::drawFile(const Mount& mount, const assets::DroppedFile& file) {
  const Mount& owner = ownerOf(editor_.engine().library(), file.path);
  const bool covered = owner.id != mount.id;
  Row line = row(text("files/{}/{}", mount.name, file.path), !covered && file.path == focus_.ref);
  if (line.clicked) focus_.show(file.path);
  line.min.x += px(24);
  line.takeRight(sizeInWords(file.size));
  line.takeLeft(file.path, covered ? colour::kDim : colour::kText);
  if (covered) line.takeLeft(tr("{} lies over it", owner.name), colour::kAccent);
}

}  // namespace hangar::ui
