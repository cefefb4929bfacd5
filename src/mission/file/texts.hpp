#pragma once

#include <string>
#include <utility>
#include <vector>

#include "assets/types/mission.hpp"
#include "parkan/logic/config.hpp"
#include "scene/scene.hpp"

// A mission's objectives, tips and briefing, between its text files and its nodes. What was not
// edited keeps its bytes.
namespace hangar {

struct ObjectiveLine {
  std::string words;
  bool isBonus = false;
  parkan::Config::Entry entry{};
};

/// By their numbers.
std::vector<ObjectiveLine> objectivesIn(Bytes config);

/// What a scene takes from the mission's text files.
struct ImportedTexts {
  std::vector<std::pair<std::string_view, Value>> header;  ///< Properties of its `Mission`.
  std::vector<NodePtr> groups{};                           ///< Loose.
};

/// Without `nodes`, the files are only a template, and the mission starts with none of their text.
Result<ImportedTexts> importTexts(const assets::MissionTexts& files, bool nodes);

/// Gives `config` the scene's objectives.
void exportObjectives(Scene& scene, parkan::Config& config);
Result<Buffer> exportTips(Scene& scene);

}  // namespace hangar
