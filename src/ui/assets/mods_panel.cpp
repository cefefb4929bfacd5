#include "ui/assets/mods_panel.hpp"

#include "assets/ref.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/assets/modding.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

ModsPanel::ModsPanel(Editor& editor, AssetFocus& focus)
    : Panel("Mods", icon::kFilePen, "workbench#mods"), editor_(editor), focus_(focus) {}

void ModsPanel::draw() {
  const assets::Mods& mods = editor_.engine().library().mods();
  if (mods.empty()) {
    emptyState(
        icon::kFilePen, translatable("Nothing is changed"),
        translatable(
            "Replace, edit or remove an asset in its preview, and save the archive here. The "
            "game's files are never written to."));
    return;
  }
  std::vector<std::pair<std::string, const assets::Mod*>> rows;
  std::string_view file;
  for (const auto& [key, mod] : mods) {
    if (std::exchange(file, assets::fileOf(key)) != assets::fileOf(key))
      rows.emplace_back(assets::fileOf(mod.ref), nullptr);
    if (file != key) rows.emplace_back(mod.ref, &mod);
  }
  const List list("mods");
  list.rows(rows.size(),
            [&](std::size_t index) { drawRow(rows[index].first, rows[index].second); });
}

void ModsPanel::drawRow(const std::string& ref, const assets::Mod* mod) {
  const assets::Library& library = editor_.engine().library();
  Row line = row("mods/" + ref, ref == focus_.ref);
  if (line.clicked) focus_.show(ref);
  if (rowButton(line, text("mods/{}/revert", ref), icon::kRotateCcw, tr("Revert"))) {
    runLater([ref](Editor& editor) { editor.report(revertMods(editor, ref)); });
  }
  if (mod != nullptr) {
    line.min.x += px(14);
    line.takeIcon(!mod->bytes               ? icon::kMinus
                  : library.wasDropped(ref) ? icon::kPencil
                                            : icon::kPlus,
                  colour::kAccent);
    line.takeLeft(assets::leafOf(ref));
    const Result<assets::Listed> file = library.find(assets::fileOf(ref));
    if (file && mod->archiveSize != 0 && mod->archiveSize != file->size)
      return line.takeLeft(tr("left out: it is for another version of the archive"),
                           colour::kWarning);
    return line.takeLeft(!mod->bytes               ? tr("removed")
                         : library.wasDropped(ref) ? tr("changed")
                                                   : tr("added"),
                         colour::kDim);
  }
  if (library.wasDropped(ref) &&
      rowButton(line, text("mods/{}/save", ref), icon::kDownload, tr("Save"))) {
    runLater([ref](Editor& editor) { downloadAsset(editor, ref); });
  }
  line.takeIcon(icon::kArchive);
  line.takeLeft(ref);
  if (!library.wasDropped(ref))
    line.takeLeft(tr("drop it again to use these changes"), colour::kWarning);
}

}  // namespace hangar::ui
