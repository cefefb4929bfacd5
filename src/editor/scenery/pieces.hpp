#pragma once

#include <cstdint>
#include <vector>

#include "model/mesh.hpp"

namespace hangar {

/// The triangles of one material, in the model's space.
struct Piece {
  std::uint32_t material = 0;
  std::vector<model::Vertex> vertices{};  ///< A normal is zero where the faces are flat.
  std::vector<Vec3> colours{};            ///< Linear; one for each vertex.
  std::vector<std::uint32_t> indices{};
};

/// The mesh at rest, intact and at full detail, after `shape`. Lines and points are left out.
std::vector<Piece> piecesOf(const model::Mesh& mesh, const Mat3& shape);
/// To at most that many triangles.
void simplify(Piece& piece, std::size_t triangles);

}  // namespace hangar
