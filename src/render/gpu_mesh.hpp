#pragma once

#include <cstdint>
#include <vector>

#include "gpu/device.hpp"
#include "model/mesh.hpp"

namespace hangar {

/// A model on the GPU. A small one is there several times over: see `gpu::Copies`.
class GpuMesh {
 public:
  GpuMesh() = default;
  GpuMesh(gpu::Device& device, const model::Mesh& model);

  /// False until it is uploaded, and after a lost context.
  explicit operator bool() const { return static_cast<bool>(vertices_); }
  /// Buffers and ranges, for one instance.
  gpu::Draw drawOf(const model::Batch& batch) const;

  /// As they are uploaded.
  static std::vector<std::uint32_t> indicesOf(const model::Mesh& model);

 private:
  gpu::Copies copies_;
  bool detailed_ = false;
  gpu::Owned<gpu::Buffer> vertices_;
  gpu::Owned<gpu::Buffer> indices_;
  gpu::Owned<gpu::Buffer> deltas_;
};

}  // namespace hangar
