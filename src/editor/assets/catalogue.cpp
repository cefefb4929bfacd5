#include "editor/assets/catalogue.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "assets/ref.hpp"
#include "editor/adding/adding.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar {
namespace {

using assets::Kind;

/// The shelf that lists `asset`. None if the asset is only a part of another asset.
std::optional<Shelf> shelfOf(const assets::Library& library, const assets::Listed& asset) {
  if (assets::mountOf(asset.ref) == assets::kProjectMount) {
    return canAddAsset(asset.kind) ? std::optional(Shelf::Project) : std::nullopt;
  }
  if (asset.kind == Kind::Unit) return Shelf::Units;
  if (asset.kind == Kind::Effect || asset.kind == Kind::Explosion) return Shelf::Effects;
  if (asset.kind == Kind::Sound) return Shelf::Sounds;
  if (asset.kind != Kind::Prototype) return std::nullopt;
  const Result<assets::Mod> entry = library.blankMod(asset.ref);
  return entry && entry->type == parkan::kSceneryType ? std::optional(Shelf::Scenery)
                                                      : std::nullopt;
}

bool isModded(const assets::Library& library, const Catalogue::Entry& entry) {
  return library.mods().contains(assets::keyOf(entry.asset.ref));
}

/// Takes the entry's shelf and title from its assembly file. If the file is unreadable, the entry
/// stays among the units, under the file's name.
void describe(Catalogue::Entry& entry, Bytes file) {
  const Result<parkan::Assembly> assembly = parkan::readAssembly(file);
  if (!assembly) return;
  if (assembly->isBuilding()) entry.shelf = Shelf::Buildings;
  if (const std::string& title = assembly->components.front().title; !title.empty()) {
    entry.title = title;
  }
}

/// Adds the file name to duplicate titles: many units are named after the same chassis.
void disambiguateTitles(std::vector<Catalogue::Entry>& entries) {
  std::map<std::pair<std::string, std::string_view>, int> counts;
  for (const auto& entry : entries) ++counts[{entry.title, assets::mountOf(entry.asset.ref)}];
  for (auto& entry : entries) {
    const std::string_view file = nameFor(entry.asset);
    if (entry.title != file && counts[{entry.title, assets::mountOf(entry.asset.ref)}] > 1) {
      entry.title += text(": {}", file);
    }
  }
}

auto rankOf(const Catalogue::Entry& entry) {
  // On the project's shelf, sort by kind, so that models come before their textures.
  const Kind kind = entry.shelf == Shelf::Project ? entry.asset.kind : Kind::File;
  return std::tuple(assets::mountOf(entry.asset.ref) == assets::kDemoMount, entry.shelf, kind,
                    asciiLower(entry.title));
}

}  // namespace

std::span<const Catalogue::Entry> Catalogue::entries() {
  if (std::exchange(indexRevision_, library_.indexRevision()) != library_.indexRevision()) gather();
  if (gathering_ && gathering_->waiting == 0) {
    entries_ = std::move(std::exchange(gathering_, nullptr)->entries);
    for (const Entry& entry : entries_) {
      if (entry.asset.kind == Kind::Unit && !isModded(library_, entry))
        read_[entry.asset.ref] = entry;
    }
    disambiguateTitles(entries_);
    std::ranges::stable_sort(entries_, {}, rankOf);
    ++revision_;
  }
  return entries_;
}

void Catalogue::gather() {
  std::vector<assets::MountId> mounts;
  for (const assets::Mount& mount : library_.mounts()) mounts.push_back(mount.id);
  if (std::exchange(mounts_, mounts) != mounts) read_.clear();
  gathering_ = std::make_shared<Gathering>();
  for (const assets::Listed& asset : library_.list()) {
    if (const std::optional<Shelf> shelf = shelfOf(library_, asset)) {
      gathering_->entries.push_back({asset, *shelf, std::string(nameFor(asset))});
    }
  }
  for (Entry& entry : gathering_->entries) {
    if (entry.shelf != Shelf::Units) continue;
    if (const auto known = read_.find(entry.asset.ref);
        known != read_.end() && !isModded(library_, entry)) {
      entry = known->second;
      continue;
    }
    ++gathering_->waiting;
    library_.bytes(entry.asset.ref, [gathering = gathering_, &entry](const Result<Buffer>& file) {
      if (file) describe(entry, *file);
      --gathering->waiting;
    });
  }
}

}  // namespace hangar
