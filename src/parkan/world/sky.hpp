#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"
#include "model/sky.hpp"

// `sky.ske`: the colours of a mission's day. Colours are R, G, B and alpha, from 0 to 1.
namespace hangar::parkan {

using model::CompassColours, model::SkyBody, model::SkyLook, model::SkyMoment, model::SkyRow;

enum class SkyEvent : std::uint32_t {
  BodyRises = 0,
  BodySets = 1,
  RainStarts = 3,
  RainStops = 4,
  SnowStarts = 5,
  SnowStops = 6,
  None = 7,
  LightningStarts = 8,
  LightningStops = 9,
};

struct SkyKey {
  std::uint32_t minute = 0;  ///< Time of day, in the 1,440 minutes of a game day.
  SkyEvent event = SkyEvent::None;
  std::string body{};  ///< Anything but "sun" is the moon.
  SkyLook look{};
  std::string resource{};  ///< The sound of rain that starts, or the effect of lightning.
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

SkyMoment skyAt(const Sky& sky, double seconds);
/// `life` runs from 0 as it rises to 1 as it is removed.
Vec3 bodyDirection(bool isSun, float life);

}  // namespace hangar::parkan
