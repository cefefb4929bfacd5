#include "scene/scene_manager.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>

namespace hangar {

SceneManager::~SceneManager() {
  while (!entries_.empty()) close(*entries_.back()->scene);
}

Scene& SceneManager::create(std::string name,
                            std::vector<std::unique_ptr<SceneExtension>> extensions) {
  auto scene = std::make_unique<Scene>(std::move(name), library_);
  for (auto& extension : extensions) scene->extend(std::move(extension));
  return adopt(std::move(scene));
}

Scene& SceneManager::adopt(std::unique_ptr<Scene> scene) {
  Scene& adopted = *scene;
  entries_.push_back(std::make_shared<Entry>(Entry{.scene = std::move(scene)}));
  adopted.touched.connect(receiver_, [this] { requestRender(); });
  opened.emit(adopted);
  return adopted;
}

Scene& SceneManager::copy(const Scene& original, std::string name) {
  return adopt(original.copy(std::move(name)));
}

void SceneManager::close(Scene& scene) {
  const std::shared_ptr<Entry> entry = entryOf(scene);
  if (std::exchange(entry->closing, true)) return;
  closing.emit(scene);
  entry->mode = SceneMode::Inactive;
  std::erase(entries_, entry);
}

std::vector<Scene*> SceneManager::scenes() const {
  std::vector<Scene*> all;
  all.reserve(entries_.size());
  for (const auto& entry : entries_) all.push_back(entry->scene.get());
  return all;
}

std::shared_ptr<SceneManager::Entry> SceneManager::entryOf(const Scene& scene) const {
  const auto found =
      std::ranges::find(entries_, &scene, [](const auto& entry) { return entry->scene.get(); });
  assert(found != entries_.end());
  return *found;
}

SceneMode SceneManager::mode(const Scene& scene) const { return entryOf(scene)->mode; }

void SceneManager::setMode(Scene& scene, SceneMode mode) {
  const std::shared_ptr<Entry> entry = entryOf(scene);
  if (entry->mode == mode) return;
  entry->mode = mode;
  entry->unplayedSeconds = 0;
  requestRender();
  modeChanged.emit(scene, mode);
}

bool SceneManager::anyPlaying() const {
  return std::ranges::any_of(entries_,
                             [](const auto& entry) { return entry->mode == SceneMode::Play; });
}

bool SceneManager::anyMoving() const {
  return anyPlaying() || std::ranges::any_of(entries_, [](const auto& entry) {
           return entry->mode == SceneMode::Stop && entry->scene->movesWhileStopped();
         });
}

bool SceneManager::tick(float seconds) {
  constexpr std::chrono::milliseconds kLongestCatchUp(200);
  for (const auto& entry : std::vector(entries_)) {
    if (entry->mode == SceneMode::Stop) entry->scene->editorUpdate(seconds);
    if (entry->mode == SceneMode::Play) entry->unplayedSeconds += seconds;
    const auto start = std::chrono::steady_clock::now();
    // Rounding to the nearest tick keeps a 60 Hz screen's jitter from making ticks of 0, 2, 0, 2.
    while (entry->mode == SceneMode::Play && entry->unplayedSeconds > kTickSeconds / 2) {
      entry->unplayedSeconds -= kTickSeconds;
      entry->scene->update(kTickSeconds);
      // If a scene is too heavy to catch up, drop the backlog, so that Stop stays responsive.
      if (std::chrono::steady_clock::now() - start > kLongestCatchUp) entry->unplayedSeconds = 0;
    }
  }
  return std::exchange(renderRequested_, false) || anyPlaying();
}

void SceneManager::step(Scene& scene) {
  entryOf(scene)->scene->update(kTickSeconds);
  requestRender();
}

void SceneManager::requestRender() {
  if (!std::exchange(renderRequested_, true)) renderRequested.emit();
}

void SceneManager::beforeRender() {
  rendering.emit();
  for (const auto& entry : std::vector(entries_)) {
    if (entry->mode != SceneMode::Inactive) entry->scene->beforeRender();
  }
  // The frame about to be drawn satisfies all render requests so far.
  renderRequested_ = false;
}

}  // namespace hangar
