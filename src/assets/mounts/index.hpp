#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/mounts/file.hpp"
#include "assets/mounts/mods.hpp"
#include "assets/mounts/mount.hpp"
#include "assets/mounts/namesakes.hpp"
#include "assets/mounts/own_file.hpp"

namespace hangar::assets {

/// The files in effect, by ref: the mounts in their order, and over them the project's own files
/// and mods.
class Index {
 public:
  using Files = std::map<std::string, std::shared_ptr<const File>>;  ///< By key.

  /// `mount.files` is filled from `files`. An install replaces the previous install, and the same
  /// files in overlays. An overlay replaces an earlier overlay of its name that it wholly covers.
  MountId add(Mount mount, Files files);
  void remove(MountId id);
  const std::vector<Mount>& mounts() const { return mounts_; }

  /// Applies `changes`, and returns the changes that undo them.
  FileChanges exchange(const FileChanges& changes);
  const OwnFiles& ownFiles() const { return ownFiles_; }

  /// Sets the mod of `ref`, or removes it if `mod` is empty. Returns the previous mod.
  std::optional<Mod> exchange(std::string_view ref, std::optional<Mod> mod);
  const Mods& mods() const { return mods_; }
  /// Null unless the mod of this key applies to a file that is there.
  const Mod* modAt(const std::string& key) const;

  /// The error names the file if that is missing or damaged, and otherwise the entry.
  Result<Source> find(std::string_view ref) const;
  /// Like `find`, but ignores mods.
  Result<Source> findDropped(std::string_view ref) const;
  /// The file that the file `namer` means by `path`, as a model names its pictures: see
  /// `Namesakes`. A missing file's error has the ref that it would have.
  Result<Source> findNamedBy(std::string_view namer, std::string_view path) const;

  /// Sorted by ref; good until the next change.
  const std::vector<Listed>& list(std::optional<Kind> kind) const;
  std::vector<Error> problems() const;

 private:
  void gatherMounts();
  void forgetLists();

  std::vector<Mount> mounts_;
  std::map<MountId, Files> mounted_;
  MountId lastId_ = 0;
  OwnFiles ownFiles_;
  Files files_;  ///< Those in effect, own files included.
  Mods mods_;
  std::map<std::string, Source> modded_;  ///< What each mod that has bytes stands for.
  mutable std::map<std::optional<Kind>, std::vector<Listed>> lists_;
  mutable std::optional<Namesakes> namesakes_;
};

}  // namespace hangar::assets
