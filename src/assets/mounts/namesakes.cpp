#include "assets/mounts/namesakes.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

/// The mount and the first folder in it.
std::string_view topFolderOf(std::string_view key) {
  const std::size_t slash = key.find('/', mountOf(key).size());
  return slash == std::string_view::npos ? mountOf(key) : key.substr(0, slash + 1);
}

/// Resolves `path` relative to the folder of `ref`, without ever leaving its mount.
std::string follow(std::string_view ref, std::string path) {
  std::ranges::replace(path, '\\', '/');
  // An absolute path comes from another machine, so keep only its file name.
  if (path.starts_with('/') || path.contains(':')) path.erase(0, path.find_last_of("/:") + 1);
  std::string place(folderOf(ref));
  for (const auto each : std::views::split(path, '/')) {
    const std::string_view part(each);
    if (part == ".." && place.size() > mountOf(ref).size()) place.resize(parentOf(place).size());
    if (!part.empty() && part != "." && part != "..") place.append(part) += '/';
  }
  if (place.size() > folderOf(ref).size() || place.size() > mountOf(ref).size()) place.pop_back();
  return place;
}

std::size_t sharedLength(const auto& a, const auto& b) {
  return static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - std::ranges::begin(a));
}

}  // namespace

void Namesakes::add(const Listed& file, std::span<const std::string> formerRefs) {
  const std::string key = keyOf(file.ref);
  byLeaf_[std::string(leafOf(key))].push_back({key, file.ref});
  for (const std::string& ref : formerRefs) {
    byLeaf_[keyOf(leafOf(ref))].push_back({keyOf(ref), file.ref, true});
    formerRefs_[key].push_back(ref);
  }
  if (file.kind == Kind::Model && topFolderOf(key) != mountOf(key))
    packs_.emplace(topFolderOf(key));
}

std::string Namesakes::find(std::string_view namer, std::string_view path) const {
  std::string wanted = follow(namer, std::string(path));
  const auto namesakes = byLeaf_.find(keyOf(leafOf(wanted)));
  if (namesakes == byLeaf_.end()) return wanted;

  const std::string namerKey = keyOf(namer);
  std::vector<std::string> places{keyOf(wanted)};
  if (const auto former = formerRefs_.find(namerKey); former != formerRefs_.end()) {
    for (const std::string& ref : former->second)
      places.push_back(keyOf(follow(ref, std::string(path))));
  }
  const auto samePack = [&](std::string_view key) {
    return std::ranges::contains(places, topFolderOf(key), topFolderOf);
  };
  const std::string spelled = keyOf(path);
  const auto likelihood = [&](const Name& name) {
    return std::tuple(std::ranges::contains(places, name.key), samePack(name.key), !name.former,
                      sharedLength(std::views::reverse(name.key), std::views::reverse(spelled)),
                      sharedLength(name.key, namerKey));
  };

  const Name* best = nullptr;
  for (const Name& name : namesakes->second) {
    const bool allowed = mountOf(name.key) == mountOf(namerKey) &&
                         (samePack(name.key) || topFolderOf(name.key) == topFolderOf(namerKey) ||
                          !packs_.contains(topFolderOf(name.key)));
    if (allowed && (best == nullptr || likelihood(name) > likelihood(*best))) best = &name;
  }
  return best != nullptr ? best->ref : wanted;
}

}  // namespace hangar::assets
