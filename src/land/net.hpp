#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "land/flood.hpp"

namespace hangar::land {

using KnotIndex = std::uint32_t;

/// The ground of a map before any edit, as knots joined by triangles. All the corners at one place
/// are one knot, so squares cannot part. It never changes.
class Net {
 public:
  struct Knot {
    Vec3 position{0};
    std::uint32_t square = 0;  ///< The first square to use the knot; its patch has the changes.
    bool sheltered = false;    ///< Dry in the stored map, though below its liquid.
  };
  struct Triangle {
    std::array<std::uint32_t, 3> corners{};  ///< Places in its square's `used`.
    const TerrainFace* stored = nullptr;     ///< Null in a grid.
    bool wet = false;                        ///< Under the stored map's liquid.
  };
  struct Square {
    KnotIndex firstKnot = 0;  ///< The knots that the square owns are consecutive.
    KnotIndex knotCount = 0;
    std::vector<KnotIndex> used{};
    /// In a grid, each cell is two triangles: (a, b, c) and (a, c, d).
    std::vector<Triangle> triangles{};
    Box box{};
    /// Detects a patch that was made for another map.
    std::uint32_t fingerprint = 0;
  };
  /// The other two corners of a triangle at a knot, counter-clockwise.
  using Wedge = std::array<KnotIndex, 2>;

  /// The nearest count that a grid can have.
  static int cellsNear(int wanted);
  /// Level at 0, from (0, 0) to (size, size).
  Net(float size, int cells);
  explicit Net(std::shared_ptr<const parkan::Terrain> stored);

  std::span<const Knot> knots() const { return knots_; }
  std::span<const Square> squares() const { return squares_; }
  std::span<const Wedge> fanOf(KnotIndex knot) const {
    return std::span(wedges_).subspan(fans_[knot], fans_[knot + 1] - fans_[knot]);
  }

  /// Null for a grid.
  const std::shared_ptr<const parkan::Terrain>& stored() const { return stored_; }
  Size grid() const { return grid_; }
  const Box& box() const { return box_; }
  /// Cells along one side. For a stored map, those of a grid with as many faces.
  int cells() const { return cells_; }
  float cellSize() const { return std::max(box_.size().x, 1.0F) / static_cast<float>(cells_); }

  /// The face as it was. A bed has the look of dry ground.
  TerrainFace dryFace(const Square& square, const Triangle& triangle) const;
  /// The stored map's liquid.
  const std::optional<Flood>& flood() const { return flood_; }
  /// Water or lava at `level`, in the stored map's materials if it has that liquid.
  Flood floodAt(float level, bool isLava) const;

 private:
  class Builder;

  void surveyLayers();

  std::shared_ptr<const parkan::Terrain> stored_;
  Size grid_{1};
  Box box_;
  int cells_ = 1;
  std::vector<Knot> knots_;
  std::vector<Square> squares_;
  std::vector<std::uint32_t> fans_;  ///< Where each knot's wedges start, and then their end.
  std::vector<Wedge> wedges_;
  Layers ground_;  ///< The commonest.
  std::optional<Flood> flood_;
};

/// The liquid of a stored map.
std::optional<Flood> floodOf(const parkan::Terrain& terrain);

/// With the texture coordinates that the game's maps have, on a map of this size.
TerrainVertex planarVertex(Vec3 position, float size);

}  // namespace hangar::land
