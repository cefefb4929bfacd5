#include "mission/editing/calls.hpp"

#include <nlohmann/json.hpp>

#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"
#include "mission/editing/new_mission.hpp"
#include "mission/editing/opening.hpp"
#include "mission/mod/zips.hpp"
#include "mission/problems/problems.hpp"

namespace hangar {

void defineMissionCalls(PageApi& api, Editor& editor) {
  api.defineSlow(
      "mission.open", [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
        openMission(
            editor, HANGAR_TRY(arguments.at(0, "ref").as<std::string>()),
            [reply](const Result<>& opened) { reply(opened.transform([] { return Json(); })); });
        return {};
      });
  api.defineSlow(
      "mission.create", [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
        createMission(
            editor,
            HANGAR_TRY(arguments.at(0, "options").at("title").valueOr(editor.scene().name())))
            .then([reply](const Result<>& made) { reply(made.transform([] { return Json(); })); });
        return {};
      });
  api.defineSlow("project.exportForGame",
                 [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
                   const bool originals =
                       HANGAR_TRY(arguments.at(0, "options").at("originals").valueOr(false));
                   packMod(editor, {}, originals ? ModZip::Originals : ModZip::Mod)
                       .then([reply](const Result<PackedMod>& packed) {
                         reply(packed.transform(
                             [](const PackedMod& mod) { return membersToJson(mod.members); }));
                       });
                   return {};
                 });
  api.defineAfterLoads("mission.export", [&](const Argument&) {
    editor.saving.emit();
    return exportMission(*editor.engine().game().edited()).transform(bytesToJson);
  });
  api.defineAfterLoads("mission.problems", [&](const Argument&) {
    Json problems = Json::array();
    for (const MissionProblem& problem : findProblems(editor.scene())) {
      problems.push_back({{"node", problem.node != 0 ? Json(problem.node) : Json()},
                          {"message", problem.message}});
    }
    return problems;
  });
}

}  // namespace hangar
