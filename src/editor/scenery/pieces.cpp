#include "editor/scenery/pieces.hpp"

#include <map>
#include <unordered_map>

#include <meshoptimizer.h>

#include "model/pose.hpp"
#include "model/shape.hpp"

namespace hangar {
namespace {

/// Recomputes vertex normals from the adjacent faces, since skinning moves each vertex separately.
void recomputeNormals(Piece& piece, std::size_t firstVertex, std::size_t firstIndex) {
  for (model::Vertex& vertex : std::span(piece.vertices).subspan(firstVertex))
    vertex.normal = Vec3(0);
  for (std::size_t at = firstIndex; at < piece.indices.size(); at += 3) {
    const auto corner = [&](std::size_t which) -> model::Vertex& {
      return piece.vertices[piece.indices[at + which]];
    };
    const Vec3 face = glm::cross(corner(1).position - corner(0).position,
                                 corner(2).position - corner(0).position);
    for (std::size_t which = 0; which < 3; ++which) corner(which).normal += unitOr(face, Vec3(0));
  }
}

void addBatch(Piece& piece, const model::Mesh& mesh, const model::Batch& batch,
              const model::PosedPart& part, const Mat3& matrix, bool deforms) {
  const std::size_t firstVertex = piece.vertices.size();
  const std::size_t firstIndex = piece.indices.size();
  const bool mirrors = glm::determinant(matrix) < 0;
  const Mat3 forNormals = glm::transpose(glm::inverse(matrix));
  std::unordered_map<std::uint32_t, std::uint32_t> places;
  for (const std::uint32_t index : mesh.indicesOf(batch)) {
    const auto [place, isNew] =
        places.emplace(index, static_cast<std::uint32_t>(piece.vertices.size()));
    piece.indices.push_back(place->second);
    if (!isNew) continue;
    model::Vertex& vertex = piece.vertices.emplace_back(mesh.vertices[index]);
    vertex.position = part[index];
    vertex.normal = unitOr(forNormals * vertex.normal, Vec3(0));
    piece.colours.push_back(mesh.details.empty() ? Vec3(1) : Vec3(mesh.details[index].colour));
  }
  for (std::size_t at = firstIndex; mirrors && at < piece.indices.size(); at += 3)
    std::swap(piece.indices[at], piece.indices[at + 1]);
  if (deforms) recomputeNormals(piece, firstVertex, firstIndex);
}

}  // namespace

std::vector<Piece> piecesOf(const model::Mesh& mesh, const Mat3& shape) {
  const std::vector<Mat4> pose = poseAt(mesh, 0, Mat4(shape));
  std::map<std::uint32_t, Piece> byMaterial;
  for (std::size_t node = 0; node < mesh.nodes.size(); ++node) {
    const model::Slot* slot = mesh.slotOf(mesh.nodes[node], 0, 0);
    if (slot == nullptr) continue;
    const model::PosedPart part({mesh, pose}, node, *slot);
    for (const model::Batch& batch : mesh.batchesOf(*slot)) {
      if (!batch.isSurface()) continue;
      addBatch(byMaterial.try_emplace(batch.material, batch.material).first->second, mesh, batch,
               part, Mat3(pose[node]), slot->deforms());
    }
  }
  std::vector<Piece> pieces;
  pieces.reserve(byMaterial.size());
  for (auto& [material, piece] : byMaterial) pieces.push_back(std::move(piece));
  return pieces;
}

void simplify(Piece& piece, std::size_t triangles) {
  std::vector<std::uint32_t>& indices = piece.indices;
  if (indices.size() <= 3 * triangles) return;
  const float* positions = &piece.vertices.front().position.x;
  constexpr std::size_t kStride = sizeof(model::Vertex);
  constexpr float kAnyError = 1;
  indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions,
                                  piece.vertices.size(), kStride, 3 * triangles, kAnyError, 0,
                                  nullptr));
  // `meshopt_simplify` preserves seams, and a flat-shaded mesh is all seams, so it may fall short.
  if (indices.size() <= 3 * triangles) return;
  indices.resize(meshopt_simplifySloppy(indices.data(), indices.data(), indices.size(), positions,
                                        piece.vertices.size(), kStride, 3 * triangles, kAnyError,
                                        nullptr));
}

}  // namespace hangar
