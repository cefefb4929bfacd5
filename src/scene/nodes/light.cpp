#include "scene/nodes/light.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& Light::nodeType() {
  constexpr auto kIsLamp = [](const Node& node, const Property&) {
    return node.as<Light>()->kind_ != Kind::Directional;
  };
  constexpr auto kIsSpot = [](const Node& node, const Property&) {
    return node.as<Light>()->kind_ == Kind::Spot;
  };
  constexpr auto kIsAimed = [](const Node& node, const Property&) {
    return node.as<Light>()->kind_ != Kind::Point;
  };
  static const NodeType
      kType =
          NodeType::of<Light>(
              {
                  .name = "Light",
                  .icon = "sun",
                  .help = "A sun, a lamp with a range, or a spot light.",
                  .base = &Spatial::nodeType(),
                  .properties =
                      {
                          field<&Light::kind_>(
                              "kind",
                              {.help = "A sun is directional, a lamp a point, and a spot a cone.",
                               .choices = {"directional", "point", "spot"}}),
                          field<&Light::colour_>("colour", {.help = "Of its light.",
                                                            .meaning = Meaning::Colour,
                                                            .min = 0,
                                                            .max = 1}),
                          field<&Light::intensity_>(
                              "intensity", {.help = "1 is full daylight.", .min = 0, .max = 100}),
                          field<&Light::range_>("range", {.help = "How far it reaches, in metres.",
                                                          .min = 0.01F,
                                                          .max = 1e6F,
                                                          .applies = kIsLamp}),
                          field<&Light::coneDegrees_>("coneDegrees", {.label = "Cone",
                                                                      .help = "The angle from one "
                                                                              "edge of its "
                                                                              "beam to the other.",
                                                                      .min = 1,
                                                                      .max = 160,
                                                                      .applies = kIsSpot}),
                          field<&Light::softness_>("softness", {.help = "The share of its cone "
                                                                        "over which it fades.",
                                                                .min = 0,
                                                                .max = 1,
                                                                .applies = kIsSpot}),
                          field<&Light::highlights_>(
                              "highlights", {.help = "Whether it makes surfaces shine."}),
                          field<&Light::shadows_>("shadows",
                                                  {.help =
                                                       "Whether things in its light cast shadows.",
                                                   .applies = kIsAimed}),
                      },
              });
  return kType;
}

LightSource Light::source() const {
  const float edge = kind_ == Kind::Spot ? glm::radians(coneDegrees_) / 2 : 0;
  return {.colour = colour_ * intensity_,
          .direction = worldRotation() * kForward,
          .position = world()[3],
          .range = kind_ == Kind::Directional ? 0 : range_,
          .highlights = highlights_,
          .cone = {edge * (1 - softness_), edge},
          .shadows = shadows_ && kind_ != Kind::Point};
}

}  // namespace hangar
