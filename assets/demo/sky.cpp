#include "parkan/world/sky.hpp"

#include <algorithm>
#include <cmath>

#include "core/noise.hpp"
#include "paint.hpp"
#include "world.hpp"

namespace hangar::demo {
namespace {

using parkan::SkyEvent;

/// From 0xRRGGBB.
Vec4 rgb(std::uint32_t colour, float alpha = 1) {
  return {Vec3(colour >> 16, (colour >> 8) & 255, colour & 255) / 255.0F, alpha};
}

/// The colours of one hour. The glow is on the horizon at the sun's side.
struct Hour {
  std::uint32_t glow, horizon, middle, upper, zenith, clouds, light, shade;
  float intensity;
  float night;  ///< How far the nebula shows through.
};

constexpr Hour kTwilight{0xE0705A, 0x6A4A7E, 0x39346E, 0x1C2054, 0x10143A,
                         0x8A5A86, 0xFF6A3C, 0x46446A, 0.1F,     0.6F};
constexpr Hour kLowSun{0xFFB060, 0xF08E78, 0x9A6CA4, 0x454C96, 0x252E6E,
                       0xFFB08C, 0xFF9448, 0x5C5078, 1.7F,     0.2F};
constexpr Hour kGolden{0xFFDA9A, 0xFBCBA0, 0x6E9ED0, 0x3F72BC, 0x2C56A4,
                       0xFFE6C8, 0xFFC884, 0x4A4E70, 1.45F,    0};
constexpr Hour kNoon{0xFFE6BE, 0xFFE0BC, 0x4E9EDE, 0x2F78CC, 0x2560B8,
                     0xFFFFFF, 0xFFE2B0, 0x3C4868, 1.2F,     0};
constexpr Hour kNight{0x2E4A7C, 0x263A6A, 0x18245A, 0x10164A, 0x0A0E30,
                      0x4A5C94, 0x9CBCFF, 0x323C62, 0.55F,    1};

enum Side : std::uint8_t { North, East, South, West };

parkan::SkyKey keyAt(std::uint32_t minute, const Hour& hour, Side glowing,
                     SkyEvent event = SkyEvent::None, const std::string& body = "") {
  model::SkyLook look{.zenith = rgb(hour.zenith, 1 - hour.night),
                      .bodyTint = glm::mix(rgb(hour.light), Vec4(1), 0.45F),
                      .clouds = rgb(hour.clouds),
                      .mainLight = rgb(hour.light),
                      .sceneColour = rgb(hour.shade),
                      .backLight = {Vec3(rgb(hour.horizon)) * 0.3F, 1},
                      .fogEnd = 620,
                      .bodySize = Vec2(1.5F),
                      .intensity = hour.intensity};
  look.horizon.fill(rgb(hour.horizon));
  look.middle.fill(rgb(hour.middle, 1 - 0.75F * hour.night));
  look.upper.fill(rgb(hour.upper, 1 - 0.95F * hour.night));
  look.horizon[glowing] = rgb(hour.glow);
  look.middle[glowing] = glm::mix(look.middle[glowing], rgb(hour.glow), 0.12F);
  return {minute, event, body, look};
}

/// The sun rises in the south and sets in the north, and the moon goes from west to east.
parkan::Sky day() {
  return {.days = {{.keys = {keyAt(0, kTwilight, South),
                             keyAt(30, kTwilight, South, SkyEvent::BodyRises, "sun"),
                             keyAt(140, kLowSun, South), keyAt(260, kGolden, South),
                             keyAt(480, kNoon, East), keyAt(700, kGolden, North),
                             keyAt(815, kLowSun, North), keyAt(890, kTwilight, North),
                             keyAt(930, kTwilight, North, SkyEvent::BodySets, "sun"),
                             keyAt(940, kTwilight, North, SkyEvent::BodyRises, "moon"),
                             keyAt(1010, kNight, West), keyAt(1350, kNight, East),
                             keyAt(1430, kTwilight, South, SkyEvent::BodySets, "moon")}}},
          .startMinute = 260};
}

/// The same day, overcast, with weather from its first minute to its last.
parkan::Sky overcast(const std::vector<std::pair<SkyEvent, std::string>>& weather, Vec3 grey,
                     float dimming) {
  parkan::Sky sky = day();
  std::vector<parkan::SkyKey>& keys = sky.days.front().keys;
  for (parkan::SkyKey& key : keys) {
    model::SkyLook& look = key.look;
    const auto dull = [&](Vec4& colour) {
      colour = {
          glm::mix(Vec3(colour),
                   grey * glm::length(Vec3(look.mainLight)) * std::min(look.intensity, 1.0F), 0.8F),
          1};
    };
    for (auto* ring : {&look.horizon, &look.middle, &look.upper})
      std::ranges::for_each(*ring, dull);
    dull(look.zenith);
    dull(look.clouds);
    look.bodyTint *= 0.15F;
    look.mainLight = glm::mix(look.mainLight, Vec4(0.85F, 0.9F, 1, 1), 0.7F);
    look.intensity *= dimming;
    look.fogEnd = 460;
    look.weather = 0.9F;
  }
  for (const auto& [event, resource] : weather) {
    keys.insert(keys.begin(), {0, event, "", keys.front().look, resource});
  }
  return sky;
}

void speck(Brush& brush) {
  brush.colour = Vec3(1);
  brush.alpha = ramp(1, 0.3F, brush.disc(0) / brush.half.x);
}

void bolt(Brush& brush) {
  const float swerve = 0.5F * fractal({brush.share().x, 0.3F}, 5, 3);
  brush.colour = Vec3(0.85F, 0.9F, 1);
  brush.alpha = std::exp(-22 * std::abs(brush.at.y / brush.half.y - swerve));
}

Vec3 nebula(Vec2 at) {
  const float veil = ramp(-0.4F, 1, fractal(at, 4, 3));
  const float hue = ramp(-0.4F, 0.4F, fractal(at, 3));
  const float luck = chance(static_cast<int>(at.x * 4096), static_cast<int>(at.y * 4096));
  const float star = ramp(0.99F, 1.003F, luck);
  return {0.03F + veil * (0.42F - 0.36F * hue) + star, 0.04F + veil * (0.1F + 0.22F * hue) + star,
          0.14F + veil * 0.38F + star};
}

void clouds(Brush& brush) {
  const float density = fractal(brush.share(), 5, 4);
  brush.colour = Vec3(1 - 0.14F * ramp(0.4F, 1, density));
  brush.alpha = 0.94F * ramp(0.08F, 0.5F, density);
}

void sun(Brush& brush) {
  const float radius = brush.disc(0) / brush.half.x;
  brush.colour = Vec3(1);
  brush.alpha = ramp(0.19F, 0.15F, radius) + std::exp(-3.5F * radius) * ramp(1, 0.5F, radius);
}

/// A banded world with a ring.
void moon(Brush& brush) {
  const Vec2 at =
      Vec2(0.93F * brush.at.x + 0.37F * brush.at.y, 0.93F * brush.at.y - 0.37F * brush.at.x) /
      brush.half.x;
  const float globe = ramp(0.43F, 0.41F, glm::length(at));
  const float orbit = std::hypot(at.x, at.y * 4);
  const float hidden = at.y < 0 ? globe : 0;
  const float ring = ramp(0.58F, 0.64F, orbit) * ramp(0.96F, 0.88F, orbit) * (1 - hidden) *
                     (0.7F + 0.15F * std::sin(orbit * 45));
  const Vec3 bands = glm::mix(Vec3(1, 0.92F, 0.8F), Vec3(0.9F, 0.66F, 0.55F),
                              0.5F + fractal({at.x * 0.06F, at.y}, 9, 2));
  const float light = 0.25F + 0.75F * ramp(0.75F, 0.2F, glm::distance(at, Vec2(0.2F, -0.15F)));
  brush.colour = glm::mix(Vec3(0.95F, 0.9F, 0.85F), bands * light, globe * (1 - ring));
  brush.alpha = globe + ring;
}

void addLayer(Pack& pack, const std::string& name, const parkan::Texture& texture,
              model::Blend blend, const model::Colours& colours = {.ambient = Vec3(1)}) {
  pack.add(name + ".0", texture);
  pack.add("ENV_" + name, parkan::Material{.flags = parkan::Material::flagsFor(blend),
                                           .phases = {{.colours = colours, .texture = name + ".0"}},
                                           .tracks = {{.keys = {{}}}}});
}

parkan::Texture translucent(int side, const std::function<void(Brush&)>& picture) {
  Canvas canvas{Size(side)};
  canvas.paint(Size(0), Size(side), picture);
  return canvas.texture(4, parkan::PixelFormat::Argb8888);
}

}  // namespace

void addSky(Pack& pack) {
  addLayer(pack, "NEBULA", tiling(256, nebula), model::Blend::Opaque);
  addLayer(pack, "CLOUDS", translucent(256, clouds), model::Blend::SeeThrough, {});
  addLayer(pack, "SUN", translucent(64, sun), model::Blend::Additive);
  addLayer(pack, "MOON", translucent(128, moon), model::Blend::SeeThrough);
  addLayer(pack, "SPECK", translucent(16, speck), model::Blend::SeeThrough);
  addLayer(pack, "BOLT", translucent(64, bolt), model::Blend::Additive);
  const std::array skies{
      std::pair(std::string(kMissionFolder), day()),
      std::pair(std::string("SKIES/Storm/"),
                overcast({{SkyEvent::RainStarts, "hum.wav"},
                          {SkyEvent::LightningStarts, "env_lightning"}},
                         {0.24F, 0.27F, 0.33F}, 0.55F)),
      std::pair(std::string("SKIES/Snow/"),
                overcast({{SkyEvent::SnowStarts, ""}}, {0.5F, 0.53F, 0.58F}, 0.8F))};
  for (const auto& [folder, sky] : skies) {
    pack.add(folder + "sky.ske", parkan::writeSky(sky));
    // The last four are for lens flares, snow and rain.
    pack.add(folder + "sky.wea",
             parkan::writeWear(
                 {.materials = {"ENV_NEBULA", "ENV_NEBULA", "ENV_CLOUDS", "ENV_SUN", "ENV_MOON",
                                "LIGHT1", "LIGHT1", "ENV_SPECK", "ENV_SPECK"}}));
  }
}

}  // namespace hangar::demo
