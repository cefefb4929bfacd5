#include "assets/drop.hpp"

#include <map>
#include <string>
#include <utility>

#include "assets/examine.hpp"
#include "assets/layout.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"

namespace hangar::assets {

Drop::Drop(ReadQueue& reads, std::vector<DroppedFile> files, std::string_view mount) {
  if (files.size() > limits::kFilesInDrop) {
    problems_.push_back({Fault::OverLimit,
                         text("it has {}, and the limit is {}", counted(files.size(), "file"),
                              counted(limits::kFilesInDrop, "file")),
                         "this drop"});
    return;
  }
  problems_ = placeFiles(files, mount);

  std::map<std::string, const DroppedFile*> latest;
  for (const DroppedFile& file : files) {
    if (file.size <= limits::kFileBytes) {
      if (!latest.insert_or_assign(keyOf(file.path), &file).second) ++repeated_;
    } else {
      problems_.push_back(
          {Fault::OverLimit,
           text("it is larger than the limit of {} GiB for one file", limits::kFileBytes >> 30),
           file.path});
    }
  }

  files_.resize(latest.size());
  unexamined_ = latest.size();
  for (std::size_t position = 0; const auto& [key, file] : latest) {
    examine(reads, *file, [this, position](std::shared_ptr<const File> examined) {
      files_[position] = std::move(examined);
      --unexamined_;
    });
    ++position;
  }
}

Report Drop::addTo(Index& index) const {
  Report report{.problems = problems_, .replaced = repeated_};
  for (const auto& file : files_) {
    if (file->isScene()) {
      const Entry& whole = file->whole();
      report.scenes.push_back({whole.listed.ref, whole.file, whole.listed.size});
      continue;
    }
    ++report.files;
    if (index.add(file)) ++report.replaced;
    const Entry& whole = file->whole();
    report.taken.push_back({whole.listed.ref, whole.file, whole.listed.size, true});
    for (const Listed& item : file->contents()) report.tally(item.kind);
    for (Error& problem : file->problems()) report.problems.push_back(std::move(problem));
  }
  return report;
}

}  // namespace hangar::assets
