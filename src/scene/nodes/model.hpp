#pragma once

#include <string>

#include "scene/nodes/drawn.hpp"

namespace hangar {

/// One of the game's models, or of the demo pack's. Its rigid parts are a pose, not nodes.
class Model : public Drawn {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& asset() const { return asset_; }
  /// In Play it moves by itself.
  float frame() const;
  /// The first of the model's nodes with this name, in any letter case. None until it has loaded.
  std::optional<std::size_t> partNamed(std::string_view name) const;
  /// Turns one of the model's nodes, such as a turret, and all that it carries. It replaces any
  /// earlier turn of that node, is not saved, and lasts while the model stays in its scene.
  void turn(std::size_t node, Quat rotation);

 protected:
  /// Its asset, which is not empty.
  virtual assets::Shared<assets::Model> open(assets::Library& library) const;
  void describe(DrawItem& item, assets::Library& library) const override;
  void leave() override;
  void changed(const Property& property) override;

 private:
  void setFrame(float frame);

  std::string asset_;
  Playhead playhead_;
  int state_ = 0;
  int lod_ = DrawItem::kAutomaticLod;
  int clan_ = 0;
};

}  // namespace hangar
