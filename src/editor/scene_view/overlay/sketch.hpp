#pragma once

#include <span>
#include <vector>

#include "render/passes/overlay_pass.hpp"

namespace hangar {

/// Turns flat shapes into triangles whose edges fade over one pixel. Places are in device pixels,
/// and widths and radii in CSS pixels.
class Sketch {
 public:
  explicit Sketch(float pixelRatio) : pixelRatio_(pixelRatio) {}

  void line(Vec2 from, Vec2 to, float width, Vec4 colour);
  void stroke(std::span<const Vec2> path, float width, Vec4 colour);
  void loop(std::span<const Vec2> corners, float width, Vec4 colour);
  /// `corners` go around a convex shape, either way.
  void fill(std::span<const Vec2> corners, Vec4 colour);
  /// The convex shape around `points`.
  void hull(std::vector<Vec2> points, Vec4 colour);
  /// With hard edges, so that its slices leave no seams.
  void fan(Vec2 centre, std::span<const Vec2> rim, Vec4 colour);
  void disc(Vec2 centre, float radius, Vec4 colour);
  void circle(Vec2 centre, float radius, float width, Vec4 colour);

  std::vector<Overlay::Vertex> finish() && { return std::move(triangles_); }

 private:
  /// A line beside a path, `offset` pixels to its left.
  struct Rail {
    float offset;
    Vec4 colour;
  };

  /// Fills the space between each rail and the next. Gives the path of the first.
  std::vector<Vec2> ribbon(std::span<const Vec2> path, bool closed, std::span<const Rail> rails);
  void stroke(std::span<const Vec2> path, bool closed, float width, Vec4 colour);
  std::vector<Vec2> round(Vec2 centre, float radius) const;

  float pixelRatio_;
  std::vector<Overlay::Vertex> triangles_;
};

}  // namespace hangar
