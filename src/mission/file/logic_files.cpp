#include "mission/file/logic_files.hpp"

#include <algorithm>

#include "editor/ground/game_files.hpp"
#include "mission/file/briefing.hpp"
#include "mission/file/texts.hpp"
#include "mission/logic/build.hpp"
#include "mission/nodes/briefing_shot.hpp"

namespace hangar {
namespace {

using parkan::Config;

/// Adds a clan's compiled script under a new name, since missions share scripts. Returns its stored
/// path without the extension.
Result<std::string> addScript(LogicFiles& files, const logic::Program& program,
                              const MissionLogic& logic, std::string_view clan) {
  std::map<std::string, Buffer> parts{{".scr", HANGAR_TRY(parkan::writeScript(program.script))},
                                      {".fml", program.formulas}};
  if (program.variables != logic.target.variables)
    parts[".var"] = HANGAR_TRY(parkan::writeVariables(program.variables));
  Buffer all;
  for (const auto& [extension, bytes] : parts) all.insert(all.end(), bytes.begin(), bytes.end());
  const std::string stem = text("{}{}", assets::kScriptsFolder, nameByContent(clan, 8, all));
  for (auto& [extension, bytes] : parts) files.scripts[stem + extension] = std::move(bytes);
  return assets::storedPathOf(stem, "");
}

Result<> addIfChanged(LogicFiles& files, const std::string& name, Result<Buffer> now,
                      Bytes loaded) {
  if (!now) return std::unexpected(Error{now.error().fault, now.error().cause, name});
  if (!std::ranges::equal(*now, loaded)) files.texts[name] = *std::move(now);
  return {};
}

Result<> addTexts(LogicFiles& files, Scene& scene, const TriggerScript& triggers) {
  const Mission& mission = *Mission::of(scene);
  Config config(mission.configFile());
  exportObjectives(scene, config);
  for (const Config::Entry& command : triggers.commands) config.set("script", command);

  std::string briefing = config.block("briefing").valueOf("filename");
  if (scene.tree().listed<BriefingShot>().empty()) {
    if (!Config(mission.briefingFile()).blocks().empty()) config.removeBlock("briefing");
  } else {
    if (briefing.empty())
      config.set("briefing", {"filename", Config::quoted(briefing = "briefing.cfg")});
    HANGAR_TRY(addIfChanged(files, briefing, exportBriefing(scene), mission.briefingFile()));
  }
  HANGAR_TRY(
      addIfChanged(files, std::string(assets::kTipsFile), exportTips(scene), mission.tipsFile()));
  return addIfChanged(files, std::string(assets::kConfigFile), config.bytes(),
                      mission.configFile());
}

}  // namespace

Result<LogicFiles> draftLogic(Scene& scene, MissionDraft& draft) {
  const auto logic = logicOf(scene);
  if (const auto wrong = std::ranges::find(logic->problems, true, &MissionProblem::blocksExport);
      wrong != logic->problems.end()) {
    return std::unexpected(
        Error{Fault::BadRequest, wrong->message, scene.node(wrong->node)->name()});
  }
  LogicFiles files;
  for (std::size_t number = 0; number < logic->clans.size(); ++number) {
    parkan::Clan& clan = draft.mission.clans[number];
    if (logic->clans[number].isNew)
      clan.script = HANGAR_TRY(addScript(files, *logic->clans[number].program, *logic, clan.name));
  }
  for (const auto& [name, ref] : logic->triggers.designs)
    files.designs[text("{}{}", kCreatedFolder, name)] = ref;
  if (draft.header->hasTexts()) HANGAR_TRY(addTexts(files, scene, logic->triggers));
  return files;
}

}  // namespace hangar
