#include "effects.hpp"

#include <algorithm>

// X is an effect's main axis: up for one on its own, and backwards on a nozzle, where Z is up.
namespace hangar::demo {
namespace {

using parkan::BeamLayer;
using parkan::BurstLayer;
using parkan::Channel;
using parkan::Effect;
using parkan::EffectCommand;
using parkan::LightLayer;
using parkan::Orientation;
using parkan::SoundLayer;
using parkan::SpriteLayer;
using parkan::StreamLayer;
using parkan::TimeMode;
using parkan::Window;

constexpr auto kDome = SpriteLayer::Shape::Dome;

EffectCommand drawn(const char* material, EffectCommand::Layer layer, Window window = {}) {
  return {layer, window, {"Material.lib", material}};
}

/// The ground does not slice it while the effect's probe point is in sight.
EffectCommand overlaid(const char* material, const SpriteLayer& layer, Window window = {}) {
  return {layer, window, {"Material.lib", material}, true};
}

EffectCommand soundCommand(const char* sound, std::uint32_t mode, float nearDistance) {
  return {SoundLayer{.mode = mode, .nearDistance = nearDistance, .farDistance = 40 * nearDistance},
          {},
          {"sounds.lib", sound}};
}

Channel at(float x) { return {kRight * x, kRight * x}; }

Channel growing(float from, float to, float exponent = 1) {
  return {Vec3(from), Vec3(to), Vec3(exponent)};
}

LightLayer lamp(float height, Vec3 from, Vec3 to, float range, float flicker = 0) {
  return {.position = {kRight * height, kRight * height},
          .colour = {Vec4(from, 1), Vec4(to, 1)},
          .range = {range, range},
          .rangeSpread = flicker,
          .falloff = {0, 0.3F, 0.7F}};
}

/// A ring that spreads over the ground.
SpriteLayer wave(float across) {
  return {.orientation = Orientation::Fixed,
          .fade = {1, 0, 0.8F},
          .position = at(0.06F),
          .size = growing(0.4F, across, 0.5F)};
}

Effect exhaust() {
  return {
      .mode = TimeMode::Loop,
      .duration = 0.3F,
      .timeSpread = 0.5F,
      .flags = Effect::kFold | Effect::kNoisyTime,
      .commands = {
          drawn(
              "FX_VAPOUR",
              StreamLayer{
                  .fade = {0.3F, 0, 0.8F},
                  .interval = {0.08F, 0.08F},
                  .ringSize = 20,
                  .position = {{0.45F, 0, 0}, {2.1F, 0, 1.1F}, {0.6F, 1, 1.8F}, {0.5F, 0.8F, 0.6F}},
                  .size = growing(0.18F, 1.3F)}),
          drawn(
              "FX_JET",
              StreamLayer{.fade = {0.7F, 0, 1},
                          .interval = {0.016F, 0.016F},
                          .ringSize = 14,
                          .position = {{0.05F, 0, 0}, {0.95F, 0, 0}, Vec3(1), {0.3F, 0.08F, 0.08F}},
                          .size = growing(0.55F, 0.2F)}),
          drawn("FX_BLUE_GLOW",
                SpriteLayer{
                    .fade = {0.45F, 0.6F, 1}, .position = at(0.2F), .size = growing(1.2F, 1.35F)}),
          {lamp(0.5F, {0.1F, 0.36F, 0.8F}, {0.12F, 0.42F, 0.95F}, 3.4F)},
      }};
}

Effect lightning() {
  constexpr Vec3 kBolt{240, 70, 70};
  return {.duration = 0.5F,
          .flags = Effect::kNoFog,
          .commands = {drawn("ENV_BOLT", SpriteLayer{.orientation = Orientation::Streak,
                                                     .fade = {1, 0, 2},
                                                     .position = at(kBolt.x / 2),
                                                     .size = {kBolt, kBolt}}),
                       {lamp(40, {2, 2.2F, 3}, Vec3(0), 220)}}};
}

Effect beacon() {
  return {
      .mode = TimeMode::Loop,
      .duration = 1.6F,
      .flags = Effect::kFold | Effect::kHiddenWithProbe,
      .probe = {0.4F, 0, 0},
      .commands = {
          overlaid("FX_RED_GLOW",
                   {.fade = {0.5F, 1, 2}, .position = at(0.4F), .size = growing(0.7F, 2.8F, 3)}),
          overlaid("FX_RED_FLARE",
                   {.fade = {0.4F, 1, 3}, .position = at(0.4F), .size = growing(0.6F, 2.8F, 4)}),
          {lamp(0.6F, {0.1F, 0, 0}, {2, 0.14F, 0.06F}, 3.5F), {0.35F, 1}},
      }};
}

EffectCommand plume(float from, float alpha) {
  return drawn("FX_SMOKE", StreamLayer{.fade = {alpha, 0, 1.2F},
                                       .interval = {0.11F, 0.11F},
                                       .ringSize = 28,
                                       .position = {kRight * from,
                                                    {from + 4, 0.7F, 0.3F},
                                                    {0.9F, 1.6F, 1.6F},
                                                    {0.8F, 1.3F, 1.3F}},
                                       .size = growing(0.5F, 2.8F, 0.8F)});
}

Effect fire(float scale) {
  return {
      .mode = TimeMode::Loop,
      .scale = Vec3(scale),
      .commands = {
          plume(1.2F, 0.45F),
          drawn("FX_WARM_GLOW",
                SpriteLayer{
                    .fade = {0.4F, 0.4F, 1}, .position = at(0.7F), .size = growing(3.2F, 3.2F)}),
          drawn("FX_FIREBALL", StreamLayer{.fade = {0.9F, 0, 1.5F},
                                           .interval = {0.06F, 0.06F},
                                           .ringSize = 18,
                                           .position = {kRight * 0.3F,
                                                        kRight * 2.0F,
                                                        {1.2F, 0.4F, 0.4F},
                                                        {0.6F, 0.6F, 0.6F}},
                                           .size = growing(1.1F, 0.6F)}),
          drawn("FX_FLAME", StreamLayer{.fade = {0.55F, 0, 1.6F},
                                        .interval = {0.03F, 0.03F},
                                        .ringSize = 28,
                                        .position = {kRight * 0.3F,
                                                     kRight * 1.8F,
                                                     {1.3F, 0.25F, 0.25F},
                                                     {0.9F, 0.7F, 0.7F}},
                                        .size = {{0.8F, 0.85F, 0.85F}, {0.8F, 0.25F, 0.25F}}}),
          drawn("FX_SPARK",
                StreamLayer{
                    .fade = {1, 0, 3},
                    .interval = {0.09F, 0.09F},
                    .ringSize = 20,
                    .position = {kRight * 0.5F, kRight * 3.2F, {0.8F, 1, 1}, {1.6F, 2.2F, 2.2F}},
                    .size = growing(0.11F, 0.05F)}),
          {lamp(0.9F, {1.7F, 0.7F, 0.14F}, {1.7F, 0.7F, 0.14F}, 4.5F, 0.7F)},
          soundCommand("fire.wav", SoundLayer::kLoop, 5),
      }};
}

/// On its own it strikes from above, so here X is down.
Effect beam() {
  const auto shaft = [](float from, float to, float cycles) {
    return BeamLayer{.alpha = {1, 0},
                     .mostSegments = 10,
                     .width = {from, to},
                     .repeatLength = 4,
                     .segmentLength = 5,
                     .phase = {-1, cycles}};
  };
  SpriteLayer ripple = wave(6);
  ripple.position = at(-0.06F);
  return {.duration = 1.3F,
          .flags = Effect::kDeleteAtEnd | Effect::kBeamsFromAnchor,
          .probe = {-0.2F, 0, 0},
          .commands = {
              drawn("FX_RAY", shaft(1.5F, 0.5F, 1)),
              drawn("FX_RAY_CORE", shaft(0.42F, 0.1F, 1)),
              drawn("FX_BLUE_RING", ripple, {0, 0.8F}),
              overlaid("FX_BLUE_GLOW", {.position = at(-0.1F), .size = growing(4.5F, 3)}),
              overlaid("FX_BLUE_FLARE", {.position = at(-0.1F), .size = growing(5, 2)}),
              drawn("FX_JET",
                    BurstLayer{.fade = {1, 0, 2},
                               .life = 0.6F,
                               .waves = 4,
                               .perWave = 12,
                               .position = {Vec3(0), {-1.6F, 0, 0}, Vec3(0.55F), {2.6F, 4, 4}},
                               .size = growing(0.34F, 0.12F)}),
              {lamp(-0.9F, {0.5F, 1.5F, 3}, Vec3(0), 6)},
              soundCommand("beam.wav", 0, 8),
          }};
}

Effect shield() {
  const auto dome = [](parkan::Curve fade, std::uint32_t faceted) {
    constexpr Vec3 kRadii{3.7F, 3.3F, 3.3F};
    return SpriteLayer{.shape = kDome,
                       .orientation = Orientation::Fixed,
                       .fade = fade,
                       .size = {kRadii, kRadii},
                       .domeDetail = 2,
                       .domeFaceted = faceted};
  };
  return {.mode = TimeMode::Loop,
          .duration = 2.4F,
          .flags = Effect::kFold,
          .commands = {
              drawn("FX_PANEL", dome({0.22F, 0.45F, 2}, 1)),
              drawn("FX_RIM", dome({0.3F, 0.42F, 1}, 0)),
              drawn("FX_BLUE_RING", SpriteLayer{.orientation = Orientation::Fixed,
                                                .fade = {0.6F, 0.9F, 1},
                                                .position = at(0.04F),
                                                .size = growing(7.55F, 7.55F)}),
              {lamp(2.5F, {0.1F, 0.35F, 0.7F}, {0.15F, 0.55F, 1}, 5.5F)},
          }};
}

Effect blast() {
  // Thrown out fast, and then slowing.
  const auto thrown = [](float rise, Vec3 spread, float exponent) {
    return Channel{kRight * 0.3F, kRight * rise, Vec3(exponent), spread};
  };
  return {
      .duration = 2.6F,
      .flags = Effect::kDeleteAtEnd | Effect::kStayInPlace | Effect::kRunWhileHidden,
      .probe = {0.5F, 0, 0},
      .commands = {
          drawn("FX_SMOKE",
                BurstLayer{.fade = {0.6F, 0, 1.3F},
                           .life = 0.85F,
                           .waves = 3,
                           .perWave = 5,
                           .position = thrown(2.8F, {2.4F, 3, 3}, 0.55F),
                           .size = growing(0.8F, 3.2F, 0.5F)},
                {0.1F, 1}),
          drawn("FX_FIREBALL",
                BurstLayer{.fade = {1, 0, 3},
                           .life = 0.85F,
                           .waves = 3,
                           .perWave = 7,
                           .position = thrown(1.7F, {2.2F, 3, 3}, 0.35F),
                           .size = growing(0.7F, 2.7F, 0.35F)},
                {0, 0.6F}),
          drawn("FX_FLAME",
                BurstLayer{.fade = {0.9F, 0, 1.5F},
                           .life = 0.8F,
                           .waves = 2,
                           .perWave = 8,
                           .position = thrown(1.5F, {2.2F, 3.2F, 3.2F}, 0.35F),
                           .size = growing(0.8F, 2.4F, 0.4F)},
                {0, 0.36F}),
          drawn("FX_SPARK",
                BurstLayer{.fade = {1, 0, 3},
                           .life = 0.9F,
                           .waves = 2,
                           .perWave = 26,
                           .position = thrown(2.6F, {5, 9, 9}, 0.45F),
                           .size = growing(0.2F, 0.06F)},
                {0, 0.6F}),
          drawn("FX_CHIP",
                BurstLayer{.debris = true,
                           .variant = 16,
                           .fade = {1, 0, 6},
                           .perWave = 14,
                           .position = thrown(2, {3.6F, 8, 8}, 0.5F),
                           .size = growing(0.3F, 0.2F)},
                {0, 0.5F}),
          drawn("FX_SHOCK", wave(10), {0, 0.3F}),
          overlaid("FX_WARM_GLOW",
                   {.fade = {0.9F, 0, 1}, .position = at(0.8F), .size = growing(6, 9)}, {0, 0.35F}),
          overlaid("FX_FLASH", {.position = at(0.5F), .size = growing(6, 12, 0.5F)}, {0, 0.1F}),
          {lamp(1.2F, {4, 2, 0.5F}, Vec3(0), 8), {0, 0.5F}},
          soundCommand("blast.wav", 0, 10),
      }};
}

parkan::Explosion exploding(float radius) {
  return {.radius = radius,
          .axis = parkan::Explosion::Axis::ObjectZ,
          .effects = {{{"effects.rlb", "blast"}}}};
}

}  // namespace

std::vector<Named<Effect>> makeEffects() {
  return {{"beacon", beacon()},
          {"beam", beam()},
          {"blast", blast()},
          {"env_lightning", lightning()},
          {"exhaust", exhaust()},
          {"fire", fire(1.4F)},
          {"fire_small", fire(0.7F)},
          {"hum",
           {.mode = TimeMode::Loop, .commands = {soundCommand("hum.wav", SoundLayer::kLoop, 4)}}},
          {"shield", shield()},
          {"smoke", {.mode = TimeMode::Loop, .commands = {plume(0.2F, 0.7F)}}}};
}

std::vector<Named<parkan::Explosion>> makeExplosions() {
  return {{"explosion.exp", exploding(0.7F)}};
}

Rig rigWalker(const Prop& walker) {
  using Code = parkan::Action::Code;
  const auto node = [&](std::string_view name) {
    const auto found = std::ranges::find(walker.nodes, name, &parkan::NodeSource::name);
    return static_cast<std::int32_t>(found - walker.nodes.begin());
  };
  Rig rig;
  // The length of a direction is the size of the effect that stands on it.
  const auto point = [&](const char* name, std::string_view on, Vec3 position, Vec3 direction) {
    rig.points.push_back({name, 0, node(on), node(on), position, direction});
    return static_cast<std::int32_t>(rig.points.size() - 1);
  };
  std::vector<parkan::Action> load;
  const auto create = [&](const char* effect, std::int32_t place) {
    const auto id = static_cast<std::int32_t>(load.size());
    load.push_back({Code::CreateOnPoints, {place, place, place, id}, {"effects.rlb", effect}});
    return id;
  };

  const Vec3 backwards = glm::normalize(Vec3(0, -1, -0.3F));
  create("exhaust", point("Jet_left", "torso", {-0.19F, -1, 0.29F}, backwards));
  create("exhaust", point("Jet_right", "torso", {0.19F, -1, 0.29F}, backwards));
  create("beacon", point("Aerial", "torso", {0.33F, -0.455F, 1.24F}, kUp * 0.24F));
  const std::int32_t engine = point("Engine", "torso", {0.1F, -0.5F, 0.7F}, kUp);
  create("hum", engine);
  const std::int32_t fire = create("fire_small", engine);
  load.push_back({Code::SwitchOff, {fire}});
  point("Muzzle_left", "cannon", {0, 1.48F, 0}, kForward * 0.5F);
  point("Muzzle_right", "rotor", {0, 0.86F, 0}, kForward * 0.5F);

  rig.controller.setActions(parkan::Hook::Load, load);
  rig.controller.setActions(parkan::Hook::CriticalDamage, {{Code::SwitchOn, {fire}}});
  rig.controller.setActions(parkan::Hook::Repaired, {{Code::SwitchOff, {fire}}});
  rig.damage.resize(walker.nodes.size());
  for (const char* part : {"torso", "cannon", "gun"}) {
    rig.damage[node(part)].explosion = {"effects.rlb", "explosion.exp"};
  }
  return rig;
}

}  // namespace hangar::demo
