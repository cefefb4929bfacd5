#include "assets/dropping/layout.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "assets/dropping/paths.hpp"
#include "assets/dropping/strays.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

/// The game's root folder, assuming that the file `key` is in its usual place.
std::optional<std::string_view> rootImpliedBy(std::string_view key) {
  std::string_view folder = folderOf(key);
  if (belongsAtRoot(leafOf(key))) return folder;
  if (namedLikeArchive(key)) return lastPartOf(folder) == "ui/" ? parentOf(folder) : folder;
  for (; !folder.empty(); folder = parentOf(folder)) {
    const std::string_view name = lastPartOf(folder);
    const std::string_view parent = parentOf(folder);
    const bool inner = name == "units/" && lastPartOf(parent) == name;
    if (!inner && isFolderOfTheGame(name)) return parent;
  }
  return std::nullopt;
}

/// A candidate for the game's root folder, and the files assigned to it.
struct Root {
  std::string folder{};
  int evidence = 0;  ///< How many of the files directly in it belong at the root.
  std::vector<DroppedFile> files{};

  /// A sort key: the smallest is the best root. It does not depend on the order of the dropped
  /// files.
  auto rank() const {
    return std::tuple(-evidence, std::ranges::count(folder, '/'), std::string_view(folder));
  }
};

/// Moves each file to the best root above it, and returns the roots, best first. A root inside a
/// better one therefore gets no files. Files with no root above them stay in `files`.
std::vector<Root> takeRoots(std::vector<DroppedFile>& files) {
  std::map<std::string, Root, std::less<>> byFolder;
  for (const DroppedFile& file : files) {
    const std::string key = keyOf(file.path);
    if (const auto folder = rootImpliedBy(key)) {
      Root& root = byFolder.emplace(*folder, Root{std::string(*folder)}).first->second;
      if (belongsAtRoot(leafOf(key))) ++root.evidence;
    }
  }
  std::erase_if(files, [&](const DroppedFile& file) {
    const std::string key = keyOf(file.path);
    Root* best = nullptr;
    for (std::string_view folder = folderOf(key);; folder = parentOf(folder)) {
      const auto found = byFolder.find(folder);
      if (found != byFolder.end() && (best == nullptr || found->second.rank() < best->rank())) {
        best = &found->second;
      }
      if (folder.empty()) break;
    }
    if (best != nullptr) best->files.push_back(file);
    return best != nullptr;
  });
  std::vector<Root> roots;
  for (auto& [folder, root] : byFolder) {
    if (!root.files.empty()) roots.push_back(std::move(root));
  }
  std::ranges::stable_sort(roots, {}, &Root::rank);
  return roots;
}

std::string_view commonFolder(std::string_view a, std::string_view b) {
  while (!b.starts_with(a)) a = parentOf(a);
  return a;
}

/// A name for the root: its folder's name, or else that of the first dropped item.
std::string nameOf(const Root& root) {
  const std::string_view path = root.files.front().path;
  if (!root.folder.empty()) return std::string(leafOf(path.substr(0, root.folder.size() - 1)));
  std::set<std::string_view> tops;
  for (const DroppedFile& file : root.files)
    tops.insert(std::string_view(file.path).substr(0, file.path.find('/')));
  if (tops.size() == 1) return std::string(*tops.begin());
  return text("{} and {} more", *tops.begin(), tops.size() - 1);
}

std::vector<DroppedFile> cutBy(std::size_t length, std::vector<DroppedFile> files) {
  for (DroppedFile& file : files) file.path.erase(0, length);
  return files;
}

void append(Mount& mount, std::vector<DroppedFile> files) {
  std::ranges::move(files, std::back_inserter(mount.files));
}

}  // namespace

bool isInstall(std::span<const DroppedFile> files) {
  // A large mod may replace many archives, but is unlikely to bring maps, missions and units too.
  constexpr std::ptrdiff_t kLeastArchives = 5;
  std::set<std::string, std::less<>> tops;
  for (const DroppedFile& file : files)
    tops.insert(keyOf(file.path.substr(0, file.path.find('/'))));
  return std::ranges::count_if(tops, belongsAtRoot) >= kLeastArchives &&
         (tops.contains("iron_3d.exe") ||
          (tops.contains("data") && tops.contains("missions") && tops.contains("units")));
}

Placement placeFiles(std::vector<DroppedFile> files, const Index& index) {
  tidyPaths(files);
  Placement placement;
  std::vector<Mount>& mounts = placement.mounts;
  std::optional<std::string> mainFolder;
  for (Root& root : takeRoots(files)) {
    Mount mount{.name = nameOf(root), .files = cutBy(root.folder.size(), root.files)};
    if (!isInstall(mount.files)) {
      relocateStrays(mount.files, index, placement.notes);
      mounts.push_back(std::move(mount));
    } else if (!mainFolder) {
      mainFolder = root.folder;
      mount.role = Mount::Role::Install;
      mounts.insert(mounts.begin(), std::move(mount));
    } else {
      const std::size_t cut = commonFolder(parentOf(root.folder), *mainFolder).size();
      placement.problems.push_back(
          {Fault::BadRequest,
           tr("this folder repeats files of another install in the same drop, so its files are "
              "listed under its name; drop it alone to use it in place of the other"),
           root.files.front().path.substr(cut, root.folder.size() - cut - 1)});
      append(mounts.front(), cutBy(cut, std::move(root.files)));
    }
  }

  if (!files.empty()) {
    Mount rest{.name = nameOf({.files = files}), .files = std::move(files)};
    if (relocateStrays(rest.files, index, placement.notes) || mounts.empty()) {
      mounts.push_back(std::move(rest));
    } else {
      append(mounts.front(), std::move(rest.files));
    }
  }
  for (Mount& mount : mounts) {
    // Share links rely on the demo's and the project's ref prefixes, so rename any dropped folder
    // that would imitate one.
    for (DroppedFile& file : mount.files) {
      if (!mountOf(file.path).empty()) file.path.front() = '_';
    }
  }
  return placement;
}

}  // namespace hangar::assets
