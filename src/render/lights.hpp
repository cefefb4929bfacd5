#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "core/frustum.hpp"
#include "scene/lighting.hpp"

namespace hangar {

/// The lights of one picture, as `view.glsl` declares them.
struct Lights {
  static constexpr std::size_t kMostPlain = 16;
  static constexpr std::size_t kMostSpots = 8;
  static constexpr std::size_t kCascades = 3;

  struct Plain {
    Vec4 colour;
    Vec4 place;
    Vec4 falloff;
  };
  struct Spot {
    Plain light;
    Vec4 aim;
    Vec4 edge;
    Vec4 tile;
    Mat4 worldToTile;
  };
  struct Block {
    std::array<Plain, kMostPlain> plain{};
    std::array<Spot, kMostSpots> spots{};
    Vec4 counts{0};
    Mat4 worldToSun{1};
    std::array<Vec4, kCascades> cascades{};
  };

  /// Directional lights, then the nearest of those that reach into the picture.
  static Lights choose(std::vector<LightSource> all, const Frustum& frustum, Vec3 eye,
                       bool withShadows);

  /// The option that lit shaders need.
  std::string_view option() const {
    if (!spots.empty()) return "SPOT_LIGHTS";
    return sun ? "SUN_SHADOWS" : "";
  }

  std::optional<LightSource> sun{};  ///< The light with shadows; last of the plain lights.
  std::vector<LightSource> spots{};
  Block block{};  ///< `castShadows` fills in where the shadows are.
};

}  // namespace hangar
