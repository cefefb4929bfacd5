#pragma once

#include <optional>

#include "assets/library.hpp"
#include "scene/draw_items.hpp"
#include "scene/nodes/spatial.hpp"

namespace hangar {

/// A spatial node that keeps one `DrawItem` while it is in a scene.
class Drawn : public Spatial {
 public:
  /// Up to date. Null outside a scene.
  const DrawItem* item() const;

 protected:
  /// Writes what the node's properties say into its item.
  virtual void describe(DrawItem& item, assets::Library& library) const = 0;
  /// Without settling the scene first.
  DrawItem* ownItem() const;

  void pulse() override;
  void leave() override;
  void changed(const Property& property) override;
  void placed(const Mat4& world, LayerMask layerBit) override;

 private:
  std::optional<DrawItems::Index> index_;
};

}  // namespace hangar
