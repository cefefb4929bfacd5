#pragma once

#include <optional>

#include "core/math.hpp"

namespace hangar {

/// Marks a path at even steps, however finely the path itself is given.
class Pacer {
 public:
  explicit Pacer(float step) : step_(step) {}

  /// Goes straight on to `point`, and calls `visit` with each mark on the way. The first point is
  /// a mark.
  void walkTo(Vec2 point, const auto& visit) {
    const glm::dvec2 to = point;
    if (!last_) visit(point);
    const glm::dvec2 from = last_.value_or(to);
    const double length = glm::distance(from, to);
    // So that rounding does not decide whether a mark at the very end is made.
    const double reach = length + step_ * 1e-3;
    for (; length > 0 && next_ <= reach; next_ += step_) {
      visit(Vec2(glm::mix(from, to, next_ / length)));
    }
    next_ -= length;
    last_ = to;
  }

 private:
  double step_;
  double next_ = step_;  ///< From `last_` to the next mark.
  std::optional<glm::dvec2> last_;
};

}  // namespace hangar
