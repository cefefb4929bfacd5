#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gpu/device.hpp"
#include "render/surface_look.hpp"
#include "scene/draw_items.hpp"

namespace hangar {

class Shot;

/// The models that one picture shows, as instanced draws in the order they must be made.
class DrawList {
 public:
  /// One batch of a model, for a run of instances.
  struct Command {
    gpu::Draw geometry;  ///< Buffers and ranges only; a pass adds the rest.
    SurfaceLook look;
    float distance = 0;           ///< From the eye, for those drawn late.
    bool deformed = false;        ///< By a skin or morph targets.
    std::vector<NodeId> nodes{};  ///< Only while the frame is logged.
  };

  /// Culls objects by a bound over all their frames, poses the survivors, culls their slots, and
  /// resolves materials and textures.
  void build(Shot& shot);

  std::span<const Command> commands(Queue queue) const {
    return queues_[static_cast<std::size_t>(queue)];
  }

 private:
  /// One part of a model in the world, as `view.glsl` reads it.
  struct Instance {
    std::array<Vec4, 3> axes;  ///< Each with a channel of the tint.
    Vec3 origin;
    NodeId node;
  };

  /// Follows the instance of a part that deforms, and says where in the table the rest is.
  struct Deformation {
    std::uint32_t jointsCell;   ///< 0 without a skin. A joint takes the room of one instance.
    std::uint32_t firstWeight;  ///< Counted in floats.
    std::uint32_t targetCount;
    std::uint32_t deltaOfVertexZero;  ///< It may have wrapped round.
    std::array<std::uint32_t, 12> unused{};
  };

  /// What items must have in common to share draws.
  struct Kind {
    const assets::Model* model;
    int state;
    int view;
    int clan;
    const void* texture = nullptr;
    std::string_view monitor{};
    Vec2 tiling{1};

    bool operator==(const Kind&) const = default;
  };
  struct ByModel {
    std::size_t operator()(const Kind& kind) const {
      return std::bit_cast<std::uintptr_t>(kind.model) / sizeof(assets::Model);
    }
  };

  struct Member {
    const DrawItem* item;
    bool wholeInSight;
  };
  struct Group {
    int view = 0;
    std::vector<Member> members{};
  };

  /// The instances of one slot of a group's model. The mirrored ones fill its room from the end.
  struct Run {
    const DrawItem* example;
    const model::Slot* slot;
    std::size_t stride;     ///< In the table: 2 with a `Deformation`.
    std::size_t parts = 0;  ///< How many of the model's nodes draw the slot.
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t count = 0;
    std::size_t mirroredCount = 0;
  };
  struct Part {
    std::size_t node;
    Run* run;
  };

  void cull(Shot& shot);
  void enrol(const Shot& shot, const DrawItem& item, const Sphere& bound);
  void place(const Shot& shot, const Group& group);
  /// Fills `parts_`, and gives the new runs.
  std::span<Run> startRuns(const Group& group);
  /// For a member whose model has no timeline. Its joints and morph weights go to `extras`.
  void placeImported(const Shot& shot, const Member& member, Vec3 tint, std::size_t extras);
  void write(std::size_t at, const Mat4& world, Vec3 tint, NodeId node);
  /// The nodes of `count` instances starting at `first`, each node once.
  std::vector<NodeId> nodesOf(std::size_t first, std::size_t count, std::size_t stride) const;
  void emit(Shot& shot, const Run& run, bool mirrored, Handle<gpu::Buffer> table);

  std::vector<Group> groups_;  ///< Groups that `groupIndex_` does not name are spare.
  std::unordered_map<Kind, std::size_t, ByModel> groupIndex_;
  std::vector<Instance> instances_;  ///< Those past `instanceCount_` are spare.
  std::size_t instanceCount_ = 0;
  std::vector<Run> runs_;
  std::vector<Part> parts_;
  std::vector<Run*> runOfSlot_;
  std::vector<std::size_t> firstJoints_;  ///< In the table, of each skeleton.
  std::vector<Mat4> pose_;
  std::array<std::vector<Command>, kQueueCount> queues_;
};

/// `triangles` as a wireframe draw, with indices from `Renderer::edges`.
gpu::Draw asLines(gpu::Draw triangles, Handle<gpu::Buffer> edges);

/// What `ViewMode::Lod` paints each level of detail in, finest first.
constexpr std::array kLodColours{Vec3(0.35F, 0.85F, 0.4F), Vec3(0.95F, 0.85F, 0.3F),
                                 Vec3(0.95F, 0.5F, 0.2F), Vec3(0.9F, 0.25F, 0.45F)};

/// The level of detail for a model `radiusPixels` big, among those that have a bit in
/// `filledViews`.
int chooseLod(float radiusPixels, std::uint32_t filledViews, bool isBuilding = false);

}  // namespace hangar
