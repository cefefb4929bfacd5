#pragma once

#include <memory>
#include <optional>
#include <string>

#include "node/signal.hpp"
#include "project/project.hpp"

namespace hangar {

class Editor;
class Journal;
class Scene;
class SceneSizeGuard;

/// The project that the editor has open. One of its scenes is alive, and the others are text.
///
/// A scene that is opened past this class, by `GameMode::open`, joins the project as a draft and
/// starts a history of its own. Going from one scene of the project to another keeps the history.
class OpenProject {
 public:
  explicit OpenProject(Editor& editor);
  ~OpenProject();

  /// The live scene's record is up to date only while it is journaled, or after `compact`.
  const std::shared_ptr<project::Project>& project() const { return project_; }

  /// Ends Play and changes to `other`. If none of its scenes opens, it gets an empty one.
  void open(std::shared_ptr<project::Project> other);
  /// Ends Play and makes that scene the live one. One with a damaged journal is left as it is, and
  /// what can be read of it opens as a copy.
  Result<> goTo(project::SceneId id);
  /// Goes to a scene that is new to the project. Its record needs no text.
  Result<> goTo(project::SceneRecord record, std::unique_ptr<Scene> scene);
  /// Goes to the scene that was live before, or else to any other that opens.
  bool leaveScene();
  /// Keeps the live scene in the project when another is opened, even if it is unedited.
  void keepScene();

  project::SceneId newSceneId() { return ++lastId_; }
  /// Puts `record` in place of the scene `id`, or at `index` if there is none, and gives what was
  /// there. None takes the scene out.
  std::optional<project::SceneRecord> exchangeScene(project::SceneId id, std::size_t& index,
                                                    std::optional<project::SceneRecord> record);
  std::string exchangeName(std::string name);

  /// From now on each step of the history is appended to the live scene's record.
  void startJournal();
  /// Appends what changes without a step, such as the camera.
  void catchUp();
  /// Replaces the live scene's snapshot and journal by a new snapshot. False, and nothing happens,
  /// in the middle of a gesture.
  bool compact();

  Signal<> changed;
  Signal<> replacing;  ///< Before `open`.
  /// After `open`. No `changed` comes in between.
  Signal<> replaced;
  /// The user has added files, all of which lie in this folder.
  Signal<const std::string&> imported;

 private:
  Result<> show(project::SceneRecord record, std::unique_ptr<Scene> scene);
  void enter(Scene& scene);
  void takeHoldings();
  /// Has a new mod remember the original it replaces, to report clashes with another game.
  void noteOriginal(const std::string& ref);
  void leave();
  void snapshot();
  void restartJournal();
  void endGestures();
  void announce();

  Editor& editor_;
  std::shared_ptr<project::Project> project_ = std::make_shared<project::Project>();
  project::SceneId lastId_ = 0;
  project::SceneId previous_ = 0;
  Scene* scene_ = nullptr;
  std::optional<project::SceneRecord> entering_;
  std::unique_ptr<Journal> journal_;
  std::unique_ptr<SceneSizeGuard> sizeGuard_;
  bool journals_ = false;
  bool opening_ = false;
  Receiver receiver_;
  Receiver sceneReceiver_;
};

}  // namespace hangar
