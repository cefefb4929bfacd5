#pragma once

#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "model/mesh.hpp"

namespace hangar::parkan {

// The game's models are read straight into these, with a timeline and without clips.
using model::Batch, model::Mesh, model::MeshNode, model::Pose, model::PoseKey, model::Slot,
    model::Vertex, model::kCockpitView, model::kStateCount, model::kViewCount;

/// Reads a `MESH` payload. A model whose nodes have an unknown layout, such as `MTCHECK.MSH`,
/// comes back as one unposed node whose one slot holds every batch.
Result<Mesh> readModel(Bytes payload);

/// What the game takes for the size of a slot, to work out a unit's mass.
struct Bulk {
  float area = 0;
  float volume = 0;
};

/// One for each slot of the same payload.
Result<std::vector<Bulk>> readBulks(Bytes payload);

}  // namespace hangar::parkan
