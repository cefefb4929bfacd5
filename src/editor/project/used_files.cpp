#include "editor/project/used_files.hpp"

#include <algorithm>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "assets/uses.hpp"
#include "editor/project/scene_refs.hpp"

namespace hangar {

std::vector<std::string> refsReachedFrom(Engine& engine, const Scene& scene) {
  std::vector<std::string> refs;
  forEachReached(engine, scene, [&](const Scene& each) {
    std::ranges::move(refsIn(each), std::back_inserter(refs));
  });
  return refs;
}

Later<std::set<std::string>> keysUsedBy(assets::Library& library, std::vector<std::string> refs) {
  for (const std::string& ref : std::vector(refs)) {
    if (assets::mountOf(ref) != assets::kProjectMount || library.find(ref)) continue;
    const std::string start = assets::keyOf(ref);
    for (auto file = library.ownFiles().lower_bound(start);
         file != library.ownFiles().end() && file->first.starts_with(start); ++file) {
      refs.push_back(file->second.ref);
    }
  }
  // Load every ref, since assets that only a script names have not been loaded yet.
  std::vector<std::shared_ptr<const assets::Status>> held;
  held.reserve(refs.size());
  for (const std::string& ref : refs) held.push_back(library.any(ref));
  co_await loadsDone(library);
  co_return library.usesOf(refs).keys;
}

project::Holdings holdingsAmong(const assets::Library& library, const std::set<std::string>& keys) {
  project::Holdings used;
  for (const std::string& key : keys) {
    if (const auto file = library.ownFiles().find(key); file != library.ownFiles().end())
      used.files.insert(*file);
    if (const auto mod = library.mods().find(key); mod != library.mods().end())
      used.mods.insert(*mod);
  }
  return used;
}

}  // namespace hangar
