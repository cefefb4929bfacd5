#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "assets/world.hpp"
#include "scene/site.hpp"

namespace hangar {

/// A terrain as it is drawn: separate triangles, sorted by their materials and then by square.
struct GroundMesh {
  /// What faces must have in common to share a draw.
  struct Surface {
    std::uint8_t base = 0;
    std::optional<std::uint8_t> overlay{};
    bool detailed = false;
    bool liquid = false;

    auto operator<=>(const Surface&) const = default;
  };
  struct Run {
    std::uint32_t square = 0;
    std::uint32_t firstVertex = 0;
    std::uint32_t vertexCount = 0;
  };
  struct Group {
    Surface surface{};
    std::vector<Run> runs{};  ///< Each follows on from the one before.
  };

  std::vector<model::TerrainVertex> vertices{};
  std::vector<Group> groups{};
  std::vector<Sphere> squares{};
};

/// Keeps the mesh of a map, and clips anew only the squares in which a site has changed.
class GroundMesher {
 public:
  /// The same mesh for as long as the arguments are the same.
  const std::shared_ptr<const GroundMesh>& meshOf(const std::shared_ptr<const assets::Map>& map,
                                                  std::span<const Site> sites);
  /// How often it has clipped a square.
  std::size_t squaresCut() const { return squaresCut_; }

 private:
  struct Cut {
    Site site;
    std::vector<parkan::TerrainFace> band;
    Box box{};  ///< Of the band, and so empty for a site that cannot be cut.
  };
  struct Square {
    std::vector<Site> sites;
    std::vector<parkan::TerrainFace> faces;  ///< Unused without sites.
  };

  void updateCuts(std::span<const Site> sites);
  void updateSquare(std::size_t index);
  GroundMesh gather() const;

  std::shared_ptr<const assets::Map> map_;
  std::vector<Cut> cuts_;
  std::vector<Square> squares_;
  std::shared_ptr<const GroundMesh> mesh_;
  std::size_t squaresCut_ = 0;
};

}  // namespace hangar
