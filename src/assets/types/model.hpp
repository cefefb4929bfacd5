#pragma once

#include <vector>

#include "assets/asset.hpp"
#include "assets/types/material.hpp"
#include "assets/types/texture.hpp"
#include "core/geometry.hpp"
#include "model/mesh.hpp"

namespace hangar::assets {

/// The rows of a wear table, resolved. None is null.
struct Wear {
  /// Where `Material.lib` lacks a row's name, the row holds its stand-in. Draw a row that is not
  /// Ready plain.
  std::vector<Shared<Material>> materials{};
  /// Skip a lightmap that is not Ready.
  std::vector<Shared<Texture>> lightmaps{};
  std::vector<std::string>
      materialRefs{};  ///< As its rows name them, whether they are there or not.
};

struct Design;
struct Rig;

struct Model : Wear {
  /// `wear` must have a material for the row of every batch.
  Model(model::Mesh mesh, Wear wear);

  const Shared<Material>& materialOf(const model::Batch& batch) const {
    return materials[batch.material];
  }
  /// Null if the batch takes none, or names a row that the wear lacks.
  const Asset<Texture>* lightmapOf(const model::Batch& batch) const;

  model::Mesh data;
  /// Of all frames, states and views, or without a timeline of the rest pose. Empty if nothing is
  /// drawn.
  Box bound;
  float reach;                    ///< From its origin, in any pose.
  std::uint32_t filledViews = 0;  ///< A bit for each level of detail that it has.
  /// From the `.cpt`, `.ctl` and `.ndp` of the same stem (see `rig.hpp`). Null without any of them.
  Shared<Rig> rig;
  /// Null unless it is a unit's (see `world.hpp`).
  std::shared_ptr<const Design> design;
};

}  // namespace hangar::assets
