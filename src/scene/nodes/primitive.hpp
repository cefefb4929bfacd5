#pragma once

#include <string>

#include "scene/nodes/drawn.hpp"
#include "scene/shapes.hpp"

namespace hangar {

/// A simple shape with a colour, a texture or the picture of a render target.
class Primitive : public Drawn {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  Shape shape() const { return shape_; }

 protected:
  void describe(DrawItem& item, assets::Library& library) const override;

 private:
  Shape shape_ = Shape::Box;
  Vec3 colour_{1};
  AssetRef texture_;
  Vec2 tiling_{1};
  std::string monitor_;
};

}  // namespace hangar
