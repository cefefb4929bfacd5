#include "project/project.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace hangar::project {

std::string newId() {
  std::random_device random;
  return text("{:08x}{:08x}{:08x}", random(), random(), random());
}

const SceneRecord* Project::scene(SceneId sceneId) const {
  const auto found = std::ranges::find(scenes, sceneId, &SceneRecord::id);
  return found != scenes.end() ? &*found : nullptr;
}

SceneRecord* Project::scene(SceneId sceneId) {
  return const_cast<SceneRecord*>(std::as_const(*this).scene(sceneId));
}

std::string Project::title() const {
  const SceneRecord* shown = scene(open);
  const std::string& title = name.empty() && shown != nullptr ? shown->name : name;
  return title.empty() ? "Untitled" : title;
}

std::string fileNameFor(std::string_view name) {
  constexpr std::size_t kMostBytes = 200;
  constexpr std::u32string_view kForbidden = UR"(/\:*?"<>|)";
  std::string safe;
  while (!name.empty() && safe.size() < kMostBytes) {
    const char32_t point = takeCodePoint(name);
    appendCodePoint(safe, point < ' ' || kForbidden.contains(point) ? U'_' : point);
  }
  safe.erase(safe.find_last_not_of(". ") + 1);
  safe.erase(0, safe.find_first_not_of(". "));
  return safe.empty() ? "Untitled" : safe;
}

}  // namespace hangar::project
