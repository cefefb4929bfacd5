#pragma once

#include <cstdint>

#include "scene/lighting.hpp"
#include "scene/nodes/spatial.hpp"

namespace hangar {

/// A directional light or a spot light shines along its own +Y.
class Light : public Spatial {
 public:
  enum class Kind : std::uint8_t { Directional, Point, Spot };

  Light() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  Kind kind() const { return kind_; }
  LightSource source() const;

 private:
  Kind kind_ = Kind::Directional;
  Vec3 colour_{1};
  float intensity_ = 1;
  float range_ = 10;
  float coneDegrees_ = 50;
  float softness_ = 0.25F;
  bool highlights_ = true;
  bool shadows_ = false;
};

}  // namespace hangar
