#pragma once

#include <memory>

#include "land/landscape.hpp"
#include "scene/ground/ground_materials.hpp"
#include "scene/ground/ground_mesh.hpp"

namespace hangar {

/// All that is worked out from a terrain's properties, each part when it is first needed. A scene's
/// unchanged terrains of one map share one. A copy is cheap.
struct MapLook {
  /// What the net is made from: a map, or else a grid.
  struct Origin {
    std::shared_ptr<const assets::Map> map{};
    float size = 0;
    int cells = 0;

    bool operator==(const Origin&) const = default;
  };

  Origin origin{};
  std::size_t cost = 0;  ///< Towards `limits::kShapedCells`.
  std::shared_ptr<const land::Landscape> landscape{};
  bool reshaped = true;  ///< Since `landscape` was made.
  GroundMesher mesher{};

  std::shared_ptr<const GroundMaterials> materials{};
  std::uint64_t materialsRevision = 0;  ///< Of the library's index.

  std::shared_ptr<const std::vector<parkan::Areal>> areals{};
  /// The faces and the stored areals that `areals` was made from.
  std::pair<std::shared_ptr<const void>, std::shared_ptr<const void>> arealsFrom{};
  assets::Shared<assets::Texture> overlay{};  ///< Of `areals`.
};

}  // namespace hangar
