#include "mission/play/progress.hpp"

#include <array>

#include "editor/adding/adding.hpp"

namespace hangar {
namespace {

using namespace std::string_literals;

constexpr int kScreenLayer = 1;
constexpr std::array kColours{Vec3(1), Vec3(0.55F, 1, 0.55F), Vec3(1, 0.5F, 0.45F)};

Node& corner(Node& group, Vec2 anchor) {
  return placeNew(group, "WindowCoordinates", "Corner", {{"anchor", anchor}});
}

void write(Node& parent, const std::string& name, std::string words, Vec2 place,
           PropertyValues look) {
  look.insert(look.end(),
              {{"text", std::move(words)}, {"position", Vec3(place, 0)}, {"layer", kScreenLayer}});
  placeNew(parent, "Text", name, look);
}

}  // namespace

void ProgressBoard::show(Scene& scene, const Progress& progress) {
  if (progress == shown_) return;
  shown_ = progress;
  if (group_ != 0 && scene.node(group_) != nullptr) scene.node(group_)->detach();
  Node& group = placeNew(scene.root(), "Group", "Mission status", {{"locked", true}});
  group_ = group.id();
  placeNew(group, "Font", "Status", {{"size", 14.0F}, {"weight", "bold"s}});
  placeNew(group, "Font", "Outcome", {{"size", 36.0F}, {"weight", "bold"s}});

  Node& list = corner(group, {1, 0});
  for (float top = 10; const Progress::Goal& goal : progress.goals) {
    const auto state = std::to_underlying(goal.state);
    write(list, "Goal",
          text("{}{}{}", goal.isBonus ? tr("Bonus: ") : "", goal.words,
               std::array{"", tr(" (done)"), tr(" (failed)")}[state]),
          {-12, std::exchange(top, top + 20)},
          {{"font", "Status"s}, {"align", "right"s}, {"colour", kColours[state]}});
  }
  if (!progress.message.empty()) {
    write(corner(group, {0.5F, 1}), "Message", progress.message, {0, -56},
          {{"font", "Status"s}, {"align", "centre"s}});
  }
  if (progress.outcome == Progress::State::Open) return;
  write(corner(group, {0.5F, 0.3F}), "Verdict",
        progress.outcome == Progress::State::Complete ? tr("Mission won") : tr("Mission lost"),
        {0, 0},
        {{"font", "Outcome"s},
         {"align", "centre"s},
         {"colour", kColours[std::to_underlying(progress.outcome)]}});
}

}  // namespace hangar
