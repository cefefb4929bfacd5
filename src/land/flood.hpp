#pragma once

#include <cstdint>

#include "parkan/world/terrain.hpp"

namespace hangar::land {

using parkan::TerrainFace, parkan::TerrainFaces, parkan::TerrainVertex;

/// The flags and the material of one kind of face.
struct Layers {
  std::uint32_t flags = TerrainFace::kDetailed | TerrainFace::kNotLava;
  std::uint8_t row = 1;

  bool operator==(const Layers&) const = default;
};

/// The one liquid of a map.
struct Flood {
  float level = 0;
  Layers surface{};
  Layers bed{};
  bool isLava = false;
  /// The surface's `overlayShare` then rises with the depth. The game ignores that.
  bool showsShallows = true;

  static Flood of(float level, bool isLava, std::uint8_t surfaceRow, std::uint8_t bedRow);

  /// Whether ground at this height counts as under it, and not as on its shore.
  bool covers(float height) const;
  /// Appends a face of dry ground, cut at the waterline. If `wet`, the part below becomes a bed
  /// with a surface over it. Otherwise the face is still cut, to match its neighbours.
  void addFacesOver(const TerrainFace& ground, bool wet, TerrainFaces& faces) const;

  bool operator==(const Flood&) const = default;
};

}  // namespace hangar::land
