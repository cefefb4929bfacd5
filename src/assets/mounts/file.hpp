#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "assets/mounts/entry.hpp"
#include "assets/mounts/own_file.hpp"

namespace hangar::assets {

/// A dropped file, as far as its header and directory describe it.
class File {
 public:
  /// `dropped.path` is already the file's ref.
  File(const DroppedFile& dropped, Kind kind);
  File(const OwnFile& own, Kind kind);

  /// Appends an entry and gives it its file and a ref that finds it.
  void add(Entry entry);
  /// Records why the file has no entries.
  void reject(const Error& error) { fault_ = whole_.blame(error); }
  bool rejected() const { return fault_.has_value(); }
  void setKind(Kind kind) { whole_.listed.kind = kind; }
  /// One of Hangar's own scene files, which is opened and not indexed.
  void markAsScene() { scene_ = true; }
  bool isScene() const { return scene_; }

  const Entry& whole() const { return whole_; }
  /// By `#N` or by name, where the first of equal names wins.
  Result<const Entry*> find(std::string_view name) const;
  /// The file, and its entries if it is an archive. The streams of a model or map are left out.
  std::vector<Listed> contents() const;
  /// What is wrong with the file or with its directory.
  std::vector<Error> problems() const;

 private:
  std::optional<std::size_t> positionOf(std::string_view name) const;

  Entry whole_;
  bool scene_ = false;
  std::optional<Error> fault_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> byName_;
};

}  // namespace hangar::assets
