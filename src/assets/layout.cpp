#include "assets/layout.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "assets/ref.hpp"
#include "core/sorting.hpp"

namespace hangar::assets {
namespace {

using Names = std::initializer_list<std::string_view>;

bool among(std::string_view name, Names names) {
  return std::ranges::find(names, name) != names.end();
}

bool belongsAtRoot(std::string_view leaf) {
  return among(leaf, {"iron_3d.exe", "textures.lib", "material.lib", "lightmap.lib", "palettes.lib",
                      "objects.rlb", "objects.dlb",  "fortif.rlb",   "static.rlb",   "turrets.rlb",
                      "bases.rlb",   "intsys.rlb",   "guns.rlb",     "weapon.rlb",   "animals.rlb",
                      "parts.rlb",   "system.rlb",   "effects.rlb",  "behpsp.res",   "sys.lib",
                      "sounds.lib",  "voices.lib",   "gamefont.rlb", "sprites.lib"});
}

std::string_view lastPartOf(std::string_view folder) {
  return folder.substr(parentOf(folder).size());
}

/// With forward slashes, and without empty parts, dots or the colon that would start an entry.
std::string tidy(std::string_view path) {
  std::string tidied;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (among(part, {"", ".", ".."})) continue;
    if (!tidied.empty()) tidied += '/';
    tidied += part;
  }
  std::ranges::replace(tidied, ':', '_');
  return tidied.empty() ? "unnamed" : tidied;
}

/// The folder that is the root if this file lies where the game keeps it.
std::optional<std::string_view> rootImpliedBy(std::string_view key) {
  std::string_view folder = folderOf(key);
  if (belongsAtRoot(leafOf(key))) return folder;
  if (namedLikeArchive(key)) return lastPartOf(folder) == "ui/" ? parentOf(folder) : folder;

  for (; !folder.empty(); folder = parentOf(folder)) {
    const std::string_view name = lastPartOf(folder);
    const std::string_view parent = parentOf(folder);
    const bool inner = name == "units/" && lastPartOf(parent) == name;
    if (!inner && among(name, {"data/", "missions/", "units/", "ui/", "music/"})) return parent;
  }
  return std::nullopt;
}

/// A folder that may be a root, and the files that go with it.
struct Root {
  std::string_view folder;
  int evidence = 0;  ///< How many of the files directly in it belong at the root.
  std::vector<std::size_t> files{};

  /// The smallest is the main install. The order of the drop plays no part.
  auto rank() const { return std::tuple(-evidence, std::ranges::count(folder, '/'), folder); }
};

/// Best first. A file goes with the best root above it, so a root inside a better one gets none.
std::vector<Root> findRoots(const std::vector<std::string>& keys) {
  std::map<std::string_view, Root> byFolder;
  for (const std::string& key : keys) {
    if (const auto folder = rootImpliedBy(key)) {
      Root& root = byFolder.try_emplace(*folder, Root{*folder}).first->second;
      if (belongsAtRoot(leafOf(key))) ++root.evidence;
    }
  }
  for (std::size_t file = 0; file < keys.size(); ++file) {
    Root* best = nullptr;
    for (std::string_view folder = folderOf(keys[file]);; folder = parentOf(folder)) {
      const auto found = byFolder.find(folder);
      if (found != byFolder.end() && (best == nullptr || found->second.rank() < best->rank())) {
        best = &found->second;
      }
      if (folder.empty()) break;
    }
    if (best != nullptr) best->files.push_back(file);
  }

  std::vector<Root> roots;
  for (auto& [folder, root] : byFolder) {
    if (!root.files.empty()) roots.push_back(std::move(root));
  }
  sortBy(roots, &Root::rank);
  return roots;
}

std::string_view commonFolder(std::string_view a, std::string_view b) {
  while (!b.starts_with(a)) a = parentOf(a);
  return a;
}

}  // namespace

bool namedLikeArchive(std::string_view path) {
  return among(extensionOf(path), {".rlb", ".lib", ".dlb", ".res"});
}

std::vector<Error> placeFiles(std::vector<DroppedFile>& files, std::string_view mount) {
  if (!files.empty() && files.front().placed) return {};
  std::vector<std::string> keys;
  keys.reserve(files.size());
  for (DroppedFile& file : files) {
    file.path = tidy(file.path);
    keys.push_back(keyOf(file.path));
  }

  std::vector<Error> notes;
  std::set<std::string_view> taken;
  const std::vector<Root> roots = findRoots(keys);
  for (const Root& root : roots) {
    std::size_t cut = root.folder.size();
    const auto placed = [&](std::size_t file) { return std::string_view(keys[file]).substr(cut); };
    if (std::ranges::any_of(root.files, [&](auto file) { return taken.contains(placed(file)); })) {
      cut = commonFolder(parentOf(root.folder), roots.front().folder).size();
    }
    if (cut < root.folder.size()) {
      notes.push_back(
          {Fault::BadRequest,
           "this folder repeats files of another install in the same drop, so its files "
           "are listed under its name; drop it alone to lay it over the other",
           files[root.files.front()].path.substr(cut, root.folder.size() - cut - 1)});
    }
    for (const std::size_t file : root.files) {
      taken.insert(placed(file));
      files[file].path.erase(0, cut);
    }
  }

  for (DroppedFile& file : files) {
    // Links rely on what a demo ref means, so no dropped folder may pose as the pack.
    if (keyOf(file.path).starts_with(kDemoMount)) file.path.front() = '_';
    file.path.insert(0, mount);
  }
  return notes;
}

}  // namespace hangar::assets
