#include "model/mesh.hpp"

#include <algorithm>

namespace hangar::model {

const Slot* Mesh::slotOf(const MeshNode& node, int state, int view) const {
  if (view < 0 || view >= kViewCount) return nullptr;
  auto row = static_cast<std::size_t>(std::clamp(state, 0, kStateCount - 1));
  while (row > 0 && node.slots[row] == MeshNode::kEmptyRow) --row;
  const std::uint16_t slot = node.slots[row][static_cast<std::size_t>(view)];
  return slot == MeshNode::kNoSlot ? nullptr : &slots[slot];
}

bool Mesh::fillsView(int view) const {
  return std::ranges::any_of(nodes, [&](const MeshNode& node) {
    for (int state = 0; state < kStateCount; ++state) {
      if (slotOf(node, state, view) != nullptr) return true;
    }
    return false;
  });
}

bool Mesh::fillsState(int state) const {
  return state >= 0 && state < kStateCount &&
         std::ranges::any_of(
             nodes,
             [&](const MeshNode& node) {
               return node.slots[static_cast<std::size_t>(state)] != MeshNode::kEmptyRow;
             });
}

const Clip* Mesh::clipNamed(std::string_view name) const {
  const auto found = std::ranges::find(clips, name, &Clip::name);
  return found != clips.end() ? &*found : nullptr;
}

std::size_t Mesh::triangleCount(int state, int view) const {
  std::size_t count = 0;
  for (const MeshNode& node : nodes) {
    if (const Slot* slot = slotOf(node, state, view)) count += triangleCount(*slot);
  }
  return count;
}

std::size_t Mesh::triangleCount(const Slot& slot) const {
  std::size_t count = 0;
  for (const Batch& batch : batchesOf(slot)) count += batch.isSurface() ? batch.indexCount / 3 : 0;
  return count;
}

}  // namespace hangar::model
