#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"

// `sky.ske`: the colours of a mission's day. Colours are R, G, B and alpha, from 0 to 1.
namespace hangar::parkan {

/// The rows of `sky.wea`.
enum class SkyRow : std::uint8_t { Nebula, Stars, Clouds, Sun, Moon };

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
  float weather = 0;
};

/// The game has further events, for weather.
enum class SkyEvent : std::uint32_t { BodyRises = 0, BodySets = 1, None = 7 };

struct SkyKey {
  std::uint32_t minute = 0;  ///< On the dial of 1,440.
  SkyEvent event = SkyEvent::None;
  std::string body{};  ///< Anything but "sun" is the moon.
  SkyLook look{};
};

struct SkyDay {
  std::uint32_t realMinutes = 15;  ///< How long it takes to play.
  std::vector<SkyKey> keys{};      ///< By time.
};

struct Sky {
  std::vector<SkyDay> days{};  ///< They play in turn and loop. At least one has a key.
  std::uint32_t startDay = 0;
  std::uint32_t startMinute = 0;
};

Result<Sky> readSky(Bytes file);
Result<Buffer> writeSky(const Sky& sky);

// The sky's clock counts real seconds from the start of its first day.

/// At least 1.
double cycleSeconds(const Sky& sky);
/// Where the clock stands when the mission starts.
double startSeconds(const Sky& sky);
/// The middle of the first sun's life, which shows a map best; or else the start.
double brightSeconds(const Sky& sky);

struct SkyBody {
  bool isSun = true;
  Vec3 direction = kUp;  ///< Towards it.
};

struct SkyMoment {
  SkyLook look{};
  std::optional<SkyBody> body{};  ///< Without one there are no directional lights.
};

SkyMoment skyAt(const Sky& sky, double seconds);
/// `life` runs from 0 as it rises to 1 as it is removed.
Vec3 bodyDirection(bool isSun, float life);
/// The colour in the direction of `heading` in plan view. Of the horizon, it is the fog's.
Vec4 colourTowards(const CompassColours& colours, Vec2 heading);

}  // namespace hangar::parkan
