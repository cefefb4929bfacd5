#include "ui/assets/folder_tree.hpp"

#include <algorithm>
#include <map>

#include "assets/ref.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

void FolderTree::choose(std::string folder) {
  chosen_ = std::move(folder);
  for (std::string_view above = chosen_; !above.empty(); above = assets::parentOf(above)) {
    unfolded_.emplace(above);
  }
}

void FolderTree::follow(const assets::Library& library) {
  if (std::exchange(revision_, library.indexRevision()) == library.indexRevision()) return;
  std::map<std::string, std::string> prefixes;  // By key, so a folder precedes its contents.
  for (const assets::Listed& asset : library.list()) {
    if (assets::fileOf(asset.ref) != asset.ref) continue;
    if (asset.kind == assets::Kind::Archive)
      prefixes.try_emplace(assets::keyOf(asset.ref) + ':', asset.ref + ':');
    for (auto folder = assets::folderOf(asset.ref); !folder.empty();
         folder = assets::parentOf(folder)) {
      if (!prefixes.try_emplace(assets::keyOf(folder), folder).second) break;
    }
  }
  while (!chosen_.empty() && !prefixes.contains(assets::keyOf(chosen_)))
    chosen_.resize(assets::parentOf(chosen_).size());
  places_ = {{"", tr("Everything")}};
  for (const auto& [key, prefix] : prefixes) {
    const std::string_view path(prefix.data(), prefix.size() - 1);
    const int depth = 1 + static_cast<int>(std::ranges::count(path, '/'));
    places_.back().hasChildren = depth > places_.back().depth;
    places_.push_back({prefix, std::string(assets::leafOf(path)), depth});
  }
}

bool FolderTree::draw(Vec2 size) {
  std::vector<const Place*> shown;
  for (const Place& place : places_) {
    const bool below = !shown.empty() && place.depth > shown.back()->depth;
    if (!below || unfolded_.contains(shown.back()->prefix)) shown.push_back(&place);
  }

  bool done = false;
  const List list("folders", toIm(size));
  list.rows(shown.size(), [&](std::size_t index) {
    const Place& place = *shown[index];
    Row line = row("folders/" + place.prefix, place.prefix == chosen_);
    const bool open = unfolded_.contains(place.prefix);
    if (line.clicked) {
      // A second click collapses the folder.
      if (open && place.prefix == chosen_ && place.depth > 0) unfolded_.erase(place.prefix);
      if (!open) unfolded_.insert(place.prefix);
      chosen_ = place.prefix;
      done = !place.hasChildren || place.depth == 0;
    }
    line.min.x += px(10) * static_cast<float>(std::max(place.depth - 1, 0));
    line.takeIcon(place.depth == 0              ? icon::kLayers
                  : place.prefix.ends_with(':') ? icon::kArchive
                  : open && place.hasChildren   ? icon::kFolderOpen
                                                : icon::kFolder);
    line.takeLeft(place.name);
  });
  return done;
}

}  // namespace hangar::ui
