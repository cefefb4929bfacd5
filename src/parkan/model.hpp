#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/math.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// Intact, damaged and wrecked.
constexpr int kStateCount = 3;
/// Four levels of detail, finest first, and then the view from the cockpit.
constexpr int kViewCount = 5;
constexpr int kCockpitView = 4;

/// In the space of the node that draws it.
struct Vertex {
  Vec3 position{0};
  Vec3 normal = kUp;  ///< Unit length.
  Vec2 uv{0};
  Vec2 lightmapUv{0};
};

/// A list of triangles with one material.
struct Batch {
  static constexpr std::uint32_t kDrivenByFraction = 0x0004;  ///< Its track ignores the clock.
  static constexpr std::uint32_t kPortal = 0x0008;            ///< A sheet across a doorway.
  static constexpr std::uint32_t kDrawnLate = 0x0100;         ///< And without writing depth.
  static constexpr std::uint32_t kLightmapped = 0x2000;

  std::uint32_t flags = 0;
  std::uint8_t material = 0;               ///< A row of the wear, which may not have it.
  std::optional<std::uint8_t> lightmap{};  ///< Likewise, a row of its lightmaps.
  std::uint32_t firstIndex = 0;            ///< No two batches of a model share indices.
  std::uint32_t indexCount = 0;            ///< A multiple of 3.

  bool isPortal() const { return (flags & kPortal) != 0; }
};

/// What one node draws in one state and view.
struct Slot {
  std::uint32_t firstBatch = 0;
  std::uint32_t batchCount = 0;
  /// In the node's space. Both are measured from the vertices, since stored bounds can be stale.
  Box box{};
  Sphere sphere{};
};

/// A node's place in its parent's space. The rotation is an ordinary unit quaternion: the stored
/// one is its conjugate.
struct Pose {
  Vec3 translation{0};
  Quat rotation = kNoRotation;
};

struct PoseKey {
  float frame = 0;
  Pose pose{};
};

/// A rigid part, a joint or a socket.
struct ModelNode {
  static constexpr std::uint16_t kNoSlot = 0xFFFF;
  using SlotTable = std::array<std::array<std::uint16_t, kViewCount>, kStateCount>;
  static constexpr SlotTable::value_type kEmptyRow{kNoSlot, kNoSlot, kNoSlot, kNoSlot, kNoSlot};

  std::string name{};
  std::string label{};  ///< On a socket, the family of parts that it takes.
  std::uint16_t flags = 0;
  std::optional<std::uint16_t> parent{};  ///< Always an earlier node.
  std::uint32_t lastKey = 0;
  /// If animated, where its `frameCount` cells start in `frameKeys`.
  std::optional<std::uint32_t> firstCell{};
  SlotTable slots{kEmptyRow, kEmptyRow, kEmptyRow};  ///< By state, then view.
};

/// A tree of rigid nodes. After `readModel` every index is in range and every number is finite.
struct Model {
  std::vector<ModelNode> nodes{};  ///< Never empty.
  std::vector<Slot> slots{};
  std::vector<Batch> batches{};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};  ///< Into `vertices`: the base vertex is already added.
  std::vector<PoseKey> keys{};
  std::vector<std::uint16_t> frameKeys{};  ///< For each frame, the latest key not after it.
  int frameCount = 1;

  /// What a node of this model draws, or null. A node with fewer states stays on its last one, but
  /// never borrows from another view. Any state and view may be asked for.
  const Slot* slotOf(const ModelNode& node, int state, int view) const;
  std::span<const Batch> batchesOf(const Slot& slot) const {
    return std::span(batches).subspan(slot.firstBatch, slot.batchCount);
  }
  std::span<const std::uint32_t> indicesOf(const Batch& batch) const {
    return std::span(indices).subspan(batch.firstIndex, batch.indexCount);
  }
  /// Whether any node has a slot of its own there. Both walk all nodes.
  bool fillsView(int view) const;
  bool fillsState(int state) const;
};

/// Reads a `MESH` payload. A model whose nodes have an unknown layout, such as `MTCHECK.MSH`,
/// comes back as one unposed node whose one slot holds every batch.
Result<Model> readModel(Bytes payload);

}  // namespace hangar::parkan
