#include "model/shape.hpp"

#include "model/pose.hpp"

namespace hangar::model {

PosedPart::PosedPart(const Posed& posed, std::size_t node, const Slot& slot)
    : vertices_(posed.mesh.vertices),
      matrix_(posed.matrices[node]),
      firstVertex_(slot.firstVertex) {
  if (!slot.deforms()) return;
  const Mesh& mesh = posed.mesh;
  const MeshNode& own = mesh.nodes[node];
  const std::span<const float> all = posed.weights.empty() ? mesh.weights : posed.weights;
  const std::span weights = all.subspan(own.firstWeight, slot.targetCount);

  deformed_.reserve(slot.vertexCount);
  std::size_t delta = slot.firstDelta;
  for (std::uint32_t index = firstVertex_; index < firstVertex_ + slot.vertexCount; ++index) {
    Vec3 position = vertices_[index].position;
    for (const float weight : weights) position += Vec3(mesh.deltas[delta++].position) * weight;
    Vec3 placed = own.skeleton ? Vec3(0) : transformPoint(matrix_, position);
    for (int i = 0; own.skeleton && i < 4; ++i) {
      const VertexDetail& detail = mesh.details[index];
      if (detail.weights[i] == 0) continue;
      const Joint& joint = mesh.skeletons[*own.skeleton].joints[detail.joints[i]];
      placed += transformPoint(matrixOf(joint, posed.matrices), position) * detail.weights[i];
    }
    deformed_.push_back(placed);
  }
}

Box boxOf(const Posed& posed) {
  Box box;
  eachBatch(posed, [&](const Batch& batch, const PosedPart& part) {
    for (const std::uint32_t vertex : posed.mesh.indicesOf(batch)) box.include(part[vertex]);
  });
  return box;
}

Box restingBoxOf(const Mesh& mesh) { return boxOf({mesh, poseAt(mesh)}); }

}  // namespace hangar::model
