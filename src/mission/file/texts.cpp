#include "mission/file/texts.hpp"

#include <algorithm>
#include <set>

#include "core/encoding.hpp"
#include "mission/file/briefing.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/objective.hpp"
#include "node/node_type.hpp"
#include "parkan/fields.hpp"
#include "scene/nodes/spatial.hpp"

namespace hangar {
namespace {

using parkan::Config;

constexpr std::string_view kBreak = "<<br>>";

std::string blockFor(bool bonus) { return bonus ? "bonus_objectives" : "primary_objectives"; }

/// The tips as the game shows them: it ignores the file's line ends, and breaks at `kBreak`.
std::string tipsIn(Bytes file) {
  std::string tips = gameText(file);
  std::erase_if(tips, [](char letter) { return letter == '\r' || letter == '\n'; });
  std::string shown;
  for (std::size_t from = 0; from <= tips.size();) {
    const std::size_t end = std::min(tips.find(kBreak, from), tips.size());
    shown += tips.substr(from, end - from) + (end < tips.size() ? "\n" : "");
    from = end + kBreak.size();
  }
  return shown;
}

}  // namespace

std::vector<ObjectiveLine> objectivesIn(Bytes config) {
  const Config file(config);
  std::vector<ObjectiveLine> lines;
  for (const bool bonus : {false, true}) {
    for (const Config::Entry& entry : file.block(blockFor(bonus)).entries)
      lines.push_back({Config::unquoted(entry.value), bonus, entry});
  }
  return lines;
}

Result<ImportedTexts> importTexts(const assets::MissionTexts& files, bool nodes) {
  ImportedTexts texts{{{"hasTexts", true},
                       {"configFile", SharedBytes(files.config)},
                       {"briefingFile", SharedBytes(files.briefing)},
                       {"messagesFile", SharedBytes(files.messages)},
                       {"tipsFile", SharedBytes(files.tips)}}};
  if (!nodes) return texts;
  texts.header.emplace_back("tips", tipsIn(files.tips));
  const NodePtr objectives = make<Spatial>("Objectives");
  for (int order = 0; const ObjectiveLine& line : objectivesIn(files.config)) {
    const NodePtr objective = make<Objective>(line.words);
    HANGAR_TRY(objective->set("bonus", line.isBonus));
    HANGAR_TRY(objective->set("order", order++));
    objectives->add(objective);
  }
  const NodePtr briefing = make<Spatial>("Briefing");
  for (const NodePtr& shot : importShots(files.briefing)) briefing->add(shot);
  for (const NodePtr& group : {objectives, briefing}) {
    if (!group->children().empty()) texts.groups.push_back(group);
  }
  return texts;
}

void exportObjectives(Scene& scene, Config& config) {
  const std::vector<ObjectiveLine> loaded = objectivesIn(Mission::of(scene)->configFile());
  const std::vector<Objective*> all = Objective::allIn(scene);
  for (const bool bonus : {false, true}) {
    Config::Block block{blockFor(bonus)};
    std::set<std::string> keys;
    for (const ObjectiveLine& line : loaded)
      keys.insert(line.isBonus == bonus && !Mission::of(scene)->isOwn() ? line.entry.key : "");
    int number = 0;
    for (const Objective* objective : all) {
      if (objective->isBonus() != bonus) continue;
      const ObjectiveLine* was = static_cast<std::size_t>(objective->order()) < loaded.size()
                                     ? &loaded[objective->order()]
                                     : nullptr;
      Config::Entry entry = was != nullptr && was->isBonus == bonus ? was->entry : Config::Entry{};
      while (entry.key.empty()) {
        if (std::string key = text("objective{}", ++number); keys.insert(key).second)
          entry.key = std::move(key);
      }
      if (entry.value.empty() || Config::unquoted(entry.value) != objective->name())
        entry.value = Config::quoted(objective->name());
      block.entries.push_back(std::move(entry));
    }
    if (config.block(block.name).entries != block.entries) config.setBlock(block);
  }
}

Result<Buffer> exportTips(Scene& scene) {
  const Mission& mission = *Mission::of(scene);
  if (mission.tips() == tipsIn(mission.tipsFile()))
    return Buffer(mission.tipsFile().begin(), mission.tipsFile().end());
  std::string file;
  for (const char letter : withLineFeeds(mission.tips()))
    file += letter == '\n' ? text("{}\r\n", kBreak) : std::string(1, letter);
  return parkan::encodeText(file);
}

}  // namespace hangar
