#pragma once

#include <optional>
#include <string>

#include "assets/types/world.hpp"
#include "scene/lighting.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// A mission's sky, with the light and the fog that go with it. The first one that has loaded
/// counts, and takes the place of any Environment.
class Sky : public SceneNode {
 public:
  /// The `time` at which the first sun is highest, whatever the game's own dial says then.
  static constexpr float kNoon = 12;

  Sky();

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const std::string& asset() const { return asset_.ref; }
  /// Null unless it is in a scene and has loaded.
  const assets::Sky* sky() const { return assets::valueOf(sky_); }
  /// The atmosphere and the two lights at its time. None until it has loaded.
  std::optional<Lighting> lighting() const;

 protected:
  void pulse() override { open(); }
  void leave() override { sky_.reset(); }
  void changed(const Property& /*property*/) override { open(); }
  void update(float seconds) override;

 private:
  void open();
  model::SkyMoment moment() const;
  void runLightning(float seconds);

  AssetRef asset_;
  float time_ = kNoon;
  float speed_ = 1;
  bool fog_ = true;
  bool shadows_ = false;
  assets::Shared<assets::Sky> sky_;
  float sinceStroke_ = 0;
  int strokes_ = 0;
};

}  // namespace hangar
