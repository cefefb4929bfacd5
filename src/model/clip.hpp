#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hangar::model {

enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };

/// The keys of one property of one node.
struct Channel {
  enum class Property : std::uint8_t {
    Position,
    Rotation,  ///< x, y, z, w.
    Scale,
    Weights,  ///< One for each of the node's morph targets.
  };

  std::uint32_t node = 0;
  Property property = Property::Position;
  Interpolation interpolation = Interpolation::Linear;
  std::vector<float> times{};  ///< In seconds. Never empty, and never falling.
  /// Key after key. A key of a cubic spline is three values: in-tangent, value and out-tangent.
  std::vector<float> values{};

  /// How many numbers one value has.
  std::size_t width() const {
    return values.size() / times.size() / (interpolation == Interpolation::CubicSpline ? 3 : 1);
  }
  /// Writes `width` numbers. The first and the last key hold before and after the others.
  void sample(float seconds, std::span<float> value) const;
  /// An upper bound on the magnitude of component `part` over the whole channel.
  float largest(std::size_t part) const;
};

/// A named animation.
struct Clip {
  std::string name{};
  std::vector<Channel> channels{};
  float duration = 0;  ///< The time of the last key.
};

}  // namespace hangar::model
