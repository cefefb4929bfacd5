#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/math.hpp"

// A dome of sky at one moment. Colours are R, G, B and alpha, from 0 to 1.
namespace hangar::model {

/// The rows of a sky's materials.
enum class SkyRow : std::uint8_t { Nebula, Stars, Clouds, Sun, Moon, Snow = 7, Rain };

/// North, east, south and west.
using CompassColours = std::array<Vec4, 4>;

/// Everything that is blended between keyframes.
struct SkyLook {
  CompassColours horizon{};
  CompassColours middle{};
  CompassColours upper{};
  Vec4 zenith{0};
  Vec4 bodyTint{1};
  Vec4 clouds{1};
  Vec4 mainLight{1};
  Vec4 sceneColour{0.2F};
  Vec4 backLight{0};
  float fogStart = 0;  ///< In units of the world.
  float fogEnd = 700;
  Vec2 bodySize{1};  ///< Factors for the width and height of the sun or moon.
  float intensity = 1;
  float weather = 0;  ///< The strength of whatever weather is on.
};

struct SkyBody {
  bool isSun = true;
  Vec3 direction = kUp;  ///< Towards the sun or moon.
};

struct SkyMoment {
  SkyLook look{};
  std::optional<SkyBody> body{};  ///< Without one there are no directional lights.
  bool rains = false;
  bool snows = false;
  bool thunders = false;
};

/// The colour towards `heading` in plan view. The horizon's colours give the fog colour.
Vec4 colourTowards(const CompassColours& colours, Vec2 heading);

}  // namespace hangar::model
