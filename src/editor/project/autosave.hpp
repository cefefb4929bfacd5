#pragma once

#include <functional>
#include <string>

#include "editor/editor.hpp"
#include "project/storage/keeper.hpp"

namespace hangar {

/// Joins the open project to a `Keeper`, and chooses the quiet moments at which a journal is
/// compacted and the project's picture is taken. The copy that plays is never looked at.
class Autosave {
 public:
  /// Gives the Scene view as a data URL, or nothing.
  using TakePicture = std::function<Later<std::string>()>;

  /// `store` must outlive this object, and is not touched until a function below is called.
  Autosave(Editor& editor, project::Store& store, TakePicture takePicture);

  /// Migrates what the first release stored, and mounts the game's files.
  Later<bool> restore(std::string tabScene);
  /// Opens the project that this tab had, or else the latest work. Says whether it did.
  Later<bool> reopen(std::string tabProject);
  /// From now on the open project is stored, and each one that follows it.
  void start();

  /// Opens a stored project, or a copy if another tab holds it.
  Later<Result<>> open(std::string id, int timeoutMs = 0);
  Later<Result<std::vector<project::Keeper::Listed>>> list();
  /// Sends off what changes without an edit, and tries again whatever has failed.
  void flush();

  project::Keeper& keeper() { return keeper_; }

 private:
  void waitForQuiet();
  void actWhenQuiet();
  Later<bool> takePicture();

  Editor& editor_;
  project::Store& store_;
  project::Keeper keeper_;
  TakePicture takePicture_;
  std::uint64_t indexRevision_ = 0;
  std::uint64_t changes_ = 0;
  bool waiting_ = false;
  bool pictureDue_ = false;
  Receiver receiver_;
};

}  // namespace hangar
