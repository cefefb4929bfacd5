#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "render/rendering_manager.hpp"
#include "scene/scene_manager.hpp"

namespace hangar {

enum class GameState : std::uint8_t { Editing, Playing, Paused };

/// "editing", "playing" or "paused".
std::string_view nameOf(GameState state);

/// The editor, as `GameMode` sees it.
class EditorConnector {
 public:
  virtual ~EditorConnector() = default;

  /// Ends any gesture, and stores in the attached scene what its copy should start with and what
  /// must come back after Play: selection, expanded rows and the editor camera.
  virtual void saveState() = 0;
  /// Goes over to `scene`, and takes up the state stored in it.
  virtual void attach(Scene& scene) = 0;
  /// Lets go of the attached scene, which is about to close.
  virtual void detach() = 0;
};

/// The one place where scene modes and rendering meet. Play runs a copy; Stop throws it away.
class GameMode {
 public:
  GameMode(SceneManager& scenes, RenderingManager& rendering);

  /// Null for no editor. The editor is attached to the current scene, if there is one.
  void connect(EditorConnector* editor);

  /// Ends Play, makes `scene` the one being edited and closes the previous one, unless it cannot
  /// be shown: then the previous one stays.
  Result<> open(std::unique_ptr<Scene> scene);

  /// Starts, or goes on after a pause. A start that fails leaves everything as it was.
  Result<> play();
  /// Puts the copy in Stop. Does nothing while editing.
  void pause();
  /// Pauses and advances one fixed tick, starting first if need be.
  Result<> step();
  void stop();
  /// During Play, goes on in another scene. Stop still brings back the edited one.
  Result<> playOn(std::unique_ptr<Scene> scene);
  /// Whether what plays is a copy of the edited scene, and so has its ids.
  bool playsEdited() const { return game_ != nullptr && !playsAnother_; }

  GameState state() const { return state_; }
  /// The scene that is saved. Null until one is opened.
  Scene* edited() const { return edited_; }
  /// The copy during Play, and otherwise the edited scene.
  Scene* current() const { return game_ != nullptr ? game_ : edited_; }

  Signal<GameState> stateChanged;
  /// After `stateChanged`, when `current` has become another scene.
  Signal<Scene&> sceneEntered;

 private:
  Result<> start();
  void attachEditor(Scene& scene);
  void detachEditor();
  void enter(GameState state);

  SceneManager& scenes_;
  RenderingManager& rendering_;
  EditorConnector* editor_ = nullptr;
  Scene* edited_ = nullptr;
  Scene* game_ = nullptr;
  bool playsAnother_ = false;
  GameState state_ = GameState::Editing;
  Receiver receiver_;
};

}  // namespace hangar
