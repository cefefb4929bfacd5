#include "assets/index.hpp"

#include <algorithm>
#include <utility>

#include "assets/ref.hpp"
#include "core/sorting.hpp"

namespace hangar::assets {

bool Index::add(std::shared_ptr<const File> file) {
  lists_.clear();
  const std::string key = keyOf(file->whole().listed.ref);
  const bool isNew = files_.insert_or_assign(key, std::move(file)).second;
  // A mod has the kind of what it replaces, and a stored one is here before its file.
  std::vector<Mod> own;
  for (const auto& [modded, mod] : mods_) {
    if (fileOf(modded) == key) own.push_back(mod);
  }
  for (const Mod& mod : own) exchange(mod.ref, mod);
  return !isNew;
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
  return std::unexpected(Error{Fault::Missing, "a mod has removed this entry", mod->ref});
}

Result<Source> Index::findDropped(std::string_view ref) const {
  const std::string_view path = fileOf(ref);
  if (path.empty()) return fail(Fault::Missing, "\"{}\" names no file", ref);
  const auto found = files_.find(keyOf(path));
  if (found == files_.end()) {
    const bool demo = keyOf(path).starts_with(kDemoMount);
    return std::unexpected(Error{
        Fault::Missing, demo ? "the demo pack has no such file" : "this file has not been dropped",
        std::string(path)});
  }
  const std::shared_ptr<const File>& file = found->second;
  if (path.size() == ref.size()) return Source(file, &file->whole());
  const Entry* entry = HANGAR_TRY(file->find(leafOf(ref)));
  return Source(file, entry);
}

Result<Source> Index::findNamedBy(std::string_view namer, std::string_view path) const {
  const Result<Source> exact = find(std::string(folderOf(namer)).append(path));
  if (exact) return exact;
  const std::string leaf = keyOf(path.substr(path.find_last_of("/\\") + 1));
  for (const auto& [key, file] : files_) {
    if (leafOf(key) == leaf) return find(key);
  }
  return find(beside(namer, leaf));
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
  sortBy(keyed, &std::pair<std::string, Listed>::first);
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
