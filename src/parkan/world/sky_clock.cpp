#include <algorithm>
#include <cmath>
#include <numbers>

#include "parkan/world/sky.hpp"

namespace hangar::parkan {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr std::uint64_t kDial = std::uint64_t{24} * 60;

struct TimedKey {
  double seconds;
  const SkyKey* key;
};

struct Life {
  double rises;
  double sets;
  bool isSun;
};

std::uint64_t lengthOf(const SkyDay& day) { return std::uint64_t{day.realMinutes} * 60; }

/// Real time from the start of `day` to `minute`, rounded down to whole seconds as in the game.
std::uint64_t secondsInto(const SkyDay& day, std::uint32_t minute) {
  return minute * lengthOf(day) / kDial;
}

std::vector<TimedKey> timeline(const Sky& sky) {
  std::vector<TimedKey> keys;
  std::uint64_t dawn = 0;
  for (const SkyDay& day : sky.days) {
    for (const SkyKey& key : day.keys) {
      keys.push_back({static_cast<double>(dawn + secondsInto(day, key.minute)), &key});
    }
    dawn += lengthOf(day);
  }
  return keys;
}

/// When each sun or moon is up: from its rise to the next set event, or to the end of the cycle.
std::vector<Life> livesOf(const std::vector<TimedKey>& keys, double cycle) {
  std::vector<Life> lives;
  std::size_t firstLiving = 0;
  for (const auto& [seconds, key] : keys) {
    if (key->event == SkyEvent::BodyRises) lives.push_back({seconds, cycle, key->body == "sun"});
    if (key->event != SkyEvent::BodySets) continue;
    while (firstLiving < lives.size()) lives[firstLiving++].sets = seconds;
  }
  return lives;
}

SkyLook blended(const SkyLook& from, const SkyLook& to, float share) {
  // A `SkyLook` consists only of floats, so it can be blended as an array.
  using Floats = std::array<float, sizeof(SkyLook) / sizeof(float)>;
  auto mixed = std::bit_cast<Floats>(from);
  std::ranges::transform(mixed, std::bit_cast<Floats>(to), mixed.begin(),
                         [&](float a, float b) { return std::lerp(a, b, share); });
  return std::bit_cast<SkyLook>(mixed);
}

}  // namespace

double cycleSeconds(const Sky& sky) {
  std::uint64_t total = 0;
  for (const SkyDay& day : sky.days) total += lengthOf(day);
  return std::max(static_cast<double>(total), 1.0);
}

double startSeconds(const Sky& sky) {
  std::uint64_t seconds = secondsInto(sky.days[sky.startDay], sky.startMinute);
  for (std::size_t day = 0; day < sky.startDay; ++day) seconds += lengthOf(sky.days[day]);
  return static_cast<double>(seconds);
}

double brightSeconds(const Sky& sky) {
  for (const Life& life : livesOf(timeline(sky), cycleSeconds(sky))) {
    if (life.isSun) return (life.rises + life.sets) / 2;
  }
  return startSeconds(sky);
}

SkyMoment skyAt(const Sky& sky, double seconds) {
  const double cycle = cycleSeconds(sky);
  seconds -= cycle * std::floor(seconds / cycle);
  const std::vector<TimedKey> keys = timeline(sky);
  const auto later = std::ranges::upper_bound(keys, seconds, {}, &TimedKey::seconds);
  const TimedKey before = later == keys.begin()
                              ? TimedKey{keys.back().seconds - cycle, keys.back().key}
                              : *std::prev(later);
  const TimedKey after =
      later == keys.end() ? TimedKey{keys.front().seconds + cycle, keys.front().key} : *later;
  const auto shareOf = [&](double from, double to) {
    return to > from ? static_cast<float>((seconds - from) / (to - from)) : 0;
  };

  SkyMoment moment{
      blended(before.key->look, after.key->look, shareOf(before.seconds, after.seconds))};
  for (const auto& [rises, sets, isSun] : livesOf(keys, cycle)) {
    if (seconds < rises || seconds >= sets) continue;
    moment.body = {isSun, bodyDirection(isSun, shareOf(rises, sets))};
  }
  // Each kind of weather is on or off according to its most recent start or stop event.
  const auto isOn = [&](SkyEvent starts, SkyEvent stops) {
    bool on = false;
    for (const TimedKey& each : std::ranges::subrange(keys.begin(), later)) {
      on = each.key->event == starts || (on && each.key->event != stops);
    }
    return on;
  };
  moment.rains = isOn(SkyEvent::RainStarts, SkyEvent::RainStops);
  moment.snows = isOn(SkyEvent::SnowStarts, SkyEvent::SnowStops);
  moment.thunders = isOn(SkyEvent::LightningStarts, SkyEvent::LightningStops);
  return moment;
}

Vec3 bodyDirection(bool isSun, float life) {
  const float arc = (1.2F * life - 0.1F) * kPi;
  const float tilt = glm::radians(isSun ? 30.0F : 50.0F);
  const float aside = std::sin(tilt) * std::sin(arc);
  const float height = std::cos(tilt) * std::sin(arc);
  return isSun ? Vec3(aside, -std::cos(arc), height) : Vec3(-std::cos(arc), -aside, height);
}

}  // namespace hangar::parkan
