// The page API's effects.* and sound.* calls.

#include <nlohmann/json.hpp>

#include "editor/api/page_api.hpp"
#include "editor/commands/effect_commands.hpp"

namespace hangar {

void defineEffectCalls(PageApi& api, Editor& editor) {
  const auto onNode = [&](std::string name, Result<> (*action)(Editor&, NodeId)) {
    api.defineAfterLoads(std::move(name),
                         [&editor, action](const Argument& arguments) -> Result<Json> {
                           const NodeId node = HANGAR_TRY(arguments.at(0, "id").asId());
                           HANGAR_TRY(action(editor, node));
                           return Json();
                         });
  };
  onNode("effects.start", startEffects);
  onNode("effects.release", releaseEffects);
  onNode("effects.explode", explodeModel);
  api.define("effects.animate", [&editor](const Argument& arguments) -> Result<Json> {
    editor.setAnimates(HANGAR_TRY(arguments.at(0, "on").valueOr(editor.animates())));
    return Json(editor.animates());
  });

  Mixer& mixer = editor.engine().mixer();
  api.defineSlow(
      "sound.play", [&](const Argument& arguments, const PageApi::Reply& reply) -> Result<> {
        playSound(
            editor, HANGAR_TRY(arguments.at(0, "ref").as<std::string>()),
            [reply](const Result<>& played) { reply(played.transform([] { return Json(); })); });
        return {};
      });
  api.define("sound.mute", [&mixer](const Argument& arguments) -> Result<Json> {
    mixer.setMuted(HANGAR_TRY(arguments.at(0, "on").valueOr(mixer.muted())));
    return Json(mixer.muted());
  });
}

}  // namespace hangar
