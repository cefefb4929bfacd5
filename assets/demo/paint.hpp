#pragma once

#include <functional>
#include <vector>

#include "core/math.hpp"
#include "parkan/surface/texture.hpp"

// A painting kit. A picture is a function from a point, in pixels, to a colour.
namespace hangar::demo {

/// One pixel on its way to a colour. Shapes are signed distances: negative inside.
struct Brush {
  Vec2 at{0};    ///< From the centre of the picture, with y downwards.
  Vec2 half{0};  ///< Half the picture's size.
  Vec3 colour{0};
  float alpha = 1;

  /// Where it is, from (0, 0) to (1, 1).
  Vec2 share() const { return {at.x / half.x / 2 + 0.5F, at.y / half.y / 2 + 0.5F}; }
  float box(Vec2 halfSize, float rounding = 0, Vec2 centre = Vec2(0)) const;
  float disc(float radius, Vec2 centre = Vec2(0)) const;
  /// From 0 to 1, with about `cells` blotches across. It tiles.
  float noise(Vec2 cells) const;

  void fill(float shape, Vec3 with, float opacity = 1);
  /// A panel line along the shape's outline.
  void groove(float shape);
  /// One in each quarter of the picture, this far from the centre.
  void rivets(Vec2 offset);
  /// Blotches and streaks of dirt.
  void grime(float amount);
  /// Paint knocked off, the more often the nearer the outline of `shape` is.
  void chips(float shape, Vec3 underneath);
};

/// `value` folded into one period around 0, to repeat a shape.
float repeated(float value, float period);

class Canvas {
 public:
  explicit Canvas(Size size);
  void paint(Size origin, Size size, const std::function<void(Brush&)>& picture);
  /// With `levels` mip levels. A paletted one gets a palette of its own, and has no alpha.
  parkan::Texture texture(int levels,
                          parkan::PixelFormat format = parkan::PixelFormat::Paletted) const;

 private:
  Size size_;
  std::vector<Vec4> pixels_;
};

/// A square texture with every mip level.
parkan::Texture tiling(int side, const std::function<void(Brush&)>& picture);
/// The same from a colour for each point between (0, 0) and (1, 1).
parkan::Texture tiling(int side, const std::function<Vec3(Vec2)>& colourAt);

}  // namespace hangar::demo
