#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "editor/commands/commands.hpp"
#include "editor/console/console.hpp"
#include "editor/document/document.hpp"
#include "editor/feature.hpp"
#include "editor/project/open_project.hpp"
#include "editor/scene_view/view_state.hpp"
#include "engine/engine.hpp"

namespace hangar {

class Playing;
struct LogEntry;

/// The editor without its interface. It is always attached to a scene: during Play, the copy.
class Editor : private EditorConnector {
 public:
  /// Opens an empty scene. `feature` must outlive the editor.
  explicit Editor(Engine& engine, const Feature& feature = Feature::none());
  ~Editor() override;

  Engine& engine() const { return engine_; }
  const Feature& feature() const { return feature_; }
  Document& document() const { return *document_; }
  Scene& scene() const { return document_->scene(); }
  Selection& selection() const { return document_->selection; }
  History& history() const { return document_->history(); }
  /// The state of the Scene view that commands act on.
  ViewState& view() { return *view_; }
  const ViewState& view() const { return *view_; }
  std::span<ViewState> views() { return views_; }
  void activate(ViewState& view) { view_ = &view; }
  /// The project's history, also during Play, when `history` is that of the playing copy.
  History& editedHistory() const { return Document::of(*engine_.game().edited()).history(); }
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

  /// The system clipboard's text, as last seen.
  std::string clipboard;
  /// Whether shortcuts are shown with Cmd.
  bool mac = false;
  bool touch = false;  ///< Whether the pointer is a finger.
  /// Clicks in a Scene view that do not know yet what they hit. Later input must wait for them.
  int picksAwaited = 0;

  /// Takes the next click in a Scene view, to fill in a property. It gets the node under the
  /// pointer, or 0.
  struct Picker {
    NodeId node = 0;
    std::string_view property;
    std::string prompt;
    std::function<bool(NodeId, const Ray&)> take;  ///< Returns whether the click was accepted.
  };
  std::optional<Picker> picker;

  /// The editor is about to leave its scene, or Play is about to copy it: end every gesture.
  Signal<> leaving;
  /// The work is about to be saved, shared or exported: take in what is being typed.
  Signal<> saving;
  /// The editor has switched to another scene.
  Signal<> attached;
  /// Like `attached`, but not for Play and Stop, whose copy has the ids of the original.
  Signal<> sceneOpened;
  /// A script has logged a message, or failed.
  Signal<const LogEntry&> logged;
  /// Nodes of the attached scene were added, removed, moved in the tree or renamed.
  Signal<> outlineChanged;

 private:
  void saveState() override;
  void attach(Scene& scene) override;
  void detach() override;
  void followGame(GameState state);
  void showLogEntry(const LogEntry& entry);

  Engine& engine_;
  const Feature& feature_;
  Document* document_ = nullptr;
  const Scene* edited_ = nullptr;  ///< Only compared, never dereferenced.
  std::array<ViewState, kMostViews> views_{{{*this, 0}, {*this, 1}, {*this, 2}, {*this, 3}}};
  ViewState* view_ = views_.data();
  bool animates_ = false;
  bool gameHasKeys_ = false;
  bool scriptErrorShown_ = false;
  Commands commands_;
  Console console_;
  OpenProject project_{*this};
  std::unique_ptr<Playing> playing_;
  Receiver receiver_;
  Receiver sceneReceiver_;
};

}  // namespace hangar
