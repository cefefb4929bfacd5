#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/commands.hpp"
#include "editor/console.hpp"
#include "editor/project/open_project.hpp"
#include "editor/workspace.hpp"
#include "engine/engine.hpp"

namespace hangar {

struct Remark;

/// Where the interface last put the Scene view.
struct SceneViewPlace {
  Vec2 pageOrigin{0};  ///< In CSS pixels.
  Size size{1};        ///< In device pixels.
  float pixelRatio = 1;
};

/// The editor without its interface. It is always attached to a scene: during Play, the copy.
class Editor : private EditorConnector {
 public:
  /// Opens an empty scene.
  explicit Editor(Engine& engine);
  ~Editor() override;

  Engine& engine() const { return engine_; }
  Scene& scene() const { return *scene_; }
  Workspace& workspace() const { return Workspace::of(*scene_); }
  Selection& selection() const { return workspace().selection; }
  History& history() const { return workspace().history(); }
  /// The project's, also during Play, when `history` is that of the copy.
  History& editedHistory() const { return Workspace::of(*engine_.game().edited()).history(); }
  OpenProject& project() { return project_; }
  Commands& commands() { return commands_; }
  Console& console() { return console_; }

  /// Runs a command if it is enabled, and reports its failure.
  void run(const Command& command);
  void run(std::string_view commandId);
  /// Shows the user a failure, in the console and as a notice. Says whether all went well.
  bool report(const Result<>& result);

  /// Both go to the console and to a notice.
  void inform(const std::string& news);
  void warn(const std::string& warning);
  /// Gives the keyboard to the first of the scene's displays, until Pause or Stop.
  void handKeysToGame();

  /// Whether materials and effects run while editing.
  bool animates() const { return animates_; }
  void setAnimates(bool on);

  SceneViewPlace sceneViewPlace;
  bool showsControlPoints = false;
  bool showsAllColliders = false;
  ViewMode viewMode = ViewMode::Lit;
  /// While it is set, the Scene view lists its draw calls here.
  FrameLog* frameLog = nullptr;
  /// The system clipboard's text, as last seen.
  std::string clipboard;
  /// Whether shortcuts are shown with Cmd.
  bool mac = false;
  bool touch = false;  ///< Whether the pointer is a finger.

  /// The editor is about to leave its scene, or Play is about to copy it: end every gesture.
  Signal<> leaving;
  /// The work is about to be saved, shared or exported: take in what is being typed.
  Signal<> saving;
  /// It has gone over to another scene.
  Signal<> attached;
  /// Nodes of the attached scene were added, removed, moved in the tree or renamed.
  Signal<> outlineChanged;

 private:
  void saveState() override;
  void attach(Scene& scene) override;
  void detach() override;
  void followGame(GameState state);
  void hear(const Remark& remark);

  Engine& engine_;
  Scene* scene_ = nullptr;
  bool animates_ = false;
  bool gameHasKeys_ = false;
  bool toldOfScriptError_ = false;
  Commands commands_;
  Console console_;
  OpenProject project_{*this};
  Receiver receiver_;
  Receiver sceneReceiver_;
};

}  // namespace hangar
