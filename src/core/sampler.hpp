#pragma once

#include <compare>
#include <cstdint>

namespace hangar {

/// How a texture is read.
struct Sampler {
  enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
  enum class Filter : std::uint8_t { Linear, Nearest };
  /// Between mip levels.
  enum class Levels : std::uint8_t { Linear, Nearest, None };

  Wrap u = Wrap::Repeat;
  Wrap v = Wrap::Repeat;
  Filter magnify = Filter::Linear;
  Filter minify = Filter::Linear;
  Levels levels = Levels::Linear;

  auto operator<=>(const Sampler&) const = default;
};

}  // namespace hangar
