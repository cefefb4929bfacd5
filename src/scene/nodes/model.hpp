#pragma once

#include <string>

#include "scene/nodes/drawn.hpp"

namespace hangar {

/// A model of the game, of the demo pack or of the user's own. Its parts are a pose, not nodes.
class Model : public Drawn {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& asset() const { return asset_.ref; }
  /// Advances by itself in Play.
  float frame() const;
  /// Advances by itself in Play.
  float clipTime() const;
  /// Null unless its own model has loaded.
  const model::Mesh* mesh() const;
  /// Sets the clip's properties, and goes over from the present pose within `fadeSeconds`. The fade
  /// is not saved.
  void play(const ClipHead& clip, float fadeSeconds);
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
  void setClipTime(float seconds);
  /// Copies the playback position back from the node's draw item.
  void catchUp();

  AssetRef asset_;
  Playhead playhead_;
  ClipHead clip_;
  int state_ = 0;
  int lod_ = DrawItem::kAutomaticLod;
  int clan_ = 0;
};

}  // namespace hangar
