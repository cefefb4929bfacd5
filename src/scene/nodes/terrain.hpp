#pragma once

#include <memory>
#include <string>
#include <vector>

#include "assets/types/world.hpp"
#include "scene/nodes/scene_node.hpp"
#include "scene/render_config.hpp"

namespace hangar {

namespace land {
class Landscape;
struct Flood;
}  // namespace land
struct GroundMaterials;
struct GroundMesh;
struct MapLook;

/// The ground: one of the game's maps or a grid made in Hangar, and what was changed of it. Its
/// faces are in the world's coordinates, so it has no place of its own. `Scene::ground` answers
/// questions about heights.
class Terrain : public SceneNode {
 public:
  enum class Liquid : std::uint8_t { Unchanged, None, Water, Lava };
  using Areals = std::vector<parkan::Areal>;

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& asset() const { return asset_.ref; }
  /// Whether it is a grid made in Hangar.
  bool isOwn() const { return asset_.ref.empty() && size_ > 0; }
  /// Whether it is a grid made in Hangar, or holds changes to its map.
  bool isShaped() const;
  /// The materials that were added to it, in the order of their rows.
  const std::vector<AssetRef>& added() const { return materials_; }
  const std::vector<SharedBytes>& patches() const { return patches_; }
  /// The bit of its layer, or zero when it is hidden or has no ground.
  LayerMask layerBit() const;

  // All these are null unless it is in a scene and has ground.

  /// As it is now, but whole under buildings.
  std::shared_ptr<const parkan::Terrain> faces() const;
  /// The faces with the net and patches that they are made from, for editing or writing.
  std::shared_ptr<const land::Landscape> landscape() const;
  std::shared_ptr<const GroundMaterials> materials() const;
  /// Cut away under the scene's buildings.
  std::shared_ptr<const GroundMesh> mesh() const;
  /// Where units can walk on it as it is now. The first call starts loading the map's `Land.map`,
  /// and it is null until that has come.
  std::shared_ptr<const Areals> areals() const;
  /// A picture of the areals, to lay over the terrain's box. Null unless `walkable` is on.
  assets::Shared<assets::Texture> walkableOverlay() const;

 protected:
  void pulse() override;
  void leave() override;
  void changed(const Property& property) override;

 private:
  friend class Ground;

  void open();
  /// Up to date with its map. Null without ground.
  MapLook* look() const;
  std::optional<land::Flood> flood() const;

  AssetRef asset_;
  float size_ = 0;
  int cells_ = 64;
  std::vector<AssetRef> materials_;
  std::vector<AssetRef> details_;
  int repeats_ = 2;
  Liquid liquid_ = Liquid::Unchanged;
  float level_ = 0;
  std::vector<SharedBytes> patches_;
  bool walkable_ = false;
  bool visible_ = true;
  int layer_ = 0;

  assets::Shared<assets::Map> map_;
  mutable assets::Shared<assets::Areals> storedAreals_;
  std::shared_ptr<MapLook> look_;  ///< Null if the scene has too much shaped ground for it.
};

}  // namespace hangar
