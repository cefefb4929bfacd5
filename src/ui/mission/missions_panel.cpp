#include "ui/mission/missions_panel.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "mission/editing/opening.hpp"
#include "mission/nodes/mission.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

MissionsPanel::MissionsPanel(Editor& editor)
    : Panel("Missions", icon::kFlag, "missions"), editor_(editor) {
  // The panel comes to the front when a drop brings more of the game's missions.
  editor.engine().assetsChanged.connect(*this, [this] {
    const auto count = std::ranges::count_if(
        editor_.engine().library().list(assets::Kind::Mission),
        [](const assets::Listed& listed) { return !listed.ref.starts_with(assets::kDemoMount); });
    if (count > std::exchange(missionCount_, count)) wanted.emit();
  });
}

std::string MissionsPanel::Entry::title() const {
  return assets::valueOf(mission) != nullptr ? mission->value->title : mapNameOf(ref);
}

void MissionsPanel::draw() {
  gather();
  const char* const open = tr("Open Game Folder…");
  ImGui::SetNextItemWidth(-textWidth(open) - px(48));
  searchBox("missions/search", search_);
  ImGui::SameLine();
  if (button("missions/open", icon::kFolderOpen, open)) runLater("file.openFolder");

  std::vector<const Entry*> shown;
  for (const Entry& entry : entries_) {
    if (matchesSearch(entry.title(), search_) || matchesSearch(entry.ref, search_)) {
      shown.push_back(&entry);
    }
  }
  if (shown.empty()) {
    emptyState(icon::kSearchX, translatable("No missions"),
               translatable("Drop the game's folder on the page to list its own."));
    return;
  }
  const List list("missions");
  list.rows(shown.size(), [&](std::size_t index) { drawRow(*shown[index]); });
}

void MissionsPanel::gather() {
  assets::Library& library = editor_.engine().library();
  if (std::exchange(libraryRevision_, library.revision()) == library.revision()) return;
  std::vector<Entry> entries;
  for (const assets::Listed& listed : library.list(assets::Kind::Mission)) {
    entries.push_back({listed.ref, library.mission(listed.ref)});
  }
  for (const assets::Listed& listed : library.list(assets::Kind::Map)) {
    entries.push_back({listed.ref, nullptr});
  }
  std::ranges::stable_partition(
      entries, [](const Entry& entry) { return !entry.ref.starts_with(assets::kDemoMount); });
  entries_ = std::move(entries);
}

void MissionsPanel::drawRow(const Entry& entry) {
  const Mission* open = Mission::of(editor_.scene());
  Row line = row("missions/" + entry.ref, open != nullptr && open->source() == entry.ref);
  if (line.clicked) {
    runLater([ref = entry.ref](Editor& editor) {
      openMission(editor, ref, [&editor](const Result<>& opened) { editor.report(opened); });
    });
  }
  const bool failed = entry.mission && entry.mission->state == assets::State::Failed;
  if (const assets::Mission* mission = assets::valueOf(entry.mission)) {
    line.takeRight(text("{}, {}", counted(mission->data.clans.size(), "clan"),
                        counted(mission->data.objects.size(), "object")));
  } else if (!entry.mission) {
    line.takeRight(tr("map"));
  }
  if (failed) {
    line.takeIcon(icon::kCircleAlert, colour::kError);
  } else {
    line.takeIcon(entry.mission ? icon::kFlag : icon::kMountain);
  }
  line.takeLeft(entry.title(), colour::kText, 0.6F);
  line.takeLeft(failed ? entry.mission->error.cause : entry.ref.substr(0, entry.ref.rfind('/')),
                colour::kDim);
}

}  // namespace hangar::ui
