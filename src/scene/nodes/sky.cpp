#include "scene/nodes/sky.hpp"

#include <cmath>

#include "assets/library.hpp"
#include "core/noise.hpp"
#include "model/weather.hpp"
#include "node/node_type.hpp"
#include "scene/effects.hpp"
#include "scene/ground/ground.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

constexpr double kHoursADay = 24;
constexpr float kMostHours = 240;

double hoursOf(const parkan::Sky& sky) { return kHoursADay * static_cast<double>(sky.days.size()); }

double wrapped(double value, double period) { return value - period * std::floor(value / period); }

Offer hoursOffered(const Node& node) {
  const assets::Sky* sky = node.as<Sky>()->sky();
  return {.max = static_cast<float>(sky != nullptr ? hoursOf(sky->data) : kHoursADay)};
}

}  // namespace

Sky::Sky() {
  askFor(Duty::Listed);
  askFor(Duty::Update);
}

const NodeType& Sky::nodeType() {
  static const NodeType kType = NodeType::of<Sky>({
      .name = "Sky",
      .icon = "cloud-sun",
      .help = "A mission's sky, with its sun, moon and fog.",
      .base = &SceneNode::nodeType(),
      .properties =
          {
              field<&Sky::asset_>("asset", {.help = "The sky that it shows.", .refersTo = "sky"}),
              field<&Sky::time_>("time", {.help = "The hour of the day; the sun is highest at 12.",
                                          .min = 0,
                                          .max = kMostHours,
                                          .offer = hoursOffered}),
              field<&Sky::speed_>("speed",
                                  {.help = "How fast time passes in Play; 1 is the game's pace.",
                                   .min = -1000,
                                   .max = 1000}),
              field<&Sky::fog_>("fog", {.help = "Whether distant things fade into the sky."}),
              field<&Sky::shadows_>("shadows", {.help = "Whether its sun and moon cast shadows. An "
                                                        "export for the game leaves this out."}),
          },
  });
  return kType;
}

model::SkyMoment Sky::moment() const {
  const parkan::Sky& data = sky()->data;
  const double cycle = parkan::cycleSeconds(data);
  const double seconds = parkan::brightSeconds(data) + (time_ - kNoon) / hoursOf(data) * cycle;
  return parkan::skyAt(data, wrapped(seconds, cycle));
}

std::optional<Lighting> Sky::lighting() const {
  if (sky() == nullptr) return std::nullopt;
  const model::SkyMoment moment = this->moment();
  const model::SkyLook& look = moment.look;

  Lighting lighting{{.sceneColour = look.sceneColour,
                     .fogStart = look.fogStart,
                     .fogEnd = fog_ ? look.fogEnd : 0,
                     .dome = Dome{sky_->value, moment}}};
  if (moment.body) {
    const Vec3 towards = moment.body->direction;
    lighting.lights = {{.colour = Vec3(look.mainLight) * look.intensity,
                        .direction = -towards,
                        .shadows = shadows_},
                       {.colour = look.backLight, .direction = towards, .highlights = false}};
  }
  return lighting;
}

void Sky::update(float seconds) {
  if (sky() == nullptr) return;
  const double hours = hoursOf(sky()->data);
  const double passed = seconds * speed_ * hours / parkan::cycleSeconds(sky()->data);
  time_ = static_cast<float>(wrapped(time_ + passed, std::min<double>(hours, kMostHours)));
  if (sky()->lightning) runLightning(seconds);
}

void Sky::runLightning(float seconds) {
  const model::SkyMoment now = moment();
  const parkan::Terrain* land = scene()->ground().land();
  sinceStroke_ = now.thunders && land != nullptr ? sinceStroke_ + seconds : 0;
  if (sinceStroke_ < model::secondsBetweenStrokes(now.look.weather, chance(strokes_))) return;
  sinceStroke_ = 0;
  ++strokes_;
  const Vec2 place = glm::mix(Vec2(land->box.min), Vec2(land->box.max),
                              Vec2(chance(strokes_, 1), chance(strokes_, 2)));
  const Transform struck{{place, parkan::heightsAt(*land, place).ground.value_or(0)}};
  scene()->effects().playOnce(
      {.node = id(), .effect = sky()->lightning, .seed = static_cast<std::uint32_t>(strokes_)},
      {.world = struck.matrix(), .layer = 1});
}

void Sky::open() {
  sky_ = scene() != nullptr && !asset_.ref.empty() ? scene()->library().sky(asset_.ref) : nullptr;
}

}  // namespace hangar
