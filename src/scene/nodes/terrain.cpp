#include "scene/nodes/terrain.hpp"

#include "assets/library.hpp"
#include "node/node_type.hpp"
#include "scene/ground.hpp"
#include "scene/nodes/spatial.hpp"
#include "scene/scene.hpp"
#include "scene/walkable_picture.hpp"

namespace hangar {

const NodeType& Terrain::nodeType() {
  static const NodeType kType = NodeType::of<Terrain>({
      .name = "Terrain",
      .icon = "map",
      .help = "One of the game's maps, with its water and lava.",
      .base = &SceneNode::nodeType(),
      .properties =
          {
              field<&Terrain::asset_>("asset", {.meaning = Meaning::Asset, .assetKind = "map"}),
              field<&Terrain::walkable_>("walkable",
                                         {.help = "Shows in green where units can walk."}),
              field<&Terrain::visible_>("visible"),
              field<&Terrain::layer_>(
                  "layer",
                  {.help = "A viewport can leave layers out.", .min = 0, .max = kLayerCount - 1}),
          },
  });
  return kType;
}

LayerMask Terrain::layerBit() const {
  const Spatial* space = Spatial::spaceOf(parent());
  const bool shown = visible_ && map() != nullptr && (space == nullptr || space->shown());
  return shown ? LayerMask{1} << layer_ : 0;
}

const std::shared_ptr<const GroundMesh>& Terrain::mesh() {
  if (map() == nullptr) return mesher_.meshOf(nullptr, {});
  return mesher_.meshOf(map_->value, scene()->ground().sites());
}

const assets::Asset<assets::Texture>* Terrain::walkableOverlay() {
  if (map() == nullptr || assets::valueOf(areals_) == nullptr) return nullptr;
  const std::pair source(areals_->value, map()->data.box);
  if (std::exchange(overlaid_, source) != source) {
    overlay_ = assets::ready(assets::textureOf(walkablePicture(source.first->data, source.second)));
  }
  return overlay_.get();
}

void Terrain::pulse() {
  if (scene() == nullptr) return;
  scene()->ground_->terrains_.push_back(this);
  open();
}

void Terrain::leave() {
  if (scene() == nullptr) return;
  std::erase(scene()->ground_->terrains_, this);
  scene()->ground_->stale_ = true;
  map_.reset();
  areals_.reset();
}

void Terrain::changed(const Property& /*property*/) {
  if (scene() != nullptr) open();
}

void Terrain::open() {
  assets::Library& library = scene()->library();
  map_ = asset_.empty() ? nullptr : library.map(asset_);
  areals_ = map_ && walkable_ ? library.areals(assets::arealsOf(asset_)) : nullptr;
  scene()->ground_->stale_ = true;
}

}  // namespace hangar
