#include "engine/game_mode.hpp"

#include <array>

namespace hangar {

std::string_view nameOf(GameState state) {
  constexpr std::array<std::string_view, 3> kNames{"editing", "playing", "paused"};
  return kNames[static_cast<std::size_t>(state)];
}

GameMode::GameMode(SceneManager& scenes, RenderingManager& rendering)
    : scenes_(scenes), rendering_(rendering) {
  scenes_.closing.connect(receiver_, [this](Scene& scene) { rendering_.detach(scene); });
}

void GameMode::connect(EditorConnector* editor) {
  editor_ = editor;
  if (current() != nullptr) attachEditor(*current());
}

Result<> GameMode::open(std::unique_ptr<Scene> scene) {
  stop();
  const RenderingManager::Handover handover(rendering_);
  Scene& opened = scenes_.adopt(std::move(scene));
  if (const Result<> attached = rendering_.attach(opened); !attached) {
    scenes_.close(opened);
    return attached;
  }
  if (edited_ != nullptr) {
    detachEditor();
    scenes_.close(*edited_);
  }
  edited_ = &opened;
  scenes_.setMode(opened, SceneMode::Stop);
  attachEditor(opened);
  sceneEntered.emit(opened);
  return {};
}

Result<> GameMode::play() {
  if (state_ == GameState::Editing) return start();
  scenes_.setMode(*game_, SceneMode::Play);
  enter(GameState::Playing);
  return {};
}

Result<> GameMode::start() {
  if (edited_ == nullptr) return fail(Fault::BadRequest, "there is no scene to play");
  const RenderingManager::Handover handover(rendering_);

  if (editor_ != nullptr) editor_->saveState();
  if (const SceneMount* mount = rendering_.mountOf(*edited_)) {
    HANGAR_TRY(edited_->setRenderConfig(mount->describe()));
  }
  Scene& copy = scenes_.copy(*edited_, edited_->name() + " (game)");
  rendering_.detach(*edited_);
  game_ = &copy;
  playsAnother_ = false;
  attachEditor(copy);
  if (const Result<> attached = rendering_.attach(copy); !attached) {
    stop();
    return attached;
  }
  scenes_.setMode(*edited_, SceneMode::Inactive);
  scenes_.setMode(copy, SceneMode::Play);
  enter(GameState::Playing);
  if (game_ == &copy) sceneEntered.emit(copy);  // A listener may have stopped Play already.
  return {};
}

Result<> GameMode::playOn(std::unique_ptr<Scene> scene) {
  if (game_ == nullptr) return fail(Fault::BadRequest, "nothing is playing");
  const RenderingManager::Handover handover(rendering_);
  detachEditor();
  rendering_.detach(*game_);
  scenes_.close(*game_);
  Scene& next = scenes_.adopt(std::move(scene));
  game_ = &next;
  playsAnother_ = true;
  attachEditor(next);
  if (const Result<> attached = rendering_.attach(next); !attached) {
    stop();
    return attached;
  }
  scenes_.setMode(next, state_ == GameState::Playing ? SceneMode::Play : SceneMode::Stop);
  sceneEntered.emit(next);
  return {};
}

void GameMode::pause() {
  if (state_ != GameState::Playing) return;
  scenes_.setMode(*game_, SceneMode::Stop);
  enter(GameState::Paused);
}

Result<> GameMode::step() {
  if (state_ == GameState::Editing) HANGAR_TRY(start());
  pause();
  if (game_ != nullptr) scenes_.step(*game_);
  return {};
}

void GameMode::stop() {
  if (game_ == nullptr) return;
  const RenderingManager::Handover handover(rendering_);

  detachEditor();
  Scene& copy = *std::exchange(game_, nullptr);
  rendering_.detach(copy);
  scenes_.close(copy);
  scenes_.setMode(*edited_, SceneMode::Stop);
  attachEditor(*edited_);
  rendering_.reattach(*edited_);
  // Play failed to start, so no listener was notified of it.
  if (state_ == GameState::Editing) return;
  enter(GameState::Editing);
  if (game_ == nullptr) sceneEntered.emit(*edited_);
}

void GameMode::attachEditor(Scene& scene) {
  if (editor_ != nullptr) editor_->attach(scene);
}

void GameMode::detachEditor() {
  if (editor_ != nullptr) editor_->detach();
}

void GameMode::enter(GameState state) {
  if (std::exchange(state_, state) != state) stateChanged.emit(state);
}

}  // namespace hangar
