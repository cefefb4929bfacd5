#include "scene/nodes/light.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& Light::nodeType() {
  static const NodeType kType = NodeType::of<Light>({
      .name = "Light",
      .icon = "sun",
      .help = "A sun, or a lamp with a range.",
      .base = &Spatial::nodeType(),
      .properties =
          {
              field<&Light::kind_>("kind", {.choices = {"directional", "point"}}),
              field<&Light::colour_>("colour", {.meaning = Meaning::Colour, .min = 0, .max = 1}),
              field<&Light::intensity_>("intensity", {.min = 0, .max = 100}),
              field<&Light::range_>(
                  "range", {.help = "How far a point light reaches.", .min = 0.01F, .max = 1e6F}),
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
