#include "project/storage/kept_mounts.hpp"

#include <algorithm>
#include <random>

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "project/content.hpp"
#include "project/fields.hpp"

namespace hangar::project {
namespace {

using assets::Mount;

/// The key prefix of each mount's file list in the text store, and of its folder in the file store.
constexpr std::string_view kMounts = "mount/";

std::string listKey(std::string_view id) { return text("{}{}", kMounts, id); }
std::string folderKey(std::string_view id) { return text("{}{}/", kMounts, id); }
std::string fileKey(std::string_view id, std::string_view ref) {
  return folderKey(id) + assets::keyOf(ref);
}

/// Programs, installers, videos and music are large, and nothing shows or plays them.
bool isWorthKeeping(const assets::DroppedFile& file) {
  constexpr std::string_view kUnused =
      ".exe .dll .ocx .sys .msi .cab .iso .avi .bik .smk .mpg .mpeg .mp4 .wmv .mp3 .ogg .wma "
      ".flac ";
  const std::string extension = assets::extensionOf(file.path);
  return (extension.empty() || !kUnused.contains(extension + ' ')) &&
         !("/" + assets::keyOf(file.path)).contains("/music/");
}

/// The id for a mount from version 1 storage. It sorts before all other ids, and is the same at
/// each start until the mount is fully copied.
std::string legacyMountId(const Mount& mount) {
  std::string listing;
  for (const assets::DroppedFile& file : mount.files)
    listing += text("{} {}\n", file.path, file.size);
  return "0-" + hashOf(bytesOf(listing));
}

}  // namespace

Later<assets::MountId> KeptMounts::mount(Mount mount) {
  return Later<assets::MountId>::from([&](const auto& done) {
    library_.mount(std::move(mount), [done](const assets::Report& report) { done(report.mount); });
  });
}

Later<Result<std::vector<Error>>> KeptMounts::restore(std::optional<Mount> old) {
  // Read the files before the lists, so that a file that another tab is adding is already in a
  // list.
  const Result<Store::Files> files = co_await store_.openFiles({std::string(kMounts)});
  if (!files) co_return std::unexpected(files.error());
  const Result<Store::Texts> lists = co_await store_.read({std::string(kMounts)});
  if (!lists) co_return std::unexpected(lists.error());
  std::map<std::string, assets::DroppedFile> unclaimed;
  for (const assets::DroppedFile& file : *files) unclaimed.emplace(file.path, file);

  restoring_ = true;
  const std::string oldId = old ? legacyMountId(*old) : "";
  if (old) {
    old_ = co_await mount(*old);
    kept_[*old_] = {oldId};
    std::erase_if(unclaimed,
                  [&](const auto& item) { return item.first.starts_with(folderKey(oldId)); });
  }
  std::vector<Error> problems;
  for (const auto& [key, words] : *lists) {
    Kept kept{.id = key.substr(kMounts.size()), .copied = true};
    if (kept.id == oldId) continue;
    const Json list = parseJson(words).value_or(Json());
    Mount restored{.role = flagIn(list, "install") ? Mount::Role::Install : Mount::Role::Overlay,
                   .name = textIn(list, "name"),
                   .lacking = static_cast<std::size_t>(countIn(list, "lacking"))};
    for (const Json& ref : listIn(list, "files")) {
      const std::string path = ref.is_string() ? ref.get<std::string>() : "";
      kept.keys.insert(fileKey(kept.id, path));
      const auto found = unclaimed.extract(fileKey(kept.id, path));
      if (found) restored.files.push_back({path, found.mapped().id, found.mapped().size});
      if (!found) ++restored.lacking;
    }
    if (restored.lacking > 0) {
      const bool busy = (co_await store_.held({key})).contains(key);
      const std::string all = counted(restored.lacking + restored.files.size(), "file");
      problems.push_back(
          {Fault::Missing,
           busy ? tr("{} of its {} are still being stored by another tab; reload when it is done",
                     restored.lacking, all)
                : tr("{} of its {} did not get stored; drop it again", restored.lacking, all),
           restored.name});
      if (busy && restored.files.empty()) continue;
    }
    kept.files = restored.files.size();
    const assets::MountId id = co_await mount(std::move(restored));
    // A mount with no files was not mounted. It gets an unused id, so that it is erased like any
    // removed mount.
    kept_[id != 0 ? id : ~static_cast<assets::MountId>(kept_.size())] = std::move(kept);
  }
  restoring_ = false;

  Store::Keys orphans;
  for (const auto& [key, file] : unclaimed) orphans.push_back(key);
  if (!orphans.empty()) store_.eraseFiles(std::move(orphans));
  co_return problems;
}

void KeptMounts::follow() {
  if (!working_ && !restoring_) work();
}

Later<bool> KeptMounts::work() {
  working_ = true;
  Result<bool> more = true;
  while (more && *more) more = co_await step();
  working_ = false;
  filesToGo_ = 0;
  error_ = more ? std::nullopt : std::optional(more.error());
  listener_.progressed();
  co_return more.has_value();
}

bool KeptMounts::isMounted(assets::MountId id) const {
  return std::ranges::contains(library_.mounts(), id, &Mount::id);
}

Later<Result<bool>> KeptMounts::step() {
  const auto done = [](const Result<>& outcome) { return outcome.transform([] { return true; }); };
  for (const auto& [id, kept] : kept_) {
    if (isMounted(id)) continue;
    const Result<bool> unlisted = co_await store_.write({.erase = {listKey(kept.id)}});
    if (!unlisted) co_return unlisted;
    const std::string folder = folderKey(kept_.extract(id).mapped().id);
    co_return done(co_await store_.eraseFiles({folder}));
  }
  if (old_ && (!isMounted(*old_) || kept_[*old_].copied)) {
    old_.reset();
    co_return done(co_await store_.eraseVersion1(Store::Version1::GameFiles));
  }
  // Write all the lists before any files, so that a mount still waiting to be copied is not lost
  // silently.
  for (const Mount& mount : library_.mounts()) {
    if (mount.role == Mount::Role::Demo) continue;
    const auto kept = kept_.find(mount.id);
    if (kept == kept_.end() || kept->second.files != mount.files.size())
      co_return done(co_await writeList(mount));
  }
  for (const Mount& mount : library_.mounts()) {
    if (mount.role != Mount::Role::Demo && !kept_[mount.id].copied)
      co_return done(co_await copyFiles(mount));
  }
  co_return false;
}

Later<Result<>> KeptMounts::writeList(Mount mount) {
  if (!kept_.contains(mount.id)) {
    // Ids sort in the order of the drops.
    lastOrder_ = std::max(lastOrder_ + 1, store_.now());
    kept_[mount.id] = {text("{:015}-{:08x}", lastOrder_, std::random_device()())};
  }
  Kept& kept = kept_[mount.id];
  Json list = Json::object();
  list["name"] = mount.name;
  list["install"] = mount.role == Mount::Role::Install;
  Json& refs = list["files"] = Json::array();
  std::set<std::string> keys;
  for (const assets::DroppedFile& file : mount.files) {
    if (!isWorthKeeping(file)) continue;
    refs.push_back(file.path);
    keys.insert(fileKey(kept.id, file.path));
  }
  list["lacking"] = mount.lacking;
  if (!kept.copied) filesToGo_ += keys.size();
  listener_.progressed();
  const Result<bool> written = co_await store_.write({.put = {{listKey(kept.id), lineOf(list)}}});
  if (!written) co_return std::unexpected(written.error());

  Store::Keys gone;
  std::ranges::set_difference(kept.keys, keys, std::back_inserter(gone));
  kept.keys = std::move(keys);
  kept.files = mount.files.size();
  if (gone.empty()) co_return {};
  co_return co_await store_.eraseFiles(std::move(gone));
}

Later<Result<>> KeptMounts::copyFiles(Mount mount) {
  const std::string id = kept_[mount.id].id;
  std::vector<Store::NewFile> files;
  for (const assets::DroppedFile& file : mount.files) {
    if (isWorthKeeping(file))
      files.push_back({fileKey(id, file.path), {.size = file.size, .file = file.id}});
  }
  const bool holds = co_await store_.hold(listKey(id), 0);
  const Result<Store::Unreadable> added =
      co_await addInBatches(store_, std::move(files), [this, &mount](std::size_t left) {
        filesToGo_ = left;
        listener_.progressed();
        return isMounted(mount.id);
      });
  if (holds) store_.release(listKey(id));
  if (!added) co_return std::unexpected(added.error());

  kept_[mount.id].copied = true;
  std::vector<Error> unreadable;
  for (const assets::DroppedFile& file : mount.files) {
    if (const auto cause = added->find(fileKey(id, file.path)); cause != added->end())
      unreadable.push_back({Fault::Unreadable, cause->second, file.path});
  }
  if (!unreadable.empty()) listener_.unreadable(std::move(unreadable));
  co_return {};
}

}  // namespace hangar::project
