#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "assets/library.hpp"

namespace hangar {

enum class Shelf : std::uint8_t { Project, Units, Buildings, Scenery, Effects, Sounds };

/// What people place or play, each thing once and by the name that they know it by. A unit stands
/// for the prototypes, models and textures that it is made of.
class Catalogue {
 public:
  struct Entry {
    assets::Listed asset;
    Shelf shelf = Shelf::Units;
    std::string title;
  };

  explicit Catalogue(assets::Library& library) : library_(library) {}

  /// The project's, then the game's, then the demo's, and within those by shelf and title. They
  /// follow the library once its units' files have been read. Good until the next call.
  std::span<const Entry> entries();
  /// Differs after each change of the entries.
  std::uint64_t revision() const { return revision_; }

 private:
  /// Outlives the catalogue while reads are under way.
  struct Gathering {
    std::vector<Entry> entries;
    std::size_t waiting = 0;
  };

  void gather();

  assets::Library& library_;
  std::uint64_t indexRevision_ = UINT64_MAX;
  std::uint64_t revision_ = 0;
  std::shared_ptr<Gathering> gathering_;
  /// The units as they were read from these mounts, by ref. A mod may change with every frame.
  std::map<std::string, Entry> read_;
  std::vector<assets::MountId> mounts_;
  std::vector<Entry> entries_;
};

}  // namespace hangar
