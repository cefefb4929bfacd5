#include <array>
#include <cmath>
#include <functional>
#include <numbers>

#include "props.hpp"
#include "surfaces.hpp"
#include "unit_models.hpp"

namespace hangar::demo {
namespace {

using model::Pose;

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kHipHeight = 1.66F;
constexpr float kHipOffset = 0.5F;
constexpr float kThighLength = 0.86F;
constexpr float kShinLength = 1.06F;
constexpr float kAnkleHeight = 0.27F;

// The parts, each around its own joint. Limbs hang straight down, and are those of the right side.

Solid axle(const Kit& kit, Vec3 centre, float halfLength, float radius) {
  return kit.rod(centre - kRight * halfLength, centre + kRight * halfLength, radius, kSteel.strip,
                 kHub, 12);
}

Solid pelvis(const Kit& kit) {
  Solid solid =
      kit.block({.side = {{-0.2F, -0.22F}, {0.14F, -0.22F}, {0.3F, 0.14F}, {-0.36F, 0.14F}},
                 .halfWidth = 0.27F},
                kSteel);
  solid += kit.block(
      {.side = {{0.14F, -0.32F}, {0.26F, -0.28F}, {0.4F, -0.02F}, {0.36F, 0.12F}, {0.2F, 0.12F}},
       .halfWidth = 0.19F,
       .front = {{0.09F, -0.32F}, {0.19F, -0.02F}}},
      kOrange);
  solid += kit.rod({-0.4F, 0, 0}, {0.4F, 0, 0}, 0.13F, kRibbed);
  solid += kit.rod({0, 0, 0.12F}, {0, 0, 0.3F}, 0.25F, kRibbed, {}, 12);
  return solid;
}

Solid thigh(const Kit& kit) {
  Solid solid = kit.block({.side = {{-0.13F, -0.68F},
                                    {0.15F, -0.62F},
                                    {0.3F, -0.05F},
                                    {0.16F, 0.24F},
                                    {-0.14F, 0.24F},
                                    {-0.28F, 0}},
                           .halfWidth = 0.15F,
                           .bevel = 0.03F},
                          kIvory);
  solid += kit.box({0, 0, -0.68F}, {0.19F, 0.2F, 0.3F}, kSteel, 0);
  solid += axle(kit, {0.03F, 0, -0.01F}, 0.18F, 0.18F);
  solid += axle(kit, {0, 0, -kThighLength}, 0.19F, 0.155F);
  solid += kit.detail(kit.box({0.15F, 0.01F, -0.41F}, {0.04F, 0.17F, 0.26F}, kOrange, 0));
  return solid;
}

Solid shin(const Kit& kit) {
  Solid solid =
      kit.block({.side = {{-0.07F, -kShinLength}, {0.07F, -kShinLength}, {0.1F, 0}, {-0.12F, 0}},
                 .halfWidth = 0.08F,
                 .bevel = 0},
                kSteel);
  solid += kit.block({.side = {{-0.06F, -0.6F},
                               {0.06F, -0.86F},
                               {0.15F, -0.84F},
                               {0.21F, -0.32F},
                               {0.1F, -0.17F},
                               {-0.1F, -0.17F}},
                      .halfWidth = 0.14F,
                      .bevel = 0.025F},
                     kIvory);
  // A guard round the back of the knee.
  solid += kit.block(
      {.side = {{-0.2F, -0.3F}, {-0.05F, -0.3F}, {0, 0.1F}, {-0.1F, 0.27F}, {-0.26F, 0.04F}},
       .halfWidth = 0.12F},
      kOrange);
  solid += kit.detail(kit.rod({0, -0.15F, -0.28F}, {0, -0.14F, -0.62F}, 0.055F, kRibbed, kSoot));
  solid += kit.detail(kit.rod({0, -0.14F, -0.62F}, {0, -0.1F, -1}, 0.03F, kChrome));
  return solid;
}

Solid foot(const Kit& kit) {
  const Solid toe =
      kit.block({.side = {{0.12F, 0}, {0.56F, 0}, {0.56F, 0.05F}, {0.36F, 0.17F}, {0.12F, 0.19F}},
                 .halfWidth = 0.1F,
                 .bevel = 0.018F},
                kIvory)
          .faced({0, 0.12F, 0.2F}, kOrange.strip);
  Solid solid = toe.turned(-15, kUp).moved({0.085F, 0, 0}).paired();
  solid += toe.turned(180, kUp).moved({0, 0.1F, 0});
  solid += kit.block(
      {.side = {{-0.2F, 0.02F}, {0.24F, 0.02F}, {0.2F, 0.22F}, {0.08F, 0.29F}, {-0.14F, 0.24F}},
       .halfWidth = 0.15F},
      kSteel);
  solid += kit.detail(axle(kit, {0, 0, kAnkleHeight}, 0.18F, 0.11F));
  return solid.moved({0, 0, -kAnkleHeight});
}

/// A jaw and a brow, with the visor glowing between them.
Solid cockpit(const Kit& kit) {
  Solid solid =
      kit.block(
             {.side = {{0.2F, 0.02F}, {0.78F, 0.06F}, {1.1F, 0.24F}, {1.1F, 0.34F}, {0.2F, 0.38F}},
              .halfWidth = 0.37F,
              .top = {{0.37F, 0.68F}, {0.2F, 1.1F}},
              .bevel = 0.025F},
             kIvory)
          .faced({0, 0.18F, -0.32F}, kVent);
  solid += kit.block({.side = {{0.3F, 0.33F}, {1.06F, 0.33F}, {1.01F, 0.5F}, {0.3F, 0.5F}},
                      .halfWidth = 0.34F,
                      .top = {{0.34F, 0.67F}, {0.18F, 1.06F}},
                      .bevel = 0.012F},
                     {kLightBar, kLightBar, kLightBar, kSoot});
  solid += kit.block(
      {.side = {{0.15F, 0.5F}, {1.08F, 0.47F}, {1.08F, 0.53F}, {0.6F, 0.78F}, {0.15F, 0.8F}},
       .halfWidth = 0.38F,
       .top = {{0.38F, 0.68F}, {0.21F, 1.08F}},
       .bevel = 0.025F},
      kOrange);
  return solid;
}

Solid engine(const Kit& kit) {
  Solid solid =
      kit.block(
             {.side =
                  {{-0.78F, 0.16F}, {-0.5F, 0.08F}, {-0.5F, 0.8F}, {-0.66F, 0.8F}, {-0.86F, 0.52F}},
              .halfWidth = 0.38F},
             kSteel)
          .faced({0, -0.28F, 0.2F}, kVent);
  const Vec3 nozzle{0.19F, -0.76F, 0.36F};
  const Vec3 backwards = glm::normalize(Vec3(0, -1, -0.3F));
  Solid exhaust =
      kit.lathe({nozzle, backwards, {{0, 0.11F}, {0.14F, 0.15F}, {0.25F, 0.125F}}, kRibbed, kLamp});
  exhaust += kit.lathe(
      {nozzle, backwards, {{0.25F, 0.1F}, {0.36F, 0.095F}, {0.66F, 0.015F}}, kFlame, {}, 8});
  return solid += exhaust.paired();
}

Solid rocketPod(const Kit& kit) {
  Solid solid = kit.box({0, 0, 0.2F}, {0.42F, 0.62F, 0.3F}, kIvory, 0.03F)
                    .faced(kForward, kRockets)
                    .faced(-kForward, kVent)
                    .faced(kUp, kBadge);
  return solid += kit.box({0, -0.05F, 0}, {0.2F, 0.3F, 0.2F}, kSteel, 0);
}

Solid torso(const Kit& kit) {
  Solid solid = kit.block({.side = {{-0.36F, 0},
                                    {0.34F, 0},
                                    {0.5F, 0.2F},
                                    {0.46F, 0.7F},
                                    {0.22F, 0.86F},
                                    {-0.44F, 0.86F},
                                    {-0.6F, 0.66F},
                                    {-0.6F, 0.2F}},
                           .halfWidth = 0.54F,
                           .front = {{0.36F, 0}, {0.54F, 0.22F}, {0.54F, 0.66F}, {0.4F, 0.86F}},
                           .bevel = 0.025F},
                          kIvory);
  solid += cockpit(kit);
  solid += engine(kit);
  solid += rocketPod(kit).turned(8, kRight).moved({-0.3F, -0.14F, 0.84F});
  solid += kit.rod({-0.75F, -0.05F, 0.44F}, {0.75F, -0.05F, 0.44F}, 0.17F, kRibbed, {}, 12);
  solid += kit.detail(
      kit.box({0.24F, -0.02F, 0.92F}, {0.18F, 0.26F, 0.15F}, kSteel).faced(kForward, kLamp));
  solid += kit.detail(kit.lathe({{0.33F, -0.36F, 0.84F},
                                 {0, -0.2F, 1},
                                 {{0, 0.04F}, {0.12F, 0.014F}, {0.48F, 0.008F}},
                                 kChrome,
                                 {},
                                 5}));
  return solid;
}

Solid gunPod(const Kit& kit) {
  Solid solid = kit.block({.side = {{-0.3F, -0.2F},
                                    {0.42F, -0.2F},
                                    {0.42F, 0.1F},
                                    {0.28F, 0.24F},
                                    {-0.34F, 0.24F},
                                    {-0.42F, 0}},
                           .halfWidth = 0.18F,
                           .bevel = 0.028F},
                          kIvory)
                    .faced(kRight, kBadge)
                    .faced(kUp, kOrange.small);
  solid += kit.box({0, 0.42F, -0.07F}, {0.29F, 0.26F, 0.31F}, kSteel);
  solid += kit.detail(
      kit.box({0, -0.02F, -0.26F}, {0.24F, 0.46F, 0.13F}, kSteel, 0).faced(kRight, kHazard));
  return solid;
}

Solid cannon(const Kit& kit) {
  Solid barrel = kit.rod({0, 0.55F, 0}, {0, 1, 0}, 0.068F, kJacket, kSteel.bevel);
  barrel += kit.rod({0, 1, 0}, {0, 1.34F, 0}, 0.04F, kChrome);
  barrel += kit.rod({0, 1.32F, 0}, {0, 1.48F, 0}, 0.06F, kRibbed, kBore);
  Solid solid = gunPod(kit).mirrored();
  solid += barrel.moved({0, 0, 0.005F});
  return solid += barrel.moved({0, -0.12F, -0.145F});
}

Solid rotor(const Kit& kit) {
  Solid solid = kit.rod({0, 0, 0}, {0, 0.3F, 0}, 0.13F, kJacket, kSoot, 12);
  solid += kit.rod({0, 0.66F, 0}, {0, 0.74F, 0}, 0.125F, kOrange.strip, kSteel.strip, 12);
  if (!kit.fine) return solid += kit.rod({0, 0.3F, 0}, {0, 0.86F, 0}, 0.095F, kChrome, kBore, 12);
  const Solid barrel = kit.rod({0.075F, 0.3F, 0}, {0.075F, 0.86F, 0}, 0.032F, kChrome, kBore, 6);
  for (const float degrees : {0.0F, 72.0F, 144.0F, 216.0F, 288.0F})
    solid += barrel.turned(degrees, kForward);
  return solid;
}

// The stride. Its `time` runs from 0 to 1, and at 0 both feet are on the ground.

Quat pitch(float angle) { return glm::angleAxis(angle, kRight); }

float wave(float cycles) { return std::sin(2 * kPi * cycles); }

/// Lowest just after a foot takes the weight.
float hipHeight(float time) { return kHipHeight + 0.045F * wave(2 * time - 0.35F); }

/// Angles from straight down, forwards being positive.
struct Leg {
  float thigh;
  float shin;
  float foot;
};

Leg legAt(float time, float lead) {
  constexpr float kStance = 0.6F;
  constexpr float kReach = 0.42F;
  const float step = glm::fract(time + lead + 0.05F);
  const float swing = std::max(step - kStance, 0.0F) / (1 - kStance);
  // The foot slides back steadily, and leaves and meets the ground without a change of speed.
  const float forward = kReach * (1 - 2 * (step - glm::smoothstep(0.0F, 1.0F, swing)) / kStance);
  const float lift = std::sin(kPi * swing);
  const Vec2 ankle(forward, kAnkleHeight + 0.32F * lift - hipHeight(time));

  // The law of cosines, with the knee bent backwards.
  const float span = glm::length(ankle);
  const auto cornerBeside = [&](float bone, float other) {
    return std::acos((bone * bone + span * span - other * other) / (2 * bone * span));
  };
  const float aim = std::atan2(ankle.x, -ankle.y);
  return {aim - cornerBeside(kThighLength, kShinLength),
          aim + cornerBeside(kShinLength, kThighLength), -0.7F * lift * (0.75F - swing)};
}

Pose torsoAt(float time) {
  return {{0, 0, 0.24F},
          glm::angleAxis(0.2F * wave(time), kUp) * glm::angleAxis(0.04F * wave(time), kForward) *
              pitch(0.02F * wave(2 * time))};
}

using Part = std::function<Solid(const Kit&)>;

std::uint16_t addMoving(Prop& prop, const std::string& name, std::uint16_t parent, const Part& part,
                        const std::function<Pose(float)>& poseAt) {
  parkan::NodeSource node{.name = name, .parent = parent};
  for (int frame = 0; frame <= kFrames; ++frame) {
    node.keys.push_back(
        {static_cast<float>(frame), poseAt(static_cast<float>(frame % kFrames) / kFrames)});
  }
  return prop.add(node, std::array{part({.fine = true}), part({.fine = false})});
}

void addLeg(Prop& prop, std::uint16_t hips, bool right) {
  const std::string side = right ? "_r" : "_l";
  const auto leg = [right](float time) { return legAt(time, right ? 0.5F : 0); };
  const auto sided = [right](const Kit& kit) { return right ? thigh(kit) : thigh(kit).mirrored(); };
  const std::uint16_t upper = addMoving(prop, "thigh" + side, hips, sided, [&](float time) {
    return Pose{{right ? kHipOffset : -kHipOffset, 0, 0}, pitch(leg(time).thigh)};
  });
  const std::uint16_t lower = addMoving(prop, "shin" + side, upper, shin, [&](float time) {
    return Pose{{0, 0, -kThighLength}, pitch(leg(time).shin - leg(time).thigh)};
  });
  addMoving(prop, "foot" + side, lower, foot, [&](float time) {
    return Pose{{0, 0, -kShinLength}, pitch(leg(time).foot - leg(time).shin)};
  });
}

}  // namespace

Prop makeWalker() {
  Prop prop{"walker"};
  // The game drops a root's translation, so the hips hang from an empty one.
  const std::uint16_t root = prop.add({.name = "root"});
  const std::uint16_t hips = addMoving(prop, "pelvis", root, pelvis,
                                       [](float time) { return Pose{{0, 0, hipHeight(time)}}; });
  addLeg(prop, hips, false);
  addLeg(prop, hips, true);

  const std::uint16_t body = addMoving(prop, "torso", hips, torso, torsoAt);
  const auto shoulder = [](float x) {
    return [x](float time) { return Pose{{x, -0.05F, 0.42F}, pitch(0.07F * x * wave(time))}; };
  };
  addMoving(prop, "cannon", body, cannon, shoulder(-0.86F));
  const std::uint16_t gun = addMoving(prop, "gun", body, gunPod, shoulder(0.86F));
  addMoving(prop, "rotor", gun, rotor, [](float time) {
    return Pose{{0, 0.55F, -0.07F}, glm::angleAxis(4 * kPi * time, kForward)};
  });
  return prop;
}

}  // namespace hangar::demo
