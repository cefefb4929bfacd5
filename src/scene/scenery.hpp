#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "assets/types/world.hpp"
#include "scene/draw_items.hpp"
#include "scene/ground/ground_mesh.hpp"

namespace hangar {

class Scene;
struct GroundMaterials;

/// One terrain that is shown.
struct Land {
  NodeId node = 0;
  LayerMask layer = 0;
  std::shared_ptr<const parkan::Terrain> whole;
  std::shared_ptr<const GroundMaterials> materials;
  std::shared_ptr<const GroundMesh> mesh;    ///< Cut away under the buildings.
  assets::Shared<assets::Texture> walkable;  ///< To lay over the map's box, or null.
};

/// The models and the terrain of a scene at one moment: what is drawn, and what rays hit.
struct Scenery {
  SharedArray<DrawItem> items;
  SharedArray<Sphere> bounds;   ///< Of the item with the same index.
  bool mayHaveMissing = false;  ///< False only if no item is `absent`.
  std::vector<Land> lands;
  std::vector<NodeId> buildings;  ///< The buildings that `lands` are cut away for.

  static Scenery of(Scene& scene);

  /// The `wanted` lands, without any that would lie exactly on an earlier land.
  std::vector<const Land*> landsAmong(const std::function<bool(const Land&)>& wanted) const;
};

}  // namespace hangar
