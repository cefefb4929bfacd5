#include "assets/dropping/drop.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "assets/dropping/examine.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"

namespace hangar::assets {

Result<> checkDropSize(std::size_t files) {
  if (files <= limits::kFilesInDrop) return {};
  return std::unexpected(Error{Fault::OverLimit,
                               tr("it has {}, and the limit is {}", counted(files, "file"),
                                  counted(limits::kFilesInDrop, "file")),
                               tr("this drop")});
}

Drop::Drop(ReadQueue& reads, Placement placement)
    : mounts_(std::move(placement.mounts)),
      report_{.problems = std::move(placement.problems), .notes = std::move(placement.notes)} {
  for (const Mount& mount : mounts_) {
    std::map<std::string, const DroppedFile*> latest;
    for (const DroppedFile& file : mount.files) {
      if (file.size > limits::kFileBytes) {
        report_.problems.push_back(
            {Fault::OverLimit,
             tr("it is larger than the limit of {} GiB for one file", limits::kFileBytes >> 30),
             file.path});
      } else if (!latest.insert_or_assign(keyOf(file.path), &file).second) {
        report_.replaced.push_back(file.path);
      }
    }
    unexamined_ += latest.size();
    Index::Files& files = examined_.emplace_back();
    for (const auto& [key, file] : latest) {
      examine(reads, *file, [this, &place = files[key]](std::shared_ptr<const File> examined) {
        place = std::move(examined);
        --unexamined_;
      });
    }
  }
}

Report Drop::addTo(Index& index) {
  for (std::size_t at = 0; at < mounts_.size(); ++at) {
    addMount(std::move(mounts_[at]), std::move(examined_[at]), index);
  }
  return std::move(report_);
}

void Drop::addMount(Mount mount, Index::Files files, Index& index) {
  std::erase_if(files, [this](const auto& item) {
    const Entry& whole = item.second->whole();
    if (item.second->isScene())
      report_.scenes.push_back({whole.listed.ref, whole.file, whole.listed.size});
    return item.second->isScene();
  });
  if (files.empty()) return;

  const auto earlier = std::ranges::find(index.mounts(), Mount::Role::Install, &Mount::role);
  const bool swapsInstall = mount.role == Mount::Role::Install && earlier != index.mounts().end();
  if (swapsInstall) {
    report_.notes.push_back(tr("{} is now the install, in place of {}", mount.name, earlier->name));
  }
  for (const auto& [key, file] : files) {
    const std::string& ref = file->whole().listed.ref;
    report_.taken.push_back(ref);
    if (!swapsInstall && index.findDropped(ref)) report_.replaced.push_back(ref);
    for (const Listed& item : file->contents()) report_.tally(item.kind);
    for (Error& problem : file->problems()) report_.problems.push_back(std::move(problem));
  }
  report_.mount = index.add(std::move(mount), files);

  for (const auto& [key, mod] : index.mods()) {
    if (files.contains(std::string(fileOf(key))) && index.modAt(key) != nullptr)
      report_.underMods.push_back(mod.ref);
  }
}

}  // namespace hangar::assets
