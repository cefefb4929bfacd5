#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/file.hpp"
#include "assets/mods.hpp"

namespace hangar::assets {

/// The files in effect, by ref, with the mods over them.
class Index {
 public:
  /// Returns whether it took the place of another file.
  bool add(std::shared_ptr<const File> file);
  /// None takes the mod of `ref` away. Gives the one that was there.
  std::optional<Mod> exchange(std::string_view ref, std::optional<Mod> mod);
  const Mods& mods() const { return mods_; }

  /// The error names the file if that is missing or damaged, and otherwise the entry.
  Result<Source> find(std::string_view ref) const;
  /// The same without mods.
  Result<Source> findDropped(std::string_view ref) const;
  /// The file that the file `namer` means by `path`, as a model names its pictures. `path` may be
  /// relative or absolute, in any letter case and with either slash. Only the namer's mount is
  /// searched. A missing file's error has the ref that it would have beside the namer.
  Result<Source> findNamedBy(std::string_view namer, std::string_view path) const;

  /// Sorted by ref; good until the next change.
  const std::vector<Listed>& list(std::optional<Kind> kind) const;
  std::vector<Error> problems() const;

 private:
  /// Null unless the mod of this key applies to a file that is there.
  const Mod* modAt(const std::string& key) const;

  std::map<std::string, std::shared_ptr<const File>> files_;
  Mods mods_;
  std::map<std::string, Source> modded_;  ///< What each mod that has bytes stands for.
  mutable std::map<std::optional<Kind>, std::vector<Listed>> lists_;
};

}  // namespace hangar::assets
