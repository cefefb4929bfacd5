#include "mission/file/briefing.hpp"

#include <algorithm>
#include <cstdlib>

#include "mission/nodes/briefing_shot.hpp"
#include "mission/nodes/fields.hpp"
#include "mission/nodes/mission.hpp"
#include "node/node_type.hpp"
#include "parkan/logic/config.hpp"

namespace hangar {
namespace {

using parkan::Config;

float numberIn(const Config::Block& block, std::string_view key) {
  const float number = std::strtof(block.valueOf(key).c_str(), nullptr);
  return std::abs(number) < 1e6F ? number : 0;
}

Vec3 pointIn(const Config::Block& block, std::string_view stem) {
  return {numberIn(block, text("{}X", stem)), numberIn(block, text("{}Y", stem)),
          numberIn(block, text("{}Z", stem))};
}

/// Always writes a decimal point, since the game rejects a float without one.
std::string floatText(float number) {
  const std::string digits = plainDecimal(std::round(number * 1000) / 1000 + 0.0F);
  return digits.contains('.') ? digits : digits + ".0";
}

/// A value that its property rejects leaves the property at its default.
std::shared_ptr<BriefingShot> shotOf(const Config::Block& block, int order) {
  auto shot = make<BriefingShot>(text("Shot {}", order + 1));
  const Vec3 eye = pointIn(block, "Camera");
  const Vec3 ahead = pointIn(block, "Target") - eye;
  const std::string wait = asciiLower(block.valueOf("WaitType"));
  for (const auto& [name, value] : std::initializer_list<std::pair<std::string_view, Value>>{
           {"position", eye},
           {"rotation", facing(unitOr(ahead, kForward))},
           {"distance", glm::length(ahead)},
           {"edge", asciiLower(block.valueOf("EdgeType"))},
           {"wait", wait == "flyby" ? std::string("flyaround") : wait},
           {"travelSeconds", numberIn(block, "EdgeTime")},
           {"waitSeconds", equalIgnoringCase(block.valueOf("WaitForTime"), "true")
                               ? numberIn(block, "WaypointTime")
                               : 0},
           {"orbitSeconds", numberIn(block, "RotateTime")},
           {"fade", static_cast<int>(numberIn(block, "FadePercent"))},
           {"subtitle", block.valueOf("TextResID")},
           {"voice", block.valueOf("SoundResID")},
           {"order", order}}) {
    std::ignore = shot->set(name, value);
  }
  return shot;
}

/// All 24 entries of a waypoint's block, since the game requires every one.
std::vector<Config::Entry> entriesOf(const BriefingShot& shot, const logic::Waypoint& point) {
  const auto choice = [&](std::string_view name) {
    return Config::quoted(std::get<std::string>(shot.get(**shot.type().property(name))));
  };
  return {{"CameraX", floatText(point.eye.x)},
          {"CameraY", floatText(point.eye.y)},
          {"CameraZ", floatText(point.eye.z)},
          {"TargetX", floatText(point.target.x)},
          {"TargetY", floatText(point.target.y)},
          {"TargetZ", floatText(point.target.z)},
          {"EdgeType", choice("edge")},
          {"WaitType", choice("wait")},
          {"EdgeTime", floatText(point.travelSeconds)},
          {"WaypointTime", floatText(point.waitSeconds)},
          {"RotateTime", floatText(point.orbitSeconds)},
          {"FadeTime", "1.0"},
          {"ZoomTime", "1.0"},
          {"WaitForText", "false"},
          {"WaitForSound", "false"},
          {"WaitForTime", point.waitSeconds > 0 ? "true" : "false"},
          {"WaitForClick", "false"},
          {"TextResID", Config::quoted(shot.subtitle())},
          {"SoundResID", Config::quoted(shot.voice())},
          {"NoisePercent", "0"},
          {"FadePercent", std::to_string(shot.fade())},
          {"ZoomOn", "false"},
          {"NightVisionOn", "false"},
          {"LoopIndex", "-1"}};
}

void setValue(Config::Block& block, const Config::Entry& entry) {
  const auto found = std::ranges::find_if(block.entries, [&](const Config::Entry& each) {
    return equalIgnoringCase(each.key, entry.key);
  });
  (found != block.entries.end() ? *found : block.entries.emplace_back(entry)).value = entry.value;
}

/// Applies the shot's edits to `block`, which it was loaded from. Other entries keep their text.
Config::Block withShotEdits(Config::Block block, const BriefingShot& shot) {
  const auto loaded = shotOf(block, 0);
  const logic::Waypoint before = loaded->waypoint();
  logic::Waypoint now = shot.waypoint();
  for (int axis = 0; axis < 3; ++axis) {  // Rounding by the shot's rotation is not an edit.
    if (std::abs(now.eye[axis] - before.eye[axis]) < 0.005F) now.eye[axis] = before.eye[axis];
    if (std::abs(now.target[axis] - before.target[axis]) < 0.005F)
      now.target[axis] = before.target[axis];
  }
  const std::vector<Config::Entry> shown = entriesOf(*loaded, before);
  for (const Config::Entry& entry : entriesOf(shot, now)) {
    if (!std::ranges::contains(shown, entry)) setValue(block, entry);
  }
  return block;
}

}  // namespace

std::vector<NodePtr> importShots(Bytes file) {
  std::vector<NodePtr> shots;
  for (const Config::Block& block : Config(file).blocks())
    shots.push_back(shotOf(block, static_cast<int>(shots.size())));
  return shots;
}

Result<Buffer> exportBriefing(Scene& scene) {
  Config file(Mission::of(scene)->briefingFile());
  const std::vector<Config::Block> loaded = file.blocks();
  const std::vector<BriefingShot*> shots = scene.tree().listed<BriefingShot>();
  for (std::size_t place = shots.size(); place < loaded.size(); ++place)
    file.removeBlock(loaded[place].name);
  for (std::size_t place = 0, number = 0; place < shots.size(); ++place) {
    const BriefingShot& shot = *shots[place];
    const bool wasLoaded = static_cast<std::size_t>(shot.order()) < loaded.size();
    Config::Block block = wasLoaded ? withShotEdits(loaded[shot.order()], shot)
                                    : Config::Block{"", entriesOf(shot, shot.waypoint())};
    if (const auto loop = static_cast<int>(numberIn(block, "LoopIndex"));
        loop >= 0 && !block.valueOf("LoopIndex").empty()) {
      const auto next = std::ranges::find(shots, loop, &BriefingShot::order);
      if (next - shots.begin() != loop)
        setValue(block,
                 {"LoopIndex", std::to_string(next != shots.end() ? next - shots.begin() : -1)});
    }
    block.name = place < loaded.size() ? loaded[place].name : "";
    for (number = std::max(number, place); block.name.empty(); ++number) {
      if (std::string name = text("WayPoint{}", number);
          !std::ranges::contains(loaded, name, &Config::Block::name))
        block.name = std::move(name);
    }
    if (place >= loaded.size() || block != loaded[place]) file.setBlock(block);
  }
  return file.bytes();
}

}  // namespace hangar
