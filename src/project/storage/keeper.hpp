#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "project/storage/kept_mounts.hpp"
#include "project/storage/kept_project.hpp"

namespace hangar::project {

/// Decides all that is stored, and when: the open project, those that were left before they were
/// written, the game's files, and what may be thrown away.
class Keeper {
 public:
  struct Status {
    std::string project{};  ///< The open project's id, once the store has it.
    bool edited = false;
    bool unsaved = false;  ///< Closing the tab now would lose an edit.
    bool busy = false;
    std::size_t filesToGo = 0;
    std::optional<Error> error{};
    bool onlyGameFiles = false;  ///< The trouble touches none of the user's work.

    bool operator==(const Status&) const = default;
  };

  struct Listed {
    Entry entry;  ///< Its title differs from all the others.
    std::string picture{};
    bool here = false;
    bool held = false;  ///< By another tab.
  };

  struct Opened {
    std::shared_ptr<Project> project;
    bool copy = false;  ///< Another tab holds the original.
    std::vector<Error> problems{};
  };

  /// All three arguments must outlive the keeper.
  Keeper(Store& store, assets::Library& library, assets::FileReader& reader);

  /// Migrates what the first release stored and mounts the game's files. `tabScene` is the scene
  /// that this tab had in that release. Gives what the user should hear of.
  Later<std::vector<Error>> restore(std::string tabScene);
  /// The project that this tab had, which is `tabProject`, or else the one edited last.
  Later<std::optional<Entry>> projectToReopen(std::string tabProject);
  /// `timeoutMs` is how long to wait for the lock, which this page may hold from before a reload.
  Later<Result<Opened>> open(std::string id, int timeoutMs = 0);

  /// Stores `project` from now on, in place of the last one. Unless it came from `open`, it is new.
  void follow(const std::shared_ptr<Project>& project);
  /// Call these after each change of the project, and of the library's mounts.
  void projectChanged();
  void mountsChanged();
  /// Stores the picture even if `project` has been closed by the time it arrives.
  Later<bool> setPicture(std::shared_ptr<Project> project, Later<std::string> picture);
  /// Tries again at once whatever has failed.
  void retry();

  /// The projects that were ever edited, the latest first.
  Later<Result<std::vector<Listed>>> list();
  /// Refuses a project that a tab has open.
  Later<Result<>> remove(std::string id);

  const Status& status() const { return status_; }
  std::function<void()> onStatus = [] {};
  /// Files that changed on disk before they were copied.
  std::function<void(std::vector<Error>)> onUnreadable = [](const std::vector<Error>&) {};

 private:
  std::shared_ptr<KeptProject> keep(Entry entry, std::shared_ptr<Project> project);
  Later<bool> migrate(Json old, std::string tabScene);
  Later<Result<std::vector<Entry>>> entries();
  Later<bool> sweepDrafts(std::uint64_t olderThanMs);
  Later<bool> collect();
  void progress();
  void releaseClosedProjects();

  Store& store_;
  assets::FileReader& reader_;
  KeptMounts mounts_;
  std::vector<std::shared_ptr<KeptProject>> kept_;
  std::shared_ptr<KeptProject> current_;
  std::shared_ptr<KeptProject> opening_;    ///< From `open` until `follow`.
  std::shared_ptr<KeptProject> migrating_;  ///< Until the first release's copy can be erased.
  std::function<void(bool)> migrationSettled_;
  std::string migratedForTab_;
  Status status_;
  int pendingErases_ = 0;
  bool retryDue_ = false;
  bool collectionDue_ = false;
};

}  // namespace hangar::project
