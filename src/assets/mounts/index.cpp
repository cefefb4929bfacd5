#include "assets/mounts/index.hpp"

#include <algorithm>
#include <utility>

#include "assets/importers/format.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {

MountId Index::add(Mount mount, Files files) {
  using enum Mount::Role;
  const auto isCovered = [&](const auto& item) { return files.contains(item.first); };
  for (const Mount& earlier : mounts_) {
    Files& kept = mounted_[earlier.id];
    if (mount.role == Install && earlier.role == Overlay) std::erase_if(kept, isCovered);
    const bool again = earlier.name == mount.name && std::ranges::all_of(kept, isCovered);
    if (earlier.role == mount.role && (mount.role == Install || again)) kept.clear();
  }
  mount.id = ++lastId_;
  mounted_[mount.id] = std::move(files);
  const auto place = std::ranges::upper_bound(mounts_, mount.role, {}, &Mount::role);
  mounts_.insert(place, std::move(mount));
  gatherMounts();
  return lastId_;
}

void Index::remove(MountId id) {
  mounted_[id].clear();
  gatherMounts();
}

void Index::gatherMounts() {
  std::erase_if(mounted_, [](const auto& item) { return item.second.empty(); });
  std::erase_if(mounts_, [this](const Mount& mount) { return !mounted_.contains(mount.id); });
  std::erase_if(files_, [](const auto& item) { return !item.first.starts_with(kProjectMount); });
  for (Mount& mount : mounts_) {
    mount.files.clear();
    for (const auto& [key, file] : mounted_[mount.id]) {
      const Entry& whole = file->whole();
      mount.files.push_back({whole.listed.ref, whole.file, whole.listed.size});
      files_[key] = file;
    }
  }
  // A mod takes its kind and name from the entry that it replaces, whose file may have arrived
  // after the mod. Refresh the mods that no longer match.
  for (const auto& [key, mod] : Mods(mods_)) {
    const Result<Source> dropped = findDropped(key);
    const auto made = modded_.find(key);
    if (dropped && made != modded_.end() &&
        (made->second->name != (*dropped)->name ||
         made->second->listed.kind != (*dropped)->listed.kind)) {
      exchange(key, mod);
    }
  }
  forgetLists();
}

void Index::forgetLists() {
  lists_.clear();
  namesakes_.reset();
}

FileChanges Index::exchange(const FileChanges& changes) {
  forgetLists();
  FileChanges before;
  for (const auto& [key, file] : changes) {
    const auto old = ownFiles_.extract(key);
    before[key] = old ? std::optional(old.mapped()) : std::nullopt;
    files_.erase(key);
    if (!file) continue;
    ownFiles_.emplace(key, *file);
    const Format* format = formatOf(file->ref, {});
    const Kind otherwise = extensionOf(key) == ".dat" ? Kind::Unit : Kind::File;
    files_[key] = std::make_shared<const File>(*file, format != nullptr ? format->kind : otherwise);
  }
  return before;
}

std::optional<Mod> Index::exchange(std::string_view ref, std::optional<Mod> mod) {
  lists_.clear();
  const std::string key = keyOf(ref);
  const auto old = mods_.extract(key);
  modded_.erase(key);
  if (mod && mod->bytes) {
    const Result<Source> dropped = findDropped(ref);
    std::string name = dropped ? (*dropped)->name : std::string(leafOf(mod->ref));
    const Kind kind = dropped ? (*dropped)->listed.kind : kindOfEntry(mod->type, name);
    modded_[key] =
        std::make_shared<const Entry>(Entry{.listed = {mod->ref, kind, mod->bytes->size()},
                                            .name = std::move(name),
                                            .type = mod->type,
                                            .attributes = mod->attributes,
                                            .held = mod->bytes});
  }
  if (mod) mods_.emplace(key, *std::move(mod));
  return old ? std::optional(old.mapped()) : std::nullopt;
}

const Mod* Index::modAt(const std::string& key) const {
  const auto mod = mods_.find(key);
  if (mod == mods_.end()) return nullptr;
  const auto file = files_.find(std::string(fileOf(key)));
  if (file == files_.end() || file->second->rejected()) return nullptr;
  const std::uint64_t wanted = mod->second.archiveSize;
  return wanted == 0 || wanted == file->second->whole().listed.size ? &mod->second : nullptr;
}

Result<Source> Index::find(std::string_view ref) const {
  Result<Source> dropped = findDropped(ref);
  if (mods_.empty()) return dropped;
  const std::string key = keyOf(dropped ? (*dropped)->listed.ref : ref);
  const Mod* mod = modAt(key);
  if (mod == nullptr) return dropped;
  if (mod->bytes) return modded_.at(key);
  return std::unexpected(Error{Fault::Missing, tr("a mod has removed this entry"), mod->ref});
}

Result<Source> Index::findDropped(std::string_view ref) const {
  const std::string_view path = fileOf(ref);
  if (path.empty()) return fail(Fault::Missing, "\"{}\" names no file", ref);
  const auto found = files_.find(keyOf(path));
  if (found == files_.end()) {
    const std::string_view mount = mountOf(path);
    return std::unexpected(Error{Fault::Missing,
                                 mount == kDemoMount      ? tr("the demo pack has no such file")
                                 : mount == kProjectMount ? tr("the project has no such file")
                                                          : tr("this file has not been dropped"),
                                 std::string(path)});
  }
  const std::shared_ptr<const File>& file = found->second;
  if (path.size() == ref.size()) return Source(file, &file->whole());
  const Entry* entry = HANGAR_TRY(file->find(leafOf(ref)));
  return Source(file, entry);
}

Result<Source> Index::findNamedBy(std::string_view namer, std::string_view path) const {
  if (!namesakes_) {
    namesakes_.emplace();
    for (const auto& [key, file] : files_) {
      const auto own = ownFiles_.find(key);
      namesakes_->add(file->whole().listed, own != ownFiles_.end()
                                                ? std::span(own->second.formerRefs)
                                                : std::span<const std::string>());
    }
  }
  return find(namesakes_->find(namer, path));
}

const std::vector<Listed>& Index::list(std::optional<Kind> kind) const {
  const auto [list, fresh] = lists_.try_emplace(kind);
  if (!fresh) return list->second;

  std::vector<std::pair<std::string, Listed>> keyed;
  for (const auto& [path, file] : files_) {
    for (const Listed& item : file->contents()) {
      if (kind && item.kind != *kind) continue;
      if (std::string key = keyOf(item.ref); modAt(key) == nullptr) {
        keyed.emplace_back(std::move(key), item);
      }
    }
  }
  for (const auto& [key, entry] : modded_) {
    if (modAt(key) != nullptr && (!kind || entry->listed.kind == *kind)) {
      keyed.emplace_back(key, entry->listed);
    }
  }
  std::ranges::stable_sort(keyed, {}, &std::pair<std::string, Listed>::first);
  for (auto& [key, item] : keyed) list->second.push_back(std::move(item));
  return list->second;
}

std::vector<Error> Index::problems() const {
  std::vector<Error> problems;
  for (const auto& [path, file] : files_) {
    for (Error& problem : file->problems()) problems.push_back(std::move(problem));
  }
  return problems;
}

}  // namespace hangar::assets
