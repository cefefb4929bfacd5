#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "core/math.hpp"
#include "model/clip.hpp"
#include "model/skeleton.hpp"

namespace hangar::model {

/// Intact, damaged and wrecked.
constexpr int kStateCount = 3;
/// Four levels of detail, finest first, and then the view from the cockpit.
constexpr int kViewCount = 5;
constexpr int kCockpitView = 4;

/// In the space of the node that draws it.
struct Vertex {
  Vec3 position{0};
  Vec3 normal = kUp;  ///< Unit length, or zero where the faces are flat.
  Vec2 uv{0};
  Vec2 secondUv{0};  ///< In the game's models, the lightmap's.
};

/// The extra attributes of a vertex of an imported model.
struct VertexDetail {
  Vec4 tangent{0};  ///< Zero if it has none; w is the sign of the bitangent.
  Vec4 colour{1};   ///< Linear.
  Vec4 weights{0};  ///< They add up to 1 in a skinned slot.
  glm::u16vec4 joints{0};
};

/// How far one morph target moves one vertex. Each w is unused.
struct MorphDelta {
  Vec4 position{0};
  Vec4 normal{0};
};

/// The value is the number of indices per primitive.
enum class Topology : std::uint8_t { Points = 1, Lines, Triangles };

/// A list of triangles, lines or points with one material.
struct Batch {
  static constexpr std::uint32_t kDrivenByFraction = 0x0004;  ///< Its track ignores the clock.
  static constexpr std::uint32_t kPortal = 0x0008;            ///< A sheet across a doorway.
  static constexpr std::uint32_t kDrawnLate = 0x0100;         ///< And without writing depth.
  static constexpr std::uint32_t kLightmapped = 0x2000;

  std::uint32_t flags = 0;
  std::uint32_t material = 0;              ///< A row of the model's materials.
  std::optional<std::uint8_t> lightmap{};  ///< A row of its lightmaps, which may lack it.
  std::uint32_t firstIndex = 0;            ///< A multiple of 3. Batches share no indices.
  std::uint32_t indexCount = 0;            ///< Of whole triangles or lines.
  Topology topology = Topology::Triangles;

  bool isPortal() const { return (flags & kPortal) != 0; }
  /// Whether it is triangles that are drawn.
  bool isSurface() const { return topology == Topology::Triangles && !isPortal(); }
};

/// What one node draws in one state and view.
struct Slot {
  std::uint32_t firstBatch = 0;
  std::uint32_t batchCount = 0;
  /// In the node's space, before any skin or morph target. Both are measured from the vertices.
  Box box{};
  Sphere sphere{};
  /// The fields below are set only for an imported model.
  std::uint32_t firstVertex = 0;
  std::uint32_t vertexCount = 0;
  std::uint32_t targetCount = 0;
  std::uint32_t firstDelta = 0;  ///< Each vertex in turn has one for each target.
  bool hasJoints = false;

  bool deforms() const { return hasJoints || targetCount > 0; }
};

/// A node's place in its parent's space, on the timeline.
struct Pose {
  Vec3 translation{0};
  Quat rotation = kNoRotation;
};

struct PoseKey {
  float frame = 0;
  Pose pose{};
};

/// A rigid part, a joint or a socket.
struct MeshNode {
  static constexpr std::uint16_t kNoSlot = 0xFFFF;
  using SlotTable = std::array<std::array<std::uint16_t, kViewCount>, kStateCount>;
  static constexpr SlotTable::value_type kEmptyRow{kNoSlot, kNoSlot, kNoSlot, kNoSlot, kNoSlot};

  std::string name{};
  std::string label{};  ///< On a socket, the family of parts that it takes.
  std::uint16_t flags = 0;
  std::optional<std::uint32_t> parent{};  ///< Always an earlier node.
  std::uint32_t lastKey = 0;
  /// If it moves on the timeline, where its `frameCount` cells start in `frameKeys`.
  std::optional<std::uint32_t> firstCell{};
  SlotTable slots{kEmptyRow, kEmptyRow, kEmptyRow};  ///< By state, then view.
  Transform rest{};                                  ///< Of a mesh without a timeline.
  /// If set, the joints alone place its vertices.
  std::optional<std::uint32_t> skeleton{};
  std::uint32_t firstWeight = 0;  ///< Of its slot's morph targets, in `Mesh::weights`.
  /// Of a mesh without a timeline: around the vertices that it moves, also as a joint, in its own
  /// space and under any morph weights that the mesh has.
  Box hull{};
};

/// A tree of nodes, what they draw and how they move. Every index is in range and every number is
/// finite. It moves either along one timeline of numbered frames, as the game's models do, or by
/// named clips laid over a rest pose.
struct Mesh {
  std::vector<MeshNode> nodes{};  ///< Never empty.
  std::vector<Slot> slots{};
  std::vector<Batch> batches{};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};  ///< Into `vertices`.

  std::vector<PoseKey> keys{};             ///< Empty without a timeline.
  std::vector<std::uint16_t> frameKeys{};  ///< For each frame, the latest key not after it.
  int frameCount = 1;

  std::vector<VertexDetail> details{};  ///< One for each vertex, or none if no vertex needs one.
  std::vector<MorphDelta> deltas{};
  std::vector<float> weights{};  ///< Of the morph targets of all nodes, at rest.
  std::vector<Skeleton> skeletons{};
  std::vector<Clip> clips{};  ///< Their names differ.
  Mat4 root{1};               ///< From the space of the root nodes to the model's.

  bool hasTimeline() const { return !keys.empty(); }
  /// What a node of this model draws, or null. A node with fewer states stays on its last one, but
  /// never borrows from another view. Any state and view may be asked for.
  const Slot* slotOf(const MeshNode& node, int state, int view) const;
  std::span<const Batch> batchesOf(const Slot& slot) const {
    return std::span(batches).subspan(slot.firstBatch, slot.batchCount);
  }
  std::span<const std::uint32_t> indicesOf(const Batch& batch) const {
    return std::span(indices).subspan(batch.firstIndex, batch.indexCount);
  }
  /// Null if it has none of that name.
  const Clip* clipNamed(std::string_view name) const;
  /// Whether any node has a slot of its own in `view`. This and the next function walk all nodes.
  bool fillsView(int view) const;
  bool fillsState(int state) const;
  /// The triangles drawn in that state and view.
  std::size_t triangleCount(int state = 0, int view = 0) const;
  std::size_t triangleCount(const Slot& slot) const;
};

}  // namespace hangar::model
