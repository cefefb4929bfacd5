#include "editor/project/importing.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "assets/importers/format.hpp"
#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/project/own_files.hpp"
#include "project/content.hpp"

namespace hangar {
namespace {

using assets::keyOf;
using assets::kProjectMount;
using assets::OwnFile;
using assets::OwnFiles;

bool isSettings(std::string_view ref) {
  return assets::extensionOf(ref) == assets::kSettingsExtension;
}

/// Reads a dropped file. Null for Godot's `.import` files, which would be mistaken for ours.
Later<Result<project::SharedContent>> readContent(assets::FileReader& reader,
                                                  assets::DroppedFile file) {
  if (!isSettings(file.path)) co_return co_await project::contentOf(reader, file);
  Result<Buffer> bytes = co_await project::readWhole(reader, file);
  if (!bytes) co_return std::unexpected(bytes.error());
  co_return charactersOf(*bytes).starts_with('{') ? project::contentOf(*std::move(bytes)) : nullptr;
}

/// Reads the dropped files. If two different files have the same path, the later gets a number.
Later<OwnFiles> readAll(assets::FileReader& reader, std::vector<assets::DroppedFile> files,
                        std::vector<Error>& problems) {
  constexpr std::size_t kAtOnce = 4;
  OwnFiles read;
  std::deque<Later<Result<project::SharedContent>>> reading;
  for (std::size_t next = 0; next < files.size(); ++next) {
    while (reading.size() < kAtOnce && next + reading.size() < files.size())
      reading.push_back(readContent(reader, files[next + reading.size()]));
    const Result<project::SharedContent> content = co_await reading.front();
    reading.pop_front();
    if (!content) problems.push_back(content.error());
    if (!content || !*content) continue;
    std::string ref = text("{}{}", kProjectMount, files[next].path);
    const auto twin = read.find(keyOf(ref));
    if (twin != read.end() && twin->second.content->hash == (*content)->hash) continue;
    if (twin != read.end()) ref = freeRef(read, ref);
    read.emplace(keyOf(ref), OwnFile{ref, *content});
  }
  co_return read;
}

/// Maps each added file's key to the key of the project file that it may be a new version of. With
/// `byName`, a file dropped without a folder also matches a file in a folder, or a renamed file.
std::map<std::string, std::string> predecessorsOf(const OwnFiles& added, const OwnFiles& present,
                                                  bool byName) {
  std::map<std::string, std::vector<std::string>> named;
  if (byName) {
    for (const auto& [key, file] : present) {
      named[text("{}{}", kProjectMount, assets::leafOf(key))].push_back(key);
      for (const std::string& former : file.formerRefs) {
        auto& keys = named[keyOf(text("{}{}", kProjectMount, assets::leafOf(former)))];
        if (!std::ranges::contains(keys, key)) keys.push_back(key);
      }
    }
  }
  std::map<std::string, std::string> predecessors;
  for (const auto& [key, file] : added) {
    if (present.contains(key)) {
      predecessors[key] = key;
    } else if (named.contains(key) && named[key].size() == 1 &&
               present.at(named[key][0]).content->hash != file.content->hash) {
      predecessors[key] = named[key][0];
    }
  }
  return predecessors;
}

/// The deepest folder that contains all of `files`.
std::string commonFolderOf(const OwnFiles& files) {
  std::string_view folder = assets::folderOf(files.begin()->second.ref);
  while (!files.rbegin()->first.starts_with(keyOf(folder))) folder = assets::parentOf(folder);
  return std::string(folder);
}

/// Renames the added file, or moves the added files to a free folder. `clash` is one of their refs
/// that is already taken.
OwnFiles movedAside(const OwnFiles& added, const OwnFiles& present, std::string_view clash) {
  std::string from = commonFolderOf(added);
  std::string to;
  if (added.size() == 1) {
    from = added.begin()->second.ref;
    to = freeRef(present, from);
  } else if (from == kProjectMount) {
    const std::string_view leaf = assets::leafOf(clash);
    to = freeRef(present, text("{}{} 2/", kProjectMount, leaf.substr(0, leaf.rfind('.'))));
  } else {
    from.resize(from.find('/', kProjectMount.size()) + 1);
    to = freeRef(present, from);
  }
  OwnFiles moved;
  for (const auto& [key, file] : added) {
    const std::string ref = to + file.ref.substr(from.size());
    moved.emplace(keyOf(ref), OwnFile{ref, file.content});
  }
  return moved;
}

/// Loads the models of a small drop, so that the report can list their missing files.
Later<std::vector<Error>> problemsOfModels(Engine& engine, std::vector<std::string> refs) {
  constexpr std::size_t kMostModels = 20;
  assets::Library& library = engine.library();
  std::erase_if(refs, [&](const std::string& ref) {
    const Result<assets::Listed> file = library.find(ref);
    return !file || file->kind != assets::Kind::Model;
  });
  std::vector<Error> problems;
  if (refs.empty() || refs.size() > kMostModels) co_return problems;
  const Receiver receiver;
  engine.problem.connect(receiver, [&](const Error& problem) {
    if (assets::mountOf(problem.ref) == kProjectMount) problems.push_back(problem);
  });
  std::vector<std::shared_ptr<const assets::Status>> held;
  held.reserve(refs.size());
  for (const std::string& ref : refs) held.push_back(library.any(ref));
  co_await loadsDone(library);
  co_return problems;
}

}  // namespace

Later<Imported> importFiles(Editor& editor, std::vector<assets::DroppedFile> files,
                            AskAboutClash ask, assets::Report report) {
  Engine& engine = editor.engine();
  OwnFiles added = co_await readAll(engine.host().files(), std::move(files), report.problems);
  if (added.empty()) co_return {std::move(report)};
  const OwnFiles& present = engine.library().ownFiles();

  auto predecessors = predecessorsOf(added, present, ask != nullptr);
  std::vector<std::string> clashes;
  std::string takenRef;
  for (const auto& [key, earlier] : predecessors) {
    if (present.at(earlier).content->hash == added.at(key).content->hash) continue;
    clashes.push_back(present.at(earlier).ref);
    if (key == earlier && takenRef.empty()) takenRef = clashes.back();
  }
  Clash choice = Clash::Replace;
  if (ask && !clashes.empty()) choice = co_await ask(clashes);
  if (choice == Clash::Cancel) co_return {std::move(report)};
  if (choice == Clash::KeepBoth) {
    predecessors.clear();
    if (!takenRef.empty()) {
      added = movedAside(added, present, takenRef);
      report.notes.push_back(
          tr("Kept as {}", added.size() == 1 ? added.begin()->second.ref : commonFolderOf(added)));
    }
  }

  OwnFiles placed;
  assets::FileChanges changes;
  for (auto [key, file] : added) {
    const auto earlier =
        predecessors.contains(key) ? present.find(predecessors[key]) : present.end();
    const bool same =
        earlier != present.end() && earlier->second.content->hash == file.content->hash;
    if (earlier != present.end())
      file = {earlier->second.ref, file.content, earlier->second.formerRefs};
    if (earlier != present.end() && !same) report.replaced.push_back(file.ref);
    // Replace even an identical file, since the earlier copy may have changed on disk.
    changes[keyOf(file.ref)] = file;
    placed.emplace(keyOf(file.ref), file);
  }
  std::vector<std::string> refs;
  for (const auto& [key, file] : placed) {
    refs.push_back(file.ref);
    report.taken.push_back(file.ref);
    report.tally(assets::formatOf(file.ref, {})->kind);
  }
  Transaction edit = editor.editedHistory().begin(
      refs.size() == 1 ? tr("Import {}", assets::leafOf(refs[0]))
                       : tr("Import {}", counted(refs.size(), "file")));
  std::ignore = edit.apply(FilesEdit{std::move(changes)});
  edit.commit();
  editor.project().imported.emit(commonFolderOf(placed));

  std::vector<Error> problems = co_await problemsOfModels(engine, std::move(refs));
  co_return {std::move(report), std::move(problems)};
}

}  // namespace hangar
