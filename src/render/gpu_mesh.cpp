#include "render/gpu_mesh.hpp"

#include <algorithm>
#include <cstddef>

namespace hangar {
namespace {

gpu::Copies copiesOf(const model::Mesh& model) {
  constexpr std::size_t kMostCopies = 8;  // More copies measured no faster.
  constexpr std::size_t kMostCorners = 8192;
  const std::size_t corners = std::max({model.vertices.size(), model.indices.size(), 1UZ});
  return {.count = static_cast<std::uint32_t>(std::clamp(kMostCorners / corners, 1UZ, kMostCopies)),
          .vertices = static_cast<std::uint32_t>(model.vertices.size())};
}

/// Interleaves each vertex with its `VertexDetail`, if the model has them.
std::vector<std::byte> verticesOf(const model::Mesh& model, std::uint32_t copies) {
  std::vector<std::byte> bytes;
  bytes.reserve(copies *
                (std::span(model.vertices).size_bytes() + std::span(model.details).size_bytes()));
  const auto append = [&bytes](std::span<const std::byte> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
  };
  for (std::uint32_t copy = 0; copy < copies; ++copy) {
    if (model.details.empty()) append(std::as_bytes(std::span(model.vertices)));
    for (std::size_t index = 0; index < model.details.size(); ++index) {
      append(std::as_bytes(std::span(&model.vertices[index], 1)));
      append(std::as_bytes(std::span(&model.details[index], 1)));
    }
  }
  return bytes;
}

}  // namespace

GpuMesh::GpuMesh(gpu::Device& device, const model::Mesh& model)
    : copies_(copiesOf(model)), detailed_(!model.details.empty()) {
  vertices_ = device.create(
      gpu::BufferDescription{.data = verticesOf(model, copies_.count), .label = "model vertices"});
  if (!model.deltas.empty()) {
    deltas_ = device.create(gpu::BufferDescription{.use = gpu::BufferDescription::Use::Table,
                                                   .data = std::as_bytes(std::span(model.deltas)),
                                                   .label = "morph targets"});
  }
  const std::vector<std::uint32_t> indices = indicesOf(model);
  indices_ = device.create(gpu::BufferDescription{.use = gpu::BufferDescription::Use::Indices,
                                                  .data = std::as_bytes(std::span(indices)),
                                                  .label = "model indices"});
}

gpu::Draw GpuMesh::drawOf(const model::Batch& batch) const {
  using Format = gpu::Attribute::Format;
  using model::Vertex, model::VertexDetail;
  constexpr std::uint32_t kDetail = sizeof(Vertex);
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float3, offsetof(Vertex, position)},
      gpu::Attribute{1, Format::Float3, offsetof(Vertex, normal)},
      gpu::Attribute{2, Format::Float4, offsetof(Vertex, uv)},  // Both UV sets.
      gpu::Attribute{3, Format::Float4, kDetail + offsetof(VertexDetail, tangent)},
      gpu::Attribute{4, Format::Float4, kDetail + offsetof(VertexDetail, colour)},
      gpu::Attribute{5, Format::Float4, kDetail + offsetof(VertexDetail, weights)},
      gpu::Attribute{6, Format::Unsigned16x4, kDetail + offsetof(VertexDetail, joints)},
  };
  static_assert(offsetof(Vertex, secondUv) == offsetof(Vertex, uv) + sizeof(Vec2));
  const gpu::Stream plain{vertices_.handle(), std::span(kAttributes).first(3), sizeof(Vertex)};
  const gpu::Stream detailed{vertices_.handle(), kAttributes, kDetail + sizeof(VertexDetail)};
  return {.vertices = detailed_ ? detailed : plain,
          .indices = indices_.handle(),
          .first = batch.firstIndex * copies_.count,
          .count = batch.indexCount,
          .copies = copies_,
          .topology = static_cast<gpu::Topology>(batch.topology),
          .constants = deltas_.handle()};
}

std::vector<std::uint32_t> GpuMesh::indicesOf(const model::Mesh& model) {
  const gpu::Copies copies = copiesOf(model);
  std::vector<std::uint32_t> indices(model.indices.size() * copies.count);
  for (const model::Batch& batch : model.batches) {
    std::size_t next = std::size_t{batch.firstIndex} * copies.count;
    for (std::uint32_t copy = 0; copy < copies.count; ++copy) {
      for (const std::uint32_t index : model.indicesOf(batch)) {
        indices[next++] = index + copy * copies.vertices;
      }
    }
  }
  return indices;
}

}  // namespace hangar
