#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"
#include "mission/editing/calls.hpp"
#include "mission/nodes/trigger.hpp"
#include "mission/play/run.hpp"

namespace hangar {
namespace {

Result<Json> compiledFiles(std::string_view source, const logic::Target& target) {
  const auto compiled = logic::compile(source, target);
  if (!compiled) return fail(Fault::BadRequest, "{}", compiled.error().message());
  const logic::Program& program = compiled->program;
  Json files = Json::object();
  files["scr"] = bytesToJson(HANGAR_TRY(parkan::writeScript(program.script)));
  files["fml"] = bytesToJson(program.formulas);
  if (program.variables != target.variables)
    files["var"] = bytesToJson(HANGAR_TRY(parkan::writeVariables(program.variables)));
  return files;
}

/// Without the game's scripts, the target has the standard variables of the edition that `source`
/// declares.
logic::Target targetFor(Scene& scene, std::string_view source, const assets::Script* pattern) {
  logic::Target target = targetOf(
      pattern, Mission::of(scene) != nullptr ? logicOf(scene)->target.names : logic::Names());
  target.edition.reset();
  if (pattern != nullptr && !pattern->shared.empty()) return target;
  if (source.starts_with("edition 59") || source.contains("\nedition 59"))
    target.variables = logic::standardVariables(59);
  return target;
}

Json stateOf(Scene& scene, const MissionRun& run) {
  Json objectives = Json::array();
  for (const Progress::Goal& goal : run.progress().goals) {
    objectives.push_back(
        {{"text", goal.words},
         {"state", std::array{"open", "complete", "failed"}[std::to_underlying(goal.state)]}});
  }
  Json fired = Json::array();
  for (const Trigger* trigger : scene.tree().listed<Trigger>()) {
    if (run.hasFired(trigger->id())) fired.push_back(trigger->id());
  }
  return {
      {"outcome", std::array{"open", "won", "lost"}[std::to_underlying(run.progress().outcome)]},
      {"objectives", objectives},
      {"fired", fired},
      {"unsimulated", run.unsimulated()}};
}

}  // namespace

void defineLogicCalls(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();
  api.defineSlow(
      "logic.text", [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
        const auto script = library.script(HANGAR_TRY(arguments.at(0, "ref").as<std::string>()));
        if (Mission::of(editor.scene()) != nullptr) logicOf(editor.scene());
        library.whenIdle([&editor, script, reply] {
          reply(script->value ? Result<Json>(textIn(editor.scene(), *script->value))
                              : std::unexpected(script->error));
        });
        return {};
      });
  api.defineSlow(
      "logic.compile", [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
        const std::string source = HANGAR_TRY(arguments.at(0, "text").as<std::string>());
        const Mission* mission = Mission::of(editor.scene());
        const bool inGame = mission != nullptr && assets::mountOf(mission->source()).empty();
        const auto pattern =
            patternScriptOf(library, inGame ? assets::installOf(mission->source()) : "");
        library.whenIdle([&editor, source, pattern, reply] {
          reply(compiledFiles(source, targetFor(editor.scene(), source, assets::valueOf(pattern))));
        });
        return {};
      });
  api.define("logic.state", [&](const Argument&) {
    const MissionRun* run = MissionRun::of(editor.scene());
    return run != nullptr ? stateOf(editor.scene(), *run) : Json();
  });
}

}  // namespace hangar
