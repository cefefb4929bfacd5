#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "assets/kind.hpp"
#include "assets/mounts/file_reader.hpp"
#include "assets/mounts/mount.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// What a check does to everything.
enum class Sweep : std::uint8_t {
  Parse,
  ParseAndRewrite,  ///< Each dropped archive and mission is also written back, in memory.
  Users,            ///< Only finds out what names what.
};

struct Progress {
  std::size_t done = 0;
  std::size_t total = 0;  ///< It grows as more is named.

  bool operator==(const Progress&) const = default;
};

/// The outcome of a drop or of a check.
struct Report {
  std::vector<Error> problems{};                 ///< Each with its ref.
  std::array<std::size_t, kKindCount> counts{};  ///< Assets added or checked, by kind.

  // Of a drop.
  std::vector<std::string> notes{};      ///< Sentences on what went where.
  std::vector<std::string> taken{};      ///< The refs of its files.
  std::vector<std::string> replaced{};   ///< Refs that replaced an earlier file.
  std::vector<std::string> underMods{};  ///< Its entries that a mod still lies over.
  std::vector<DroppedFile> scenes{};     ///< Scene files, which it leaves to its caller.
  MountId mount = 0;                     ///< The last mount that the drop made, if any.

  // Of a check.
  struct {
    std::size_t tried = 0;
    std::size_t whole = 0;            ///< Nothing was lost.
    std::set<std::string> changed{};  ///< Refs that lost nothing, but whose bytes differ.
  } roundTrips{};
  std::map<std::string, std::set<std::string>> users{};  ///< By the ref of what they use.
  bool cancelled = false;

  std::size_t count(Kind kind) const { return counts[static_cast<std::size_t>(kind)]; }
  void tally(Kind kind) { ++counts[static_cast<std::size_t>(kind)]; }
  /// "35 files: 44 models, 41 textures, 65 materials; 1 problem".
  std::string summary() const;
};

using ReportCallback = std::function<void(Report)>;

}  // namespace hangar::assets
