#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "project/storage/kept_holdings.hpp"
#include "project/storage/stored_form.hpp"

namespace hangar::project {

/// A project that this tab holds the lock on, and brings the store up to date with. Each write is
/// the difference from the last, so it costs what the edit did.
class KeptProject : public std::enable_shared_from_this<KeptProject> {
 public:
  struct Listener {
    /// A write or some files have arrived, or failed to.
    std::function<void()> progressed;
    std::function<void()> unpinned;
    std::function<void(std::vector<Error>)> unreadable;
  };

  /// For a project not yet in the store. `entry` gives its id, its times and whether it is edited.
  KeptProject(Store& store, Listener listener, Entry entry, std::shared_ptr<Project> project);
  /// For a project read from the store: `records` are what the store already has.
  void resume(Store::Texts records);

  /// Sends what has changed, without waiting for earlier writes: whatever becomes of the engine
  /// after that, the page has it. After a failure nothing is sent until `retry`.
  void write();
  void retry();

  const std::shared_ptr<Project>& project() const { return project_; }
  Entry entry() const;
  bool busy() const { return writing_ > 0 || addingFiles_; }
  /// Whether closing the tab now would lose an edit.
  bool unsaved() const;
  std::size_t filesToGo() const { return filesToGo_; }
  const std::optional<Error>& error() const { return writeError_ ? writeError_ : fileError_; }

 private:
  /// What the store has, after some write.
  struct Written {
    struct Scene {
      std::shared_ptr<const std::string> snapshot{};
      std::size_t journalSize = 0;
      std::size_t lastPiece = 1;
      std::size_t lastPieceStart = 0;
    };
    std::map<SceneId, Scene> scenes{};
    std::shared_ptr<const Holdings> holdings{};  ///< Null if `plan` has to be made again.
    std::shared_ptr<const KeptHoldings::Plan> plan = std::make_shared<const KeptHoldings::Plan>();
    std::string entry{};
    std::uint64_t edits = 0;
  };

  void addScenes(Store::Batch& batch);
  /// Says whether a pin is removed.
  bool addHoldings(Store::Batch& batch);
  void finishWrite(const Result<bool>& whole, Written written);
  Later<bool> addFiles();

  Store& store_;
  Listener listener_;
  Entry entry_;
  std::shared_ptr<Project> project_;
  KeptHoldings holdings_;
  std::uint64_t editsSeen_ = 0;
  Written sent_;
  Written confirmed_;
  int writing_ = 0;
  int generation_ =
      0;  ///< Rises when the store is found empty, which outdates the writes under way.
  bool addingFiles_ = false;
  std::size_t filesToGo_ = 0;
  std::optional<Error> writeError_;
  std::optional<Error> fileError_;
  bool writesPaused_ = false;
  bool filesPaused_ = false;
};

}  // namespace hangar::project
