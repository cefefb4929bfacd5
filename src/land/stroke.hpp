#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>

#include "core/pacer.hpp"
#include "land/landscape.hpp"

namespace hangar::land {

struct Brush {
  enum class Kind : std::uint8_t { Raise, Lower, Smooth, Flatten, Ramp, Noise, Paint };

  Kind kind = Kind::Raise;
  float radius = 40;
  float strength = 0.5F;          ///< From 0 to 1. A ramp takes none.
  std::optional<float> height{};  ///< To flatten to; by default the height at the start.
  std::uint8_t row = 0;           ///< To paint with.
  int seed = 1;                   ///< Of the noise.
};

/// One drag of a brush. Its result depends on the path alone: not on time, nor on how many points
/// the path is given in.
class Stroke {
 public:
  Stroke(std::shared_ptr<const Landscape> start, const Brush& brush);

  /// A ramp runs from the first point to the last. The other brushes follow the path.
  void moveTo(Vec2 point);
  /// The patches that have changed since this was last called, by square.
  std::map<std::size_t, SharedBytes> takePatches();
  /// Around all that it has touched.
  const Box& reach() const { return reach_; }

 private:
  struct Work {
    float height;
    float cover = 0;  ///< Of the paint.
  };
  struct Touch {
    KnotIndex knot;
    float weight;
  };

  /// The knots under a brush that is swept from one point to another.
  std::vector<Touch> touchesAlong(Vec2 from, Vec2 to) const;
  void dab(Vec2 centre);
  void smooth(std::span<const Touch> touches);
  void layRamp(Vec2 from, Vec2 to);
  Work& workAt(KnotIndex knot);
  float heightAt(KnotIndex knot) const;
  std::optional<float> startHeightAt(Vec2 point) const;

  std::shared_ptr<const Landscape> start_;
  const Net& net_;
  Brush brush_;
  float span_;  ///< Its radius, or a cell if that is more.
  Pacer pacer_;
  std::size_t dabs_ = 0;
  std::optional<Vec2> first_;
  std::unordered_map<KnotIndex, Work> work_;
  std::set<std::size_t> changed_;
  Box reach_;
};

}  // namespace hangar::land
