#include "mission/nodes/briefing_shot.hpp"

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

using logic::Waypoint;

// The game's view is 1.04 radians across a screen of 4:3.
BriefingShot::BriefingShot()
    : Camera(Lens{.fovDegrees = 46.5F, .nearClip = 0.5F, .farClip = 6000}) {}

const NodeType& BriefingShot::nodeType() {
  const auto seconds = [](std::string_view help, float min) {
    return PropertyHints{.help = help, .min = min, .max = 3600};
  };
  static const NodeType kType = NodeType::of<BriefingShot>({
      .name = "BriefingShot",
      .icon = "video",
      .help = "A waypoint of the camera's flight before the mission.",
      .base = &Spatial::nodeType(),
      .properties = {
          field<&BriefingShot::distance_>("distance", {.help = "To the point that it looks at, and circles.", .min = 0.01F, .max = 1e6F}),
          field<&BriefingShot::timing_, &Waypoint::wait>("wait", {.help = "What the camera does here.", .choices = {"continuous", "stay", "flyaround"}}),
          field<&BriefingShot::timing_, &Waypoint::waitSeconds>("waitSeconds", seconds(translatable("How long it is here."), 0)),
          field<&BriefingShot::timing_, &Waypoint::orbitSeconds>("orbitSeconds", seconds(translatable("For one circle of a flyaround."), 0.1F)),
          field<&BriefingShot::timing_, &Waypoint::edge>("edge", {.label = "Leaves by", .help = "A straight line, a curve or a cut.", .choices = {"linear", "spline", "jump"}}),
          field<&BriefingShot::timing_, &Waypoint::travelSeconds>("travelSeconds", seconds(translatable("To the next shot. The last one holds for so long."), 0.01F)),
          field<&BriefingShot::fade_>("fade", {.help = "How dark the game makes the picture, in percent.", .min = 0, .max = 100}),
          field<&BriefingShot::subtitle_>("subtitle", {.help = "The name of a text in the game's TextRes.cfg."}),
          field<&BriefingShot::voice_>("voice", {.help = "The name of one of the briefing_sounds in mission.cfg."}),
          field<&BriefingShot::order_>("order", {.min = kNew, .hidden = true}),
      },
  });
  return kType;
}

std::vector<Waypoint> BriefingShot::flightIn(Scene& scene) {
  std::vector<Waypoint> flight;
  for (const BriefingShot* shot : scene.tree().listed<BriefingShot>())
    flight.push_back(shot->waypoint());
  return flight;
}

Waypoint BriefingShot::waypoint() const {
  Waypoint point = timing_;
  const Viewpoint view =
      tree() != nullptr ? viewpoint() : Viewpoint{local().position, local().rotation};
  point.eye = view.eye;
  point.target = view.eye + view.forward() * distance_;
  return point;
}

}  // namespace hangar
