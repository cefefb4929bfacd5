#pragma once

#include <string>

#include "scene/nodes/spatial.hpp"

namespace hangar {

/// An instance of a prefab. Its contents are ordinary nodes below it, and are saved with the scene.
/// The editor brings them up to date when the prefab changes, and whatever differs is an override.
class Prefab : public Spatial {
 public:
  Prefab() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& asset() const { return asset_.ref; }
  /// Whether this is the instance in which the prefab is edited; its changes go to the prefab.
  bool isMaster() const { return master_; }

  /// The outermost instance that `node` is, or is in. Null if there is none. A master does not
  /// count.
  static const Prefab* around(const Node& node);
  /// The master, if `scene` is one in which a prefab is edited.
  static const Prefab* masterOf(Scene& scene);

 private:
  AssetRef asset_;
  bool master_ = false;
};

}  // namespace hangar
