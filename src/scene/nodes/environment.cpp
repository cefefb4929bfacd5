#include "scene/nodes/environment.hpp"

#include "node/node_type.hpp"

namespace hangar {
namespace {

PropertyHints colour(std::string_view help) {
  return {.help = help, .meaning = Meaning::Colour, .min = 0, .max = 1};
}

}  // namespace

const NodeType& Environment::nodeType() {
  constexpr auto kAtmosphere = &Environment::atmosphere_;
  static const NodeType kType = NodeType::of<Environment>({
      .name = "Environment",
      .icon = "cloud-sun",
      .help = "Sky, fog and the least light that a surface gets.",
      .base = &SceneNode::nodeType(),
      .properties =
          {
              field<kAtmosphere, &Atmosphere::sceneColour>(
                  "sceneColour", colour("No surface is lit less than this.")),
              field<kAtmosphere, &Atmosphere::zenith>("zenith", colour("The sky overhead.")),
              field<kAtmosphere, &Atmosphere::horizon>(
                  "horizon", colour("The sky at the horizon, and the fog.")),
              field<kAtmosphere, &Atmosphere::ground>("ground", colour("Below the horizon.")),
              field<kAtmosphere, &Atmosphere::fogStart>(
                  "fogStart", {.help = "The distance at which the fog begins, in metres.",
                               .min = 0,
                               .max = 1e6F}),
              field<kAtmosphere, &Atmosphere::fogEnd>(
                  "fogEnd",
                  {.help = "Where the fog hides all; 0 is no fog.", .min = 0, .max = 1e6F}),
          },
  });
  return kType;
}

}  // namespace hangar
