#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "scene/ground/site.hpp"

namespace hangar {

/// A block of a terrain's squares as it is drawn: separate triangles, sorted by their materials and
/// then by square.
struct GroundPiece {
  /// What faces must have in common to share a draw.
  struct Surface {
    std::uint8_t base = 0;
    std::optional<std::uint8_t> overlay{};
    bool detailed = false;
    bool liquid = false;
    bool shallow = false;  ///< A liquid that takes some of its bed's colour.

    auto operator<=>(const Surface&) const = default;
  };
  struct Run {
    std::uint32_t square = 0;
    std::uint32_t firstFace = 0;
    std::uint32_t faceCount = 0;
  };
  struct Group {
    Surface surface{};
    std::vector<Run> runs{};  ///< Each follows on from the one before.
  };

  explicit GroundPiece(std::vector<parkan::TerrainSquare> from);

  std::span<const parkan::TerrainFace* const> facesOf(const Group& group) const;
  /// Three for each face.
  static std::vector<model::TerrainVertex> verticesOf(
      std::span<const parkan::TerrainFace* const> faces);

  std::vector<parkan::TerrainSquare> squares;
  std::vector<const parkan::TerrainFace*> faces;  ///< Of those squares.
  std::vector<Group> groups;
};

/// An edit replaces only the pieces that it touches, here, on the GPU and in the physics.
struct GroundMesh {
  std::vector<std::shared_ptr<const GroundPiece>> pieces{};
};

/// Keeps the mesh of a terrain, and clips anew only the squares whose faces or building sites have
/// changed.
class GroundMesher {
 public:
  /// The same mesh for as long as the squares and the sites are the same.
  const std::shared_ptr<const GroundMesh>& meshOf(
      const std::shared_ptr<const parkan::Terrain>& terrain, std::span<const Site> sites);
  /// How often it has clipped a square.
  std::size_t squaresCut() const { return squaresCut_; }

 private:
  struct Cut {
    Site site;
    parkan::TerrainSquare band;  ///< With no faces for a site that cannot be cut.
  };
  struct Square {
    std::shared_ptr<const parkan::TerrainFaces> whole;
    std::vector<Site> sites;
    parkan::TerrainSquare drawn;
  };

  void start(const parkan::Terrain& terrain);
  void updateCuts(std::span<const Site> sites);
  void updateSquare(std::size_t index);
  /// The squares of each piece. A band may lie across squares, so it counts as one of its own.
  std::vector<std::vector<parkan::TerrainSquare>> blocks() const;

  std::shared_ptr<const parkan::Terrain> terrain_;
  int squaresAPiece_ = 1;  ///< Along one side.
  std::vector<Cut> cuts_;
  std::vector<Square> squares_;
  std::shared_ptr<const GroundMesh> mesh_;
  std::size_t squaresCut_ = 0;
};

}  // namespace hangar
