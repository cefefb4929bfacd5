#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "assets/library.hpp"
#include "project/storage/store.hpp"

namespace hangar::project {

/// Copies the game's mounts into the store in the background, and brings them back. They belong to
/// no project. A mount's list of files is stored before the files, so one that was interrupted is
/// known by what it lacks.
class KeptMounts {
 public:
  struct Listener {
    std::function<void()> progressed;
    std::function<void(std::vector<Error>)> unreadable;
  };

  KeptMounts(Store& store, assets::Library& library, Listener listener)
      : store_(store), library_(library), listener_(std::move(listener)) {}

  /// `old` has the game files of the first release, if any are left: they are mounted first, and
  /// erased there once they are stored here. Gives a problem for each mount that is not whole.
  Later<Result<std::vector<Error>>> restore(std::optional<assets::Mount> old);

  /// Brings the store up to date with the library's mounts. It also tries again after a failure.
  void follow();

  bool busy() const { return working_; }
  std::size_t filesToGo() const { return filesToGo_; }
  const std::optional<Error>& error() const { return error_; }

 private:
  struct Kept {
    std::string id;
    std::set<std::string> keys{};  ///< The keys in the mount's stored list.
    std::size_t files = 0;         ///< The mount's file count when the list was written.
    bool copied = false;
  };

  Later<assets::MountId> mount(assets::Mount mount);
  Later<bool> work();
  /// Gives false if there was nothing to do.
  Later<Result<bool>> step();
  Later<Result<>> writeList(assets::Mount mount);
  Later<Result<>> copyFiles(assets::Mount mount);
  bool isMounted(assets::MountId id) const;

  Store& store_;
  assets::Library& library_;
  Listener listener_;
  std::map<assets::MountId, Kept> kept_;
  std::uint64_t lastOrder_ = 0;
  std::optional<assets::MountId> old_;  ///< Until the first release's copy has been erased.
  bool restoring_ = false;
  bool working_ = false;
  std::size_t filesToGo_ = 0;
  std::optional<Error> error_;
};

}  // namespace hangar::project
