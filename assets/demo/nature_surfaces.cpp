#include <array>
#include <cmath>

#include "core/noise.hpp"
#include "paint.hpp"
#include "world.hpp"

// The textures and materials of the ground, the water and what grows.
namespace hangar::demo {
namespace {

constexpr int kWaterFrames = 10;

/// Detail textures are doubled when drawn, so they keep around one half.
Vec3 detail(float change) { return Vec3(0.5F + change); }

Vec3 sand(Vec2 at) {
  return glm::mix(Vec3(0.72F, 0.6F, 0.45F), Vec3(0.9F, 0.79F, 0.58F), 0.6F + fractal(at, 6, 2));
}

Vec3 meadow(Vec2 at) {
  const Vec3 green = glm::mix(Vec3(0.2F, 0.38F, 0.17F), Vec3(0.44F, 0.56F, 0.2F),
                              ramp(-0.6F, 0.5F, fractal(at, 5, 3)));
  return glm::mix(green, Vec3(0.72F, 0.62F, 0.25F), 0.6F * ramp(0.05F, 0.9F, fractal(at, 4, 4)));
}

Vec3 rock(Vec2 at) {
  const Spot crag = nearestSpot(at, 17);
  const float light = 0.8F + 0.36F * ridges(at, 7, 3) + 0.14F * crag.shade + 0.16F * crag.offset.x;
  return light * glm::mix(Vec3(0.36F, 0.38F, 0.48F), Vec3(0.6F, 0.5F, 0.46F),
                          ramp(-0.5F, 0.6F, fractal(at, 3, 2)));
}

Vec3 snow(Vec2 at) { return Vec3(0.93F, 0.94F, 0.97F) + 0.04F * fractal(at, 5); }

Vec3 road(Vec2 at) { return Vec3(0.6F, 0.47F, 0.34F) * (1 + 0.16F * fractal(at, 9, 2)); }

Vec3 ash(Vec2 at) { return Vec3(0.23F, 0.21F, 0.23F) * (1 + 0.4F * fractal(at, 6, 2)); }

Vec3 lava(Vec2 at) {
  const float heat = ramp(0.2F, 0.75F, nearestSpot(at, 5).distance + 0.25F * fractal(at, 7, 2));
  return {0.3F + 0.7F * ramp(0, 0.5F, heat), 0.04F + 0.66F * heat * heat, 0.1F * heat * heat};
}

Vec3 pebbles(Vec2 at) {
  const Spot spot = nearestSpot(at, 22);
  const float pebble = spot.shade > 0.72F ? ramp(0.36F, 0.24F, spot.distance) : 0;
  return detail(0.04F * fractal(at, 29, 2) + pebble * (0.4F * spot.offset.x - 0.04F));
}

Vec3 grass(Vec2 at) {
  const Spot tuft = nearestSpot(at, 41);
  const float change = 0.1F * (tuft.shade - tuft.distance) + 0.07F * fractal(at, 13, 3);
  if (tuft.shade > 0.975F && tuft.distance < 0.3F) return {1, 0.85F, 0.9F};  // A flower.
  return {0.5F + 1.3F * change, 0.5F + change, 0.5F + 0.5F * change};
}

Vec3 cracks(Vec2 at) {
  const Spot slab = nearestSpot(at, 6);
  return detail(0.07F * (slab.shade - 0.5F) + 0.07F * slab.offset.x + 0.05F * fractal(at, 9, 3));
}

Vec3 leaves(Vec2 at) {
  const Spot leaf = nearestSpot(at, 19);
  const float light =
      1.02F - 0.5F * at.y + 0.2F * leaf.shade - 0.3F * leaf.offset.y - 0.25F * leaf.distance;
  return {light, light * (1.05F - 0.4F * at.y), light * 0.8F};
}

/// A lathe runs x along its axis, which here is from a bough's tips to the trunk.
Vec3 needles(Vec2 at) {
  const float streak = fractal({at.x * 0.12F, at.y}, 23, 2);
  return glm::mix(Vec3(0.33F, 0.52F, 0.27F), Vec3(0.06F, 0.2F, 0.17F),
                  ramp(-0.2F, 0.9F, at.x + 0.4F * streak));
}

Vec3 bark(Vec2 at) {
  return Vec3(0.36F, 0.26F, 0.2F) * (1 + 0.4F * fractal({at.x * 0.2F, at.y}, 9));
}

/// With one cell, larger than itself, which makes it repeat more often than a map's coordinates do.
parkan::Texture repeating(parkan::Texture texture, int times) {
  texture.cells = {{Size(0), texture.levels.front().size * times}};
  return texture;
}

/// Two fields of ripples that trade places as `turn` goes round, so the last frame meets the first.
void addWaterFrames(Pack& pack) {
  constexpr int kSide = 64;
  std::vector<Vec2> fields;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const Vec2 at = Vec2(x, y) / float{kSide};
      fields.emplace_back(fractal(at, 7, 2), fractal(at, 8, 2));
    }
  }
  for (int frame = 0; frame < kWaterFrames; ++frame) {
    const float turn = glm::two_pi<float>() * static_cast<float>(frame) / kWaterFrames;
    const auto ripple = [&](Vec2 at) {
      const Vec2 field =
          fields[static_cast<int>(at.y * kSide) * kSide + static_cast<int>(at.x * kSide)];
      const float height = field.x * std::cos(turn) + field.y * std::sin(turn);
      const float glint = ramp(0.25F, 1.3F, height);
      const float swell = 0.76F + 0.06F * height;
      return Vec3(swell + 0.3F * glint, swell + 0.22F * glint, swell + 0.16F * glint);
    };
    pack.add(text("WATER{}.0", frame), repeating(tiling(kSide, ripple), 4));
  }
}

/// The ambient colour is the blue of the sky in the shade.
parkan::Phase outdoors(const std::string& texture, Vec3 tint = Vec3(1), float shade = 1) {
  return {.colours = {.ambient = Vec3(0.11F, 0.15F, 0.25F) * shade * tint,
                      .diffuse = (1 - 0.1F * shade) * tint},
          .texture = texture};
}

/// Track 0 is its colour and track 1 its detail, so that it serves in both wears.
parkan::Material ground(const std::string& colour, const std::string& fine, Vec3 tint = Vec3(1)) {
  parkan::Material material{.phases = {outdoors(colour, tint), outdoors(fine)},
                            .tracks = {{.keys = {{0}}}, {.keys = {{1}}}}};
  material.phases[1].cell = 0;
  return material;
}

parkan::Material water(Vec3 colour) {
  parkan::Material material{.tracks = {model::Track{}}};
  for (std::uint16_t frame = 0; frame < kWaterFrames; ++frame) {
    // Water mirrors the sky, so much of its colour stays when the sun is low.
    material.phases.push_back({.colours = {.ambient = colour * 0.45F, .diffuse = colour * 0.62F},
                               .cell = 0,
                               .texture = text("WATER{}.0", frame)});
    material.tracks[0].keys.push_back({frame, static_cast<std::uint16_t>(160 * (frame + 1))});
  }
  return material;
}

parkan::Material growth(const std::string& texture) {
  parkan::Phase phase = outdoors(texture, Vec3(1), 2);
  phase.colours.ambient += 0.14F;
  return {.phases = {phase}, .tracks = {{.keys = {{}}}}};
}

}  // namespace

void addNatureSurfaces(Pack& pack) {
  pack.add("SAND.0", tiling(64, sand));
  pack.add("MEADOW.0", tiling(128, meadow));
  pack.add("ROCK.0", tiling(128, rock));
  pack.add("SNOW.0", tiling(16, snow));
  pack.add("SANDM.0", repeating(tiling(128, pebbles), 3));
  pack.add("MEADOWM.0", repeating(tiling(128, grass), 3));
  pack.add("ROCKM.0", repeating(tiling(64, cracks), 3));
  pack.add("ROAD.0", tiling(16, road));
  pack.add("ASH.0", tiling(16, ash));
  pack.add("LAVA.0", repeating(tiling(64, lava), 3));
  pack.add("MAPLE_RED.0", tiling(64, [](Vec2 at) { return leaves(at) * Vec3(1, 0.36F, 0.15F); }));
  pack.add("MAPLE_GOLD.0", tiling(64, [](Vec2 at) { return leaves(at) * Vec3(1, 0.78F, 0.2F); }));
  pack.add("NEEDLES.0", tiling(64, needles));
  pack.add("BARK.0", tiling(32, bark));
  addWaterFrames(pack);

  for (auto [name, bed] :
       {std::pair("WATER_BOT", ground("SNOW.0", "SANDM.0", {0.5F, 0.92F, 0.84F})),
        std::pair("ENV_LAVA_BOT", ground("ASH.0", "ROCKM.0", {1, 0.4F, 0.2F}))}) {
    bed.damagePerSecond = 10000;
    pack.add(name, bed);
  }
  pack.add("ENV_NLAVA",
           parkan::Material{.phases = {{.colours = {.ambient = Vec3(1), .diffuse = Vec3(0)},
                                        .cell = 0,
                                        .texture = "LAVA.0"}},
                            .tracks = {{.keys = {{}}}}});
  pack.add("ROAD", ground("ROAD.0", "SANDM.0"));
  pack.add("FOREST", ground("MEADOW.0", "MEADOWM.0", {0.55F, 0.68F, 0.62F}));
  pack.add("ASH", ground("ASH.0", "ROCKM.0"));
  pack.add("FOUNDATION", ground("DECK.0", "SANDM.0"));
  pack.add("SAND", ground("SAND.0", "SANDM.0"));
  pack.add("MEADOW", ground("MEADOW.0", "MEADOWM.0"));
  pack.add("ROCK", ground("ROCK.0", "ROCKM.0"));
  pack.add("SNOW", ground("SNOW.0", "SANDM.0"));
  pack.add("SHALLOWS", water({0.55F, 1, 0.98F}));
  pack.add("WATER", water({0.1F, 0.66F, 0.92F}));
  pack.add("STONE", growth("ROCK.0"));
  pack.add("BARK", growth("BARK.0"));
  pack.add("NEEDLES", growth("NEEDLES.0"));
  pack.add("LEAVES_RED", growth("MAPLE_RED.0"));
  pack.add("LEAVES_GOLD", growth("MAPLE_GOLD.0"));
}

}  // namespace hangar::demo
