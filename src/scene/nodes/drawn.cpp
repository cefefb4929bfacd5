#include "scene/nodes/drawn.hpp"

#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/scene.hpp"

namespace hangar {

const DrawItem* Drawn::item() const {
  return index_ ? &liveScene()->drawItems()[*index_] : nullptr;
}

DrawItem* Drawn::ownItem() const {
  return index_ ? &liveScene()->drawItems_.edit(*index_) : nullptr;
}

void Drawn::pulse() {
  if (Scene* const owner = scene()) {
    const DrawItems::Index index = owner->drawItems_.insert();
    index_ = index;
    owner->drawItems_.edit(index).node = id();
    describe(owner->drawItems_.edit(index), owner->library());
  }
  Spatial::pulse();
}

void Drawn::leave() {
  if (index_) {
    liveScene()->drawItems_.erase(*index_);
    liveScene()->effects_->follow(*index_);
  }
  index_.reset();
  Spatial::leave();
}

void Drawn::changed(const Property& property) {
  // Skip the asset lookup when only the node's placement has changed.
  const bool isPlacement =
      std::ranges::contains(Spatial::nodeType().properties, property.name, &Property::name);
  if (index_ && !isPlacement) describe(*ownItem(), liveScene()->library());
  Spatial::changed(property);
}

void Drawn::placed(const Mat4& world, LayerMask layerBit) {
  if (!index_) return;
  ownItem()->world = world;
  ownItem()->layer = layerBit;
  liveScene()->drawItems_.refresh(*index_);
  liveScene()->effects_->follow(*index_);
}

}  // namespace hangar
