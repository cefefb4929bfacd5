#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/mesh.hpp"

// The vertex positions of a posed mesh, for uses other than drawing.
namespace hangar::model {

/// A mesh in one pose, state and view.
struct Posed {
  const Mesh& mesh;
  std::span<const Mat4> matrices;    ///< One for each node.
  std::span<const float> weights{};  ///< From `morphWeights`; empty for those at rest.
  int state = 0;
  int view = 0;
};

/// The vertices of what one node draws, after its morph targets and its skin.
class PosedPart {
 public:
  /// `slot` is the node's.
  PosedPart(const Posed& posed, std::size_t node, const Slot& slot);

  Vec3 operator[](std::uint32_t vertex) const {
    return deformed_.empty() ? transformPoint(matrix_, vertices_[vertex].position)
                             : deformed_[vertex - firstVertex_];
  }

 private:
  std::span<const Vertex> vertices_;
  Mat4 matrix_;
  std::uint32_t firstVertex_;
  std::vector<Vec3> deformed_;
};

/// Calls `visit(batch, part)` for each batch but the portals. `near` may rule out a rigid part by
/// the sphere around it.
void eachBatch(const Posed& posed, const auto& near, const auto& visit) {
  const Mesh& mesh = posed.mesh;
  for (std::size_t node = 0; node < mesh.nodes.size(); ++node) {
    const Slot* slot = mesh.slotOf(mesh.nodes[node], posed.state, posed.view);
    if (slot == nullptr) continue;
    if (!slot->deforms() && !near(slot->sphere.transformed(posed.matrices[node]))) continue;
    const PosedPart part(posed, node, *slot);
    for (const Batch& batch : mesh.batchesOf(*slot)) {
      if (!batch.isPortal()) visit(batch, part);
    }
  }
}

void eachBatch(const Posed& posed, const auto& visit) {
  eachBatch(posed, [](const Sphere&) { return true; }, visit);
}

/// Around what is drawn. Exact, so it visits every corner.
Box boxOf(const Posed& posed);
/// `boxOf` the mesh at rest, intact and at full detail.
Box restingBoxOf(const Mesh& mesh);

}  // namespace hangar::model
