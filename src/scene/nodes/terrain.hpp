#pragma once

#include <memory>
#include <string>

#include "assets/world.hpp"
#include "scene/ground_mesh.hpp"
#include "scene/nodes/scene_node.hpp"
#include "scene/render_config.hpp"

namespace hangar {

/// What is made of a map in order to draw it. All of a scene's terrains of that map share one.
struct MapLook {
  GroundMesher mesher;
  assets::Shared<assets::Texture> overlay;
  std::pair<std::shared_ptr<const assets::Areals>, Box> overlaid;  ///< What that was made from.
};

/// One of the game's maps. Its faces are in the world's coordinates, so it has no place of its own.
/// `Scene::ground` answers questions about heights.
class Terrain : public SceneNode {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& asset() const { return asset_.ref; }
  /// Null unless it is in a scene and has loaded.
  const assets::Map* map() const { return assets::valueOf(map_); }
  /// The bit of its layer, or zero when it is hidden or has no map.
  LayerMask layerBit() const;

  /// Cut away under the scene's buildings. Null without a map.
  std::shared_ptr<const GroundMesh> mesh();
  /// To lay over the map's box. Null unless `walkable` is on and `Land.map` has loaded.
  assets::Shared<assets::Texture> walkableOverlay();

 protected:
  void pulse() override;
  void leave() override;
  void changed(const Property& property) override;

 private:
  friend class Ground;

  void open();

  AssetRef asset_;
  bool walkable_ = false;
  bool visible_ = true;
  int layer_ = 0;

  assets::Shared<assets::Map> map_;
  assets::Shared<assets::Areals> areals_;
  std::shared_ptr<MapLook> look_;
};

}  // namespace hangar
