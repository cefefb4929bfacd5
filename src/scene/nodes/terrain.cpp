#include "scene/nodes/terrain.hpp"

#include <algorithm>

#include "assets/library.hpp"
#include "assets/ref.hpp"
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
              field<&Terrain::asset_>("asset",
                                      {.help = "The map that it shows.", .refersTo = "map"}),
              field<&Terrain::walkable_>("walkable",
                                         {.help = "Shows in green where units can walk."}),
              field<&Terrain::visible_>("visible", {.help = "Whether it is drawn."}),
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

std::shared_ptr<const GroundMesh> Terrain::mesh() {
  if (map() == nullptr) return nullptr;
  return look_->mesher.meshOf(map_->value, scene()->ground().sites());
}

assets::Shared<assets::Texture> Terrain::walkableOverlay() {
  if (map() == nullptr || assets::valueOf(areals_) == nullptr) return nullptr;
  const std::pair source(areals_->value, map()->data.box);
  if (std::exchange(look_->overlaid, source) != source) {
    look_->overlay =
        assets::ready(assets::textureOf(walkablePicture(source.first->data, source.second)));
  }
  return look_->overlay;
}

void Terrain::pulse() {
  if (scene() == nullptr) return;
  scene()->ground_->terrains_.push_back(this);
  open();
}

void Terrain::leave() {
  if (scene() == nullptr) return;
  // From the back, since nodes leave last first.
  std::vector<Terrain*>& all = scene()->ground_->terrains_;
  all.erase(std::find(all.rbegin(), all.rend(), this).base() - 1);
  scene()->ground_->stale_ = true;
  map_.reset();
  areals_.reset();
  look_.reset();
}

void Terrain::changed(const Property& /*property*/) {
  if (scene() != nullptr) open();
}

void Terrain::open() {
  assets::Library& library = scene()->library();
  map_ = asset_.ref.empty() ? nullptr : library.map(asset_.ref);
  look_ = scene()->ground_->lookOf(assets::keyOf(asset_.ref));
  areals_ = map_ && walkable_ ? library.areals(assets::arealsOf(asset_.ref)) : nullptr;
  scene()->ground_->stale_ = true;
}

}  // namespace hangar
