#include "render/gpu_mesh.hpp"

#include <algorithm>
#include <cstddef>

namespace hangar {
namespace {

gpu::Copies copiesOf(const parkan::Model& model) {
  constexpr std::size_t kMostCopies = 8;  // More were no faster.
  constexpr std::size_t kMostCorners = 8192;
  const std::size_t corners = std::max({model.vertices.size(), model.indices.size(), 1UZ});
  return {.count = static_cast<std::uint32_t>(std::clamp(kMostCorners / corners, 1UZ, kMostCopies)),
          .vertices = static_cast<std::uint32_t>(model.vertices.size())};
}

}  // namespace

GpuMesh::GpuMesh(gpu::Device& device, const parkan::Model& model) : copies_(copiesOf(model)) {
  std::vector<parkan::Vertex> vertices;
  for (std::uint32_t copy = 0; copy < copies_.count; ++copy) {
    vertices.insert(vertices.end(), model.vertices.begin(), model.vertices.end());
  }
  vertices_ = device.create(gpu::BufferDescription{.data = std::as_bytes(std::span(vertices)),
                                                   .label = "model vertices"});
  const std::vector<std::uint32_t> indices = indicesOf(model);
  indices_ = device.create(gpu::BufferDescription{.use = gpu::BufferDescription::Use::Indices,
                                                  .data = std::as_bytes(std::span(indices)),
                                                  .label = "model indices"});
}

gpu::Draw GpuMesh::drawOf(const parkan::Batch& batch) const {
  using Format = gpu::Attribute::Format;
  using parkan::Vertex;
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float3, offsetof(Vertex, position)},
      gpu::Attribute{1, Format::Float3, offsetof(Vertex, normal)},
      gpu::Attribute{2, Format::Float4, offsetof(Vertex, uv)},  // And the lightmap's, which follow.
  };
  static_assert(offsetof(Vertex, lightmapUv) == offsetof(Vertex, uv) + sizeof(Vec2));
  return {.vertices = {vertices_.handle(), kAttributes, sizeof(Vertex)},
          .indices = indices_.handle(),
          .first = batch.firstIndex * copies_.count,
          .count = batch.indexCount,
          .copies = copies_};
}

std::vector<std::uint32_t> GpuMesh::indicesOf(const parkan::Model& model) {
  const gpu::Copies copies = copiesOf(model);
  std::vector<std::uint32_t> indices(model.indices.size() * copies.count);
  for (const parkan::Batch& batch : model.batches) {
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
