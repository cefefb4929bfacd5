#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "gpu/device.hpp"
#include "render/surface_look.hpp"
#include "scene/draw_items.hpp"

namespace hangar {

class Shot;
struct GpuMesh;

/// The models that one picture shows, as instanced draws in the order they must be made.
class DrawList {
 public:
  /// One batch of a model, for a run of instances.
  struct Command {
    gpu::Draw geometry;  ///< Buffers and ranges only; a pass adds the rest.
    SurfaceLook look;
    float distance = 0;  ///< From the eye, for those drawn late.
  };

  /// Culls objects by a bound over all their frames, poses the survivors, culls their slots, and
  /// resolves materials and textures.
  void build(Shot& shot);

  std::span<const Command> commands(Queue queue) const {
    return queues_[static_cast<std::size_t>(queue)];
  }

 private:
  /// As `mesh.glsl` reads it.
  struct Instance {
    std::array<Vec4, 3> rows;
    std::uint32_t tint;
    NodeId node;
  };

  /// Items that can share draws. Their instances are in one bucket for each slot of the model.
  struct Group {
    const DrawItem* example;
    const GpuMesh* mesh;
    std::size_t firstBucket;
  };
  using GroupKey = std::tuple<const assets::Model*, const void*, std::string_view, int>;
  struct ByModel {
    std::size_t operator()(const GroupKey& key) const {
      return std::hash<const void*>{}(std::get<0>(key));
    }
  };

  void gather(Shot& shot, const DrawItem& item, const Sphere& bound);
  const Group& groupOf(Shot& shot, const DrawItem& item);
  void emit(Shot& shot, const Group& group, Handle<gpu::Buffer> buffer, std::size_t& nextInstance);

  std::vector<Group> groups_;
  std::unordered_map<GroupKey, std::size_t, ByModel> groupIndex_;
  std::vector<std::vector<Instance>> buckets_;  ///< Those past `bucketCount_` are spare.
  std::size_t bucketCount_ = 0;
  std::vector<Instance> instances_;
  std::vector<Mat4> pose_;
  std::array<std::vector<Command>, kQueueCount> queues_;
};

/// The same draw as a wireframe, with indices from `Renderer::edges`.
gpu::Draw asLines(gpu::Draw triangles, Handle<gpu::Buffer> edges);

/// What `ViewMode::Lod` paints each level of detail in, finest first.
constexpr std::array kLodColours{Vec3(0.35F, 0.85F, 0.4F), Vec3(0.95F, 0.85F, 0.3F),
                                 Vec3(0.95F, 0.5F, 0.2F), Vec3(0.9F, 0.25F, 0.45F)};

/// The level of detail for a model `radiusPixels` big, among those that have a bit in
/// `filledViews`.
int chooseLod(float radiusPixels, std::uint32_t filledViews);

}  // namespace hangar
