#include "scene/nodes/light.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& Light::nodeType() {
  constexpr auto kIsLamp = [](const Node& node, const Property&) {
    return node.as<Light>()->kind_ == Kind::Point;
  };
  static const NodeType kType = NodeType::of<Light>({
      .name = "Light",
      .icon = "sun",
      .help = "A sun, or a lamp with a range.",
      .base = &Spatial::nodeType(),
      .properties =
          {
              field<&Light::kind_>("kind", {.help = "A sun is directional, and a lamp a point.",
                                            .choices = {"directional", "point"}}),
              field<&Light::colour_>(
                  "colour",
                  {.help = "Of its light.", .meaning = Meaning::Colour, .min = 0, .max = 1}),
              field<&Light::intensity_>("intensity",
                                        {.help = "1 is full daylight.", .min = 0, .max = 100}),
              field<&Light::range_>("range", {.help = "How far it reaches, in metres.",
                                              .min = 0.01F,
                                              .max = 1e6F,
                                              .applies = kIsLamp}),
              field<&Light::highlights_>("highlights",
                                         {.help = "Whether it makes surfaces shine."}),
          },
  });
  return kType;
}

LightSource Light::source() const {
  return {.colour = colour_ * intensity_,
          .direction = worldRotation() * kForward,
          .position = world()[3],
          .range = kind_ == Kind::Point ? range_ : 0,
          .highlights = highlights_};
}

}  // namespace hangar
