// What the page's storage asks of the editor. None of it is public.

#include <nlohmann/json.hpp>

#include "editor/autosave.hpp"
#include "editor/page_api.hpp"

namespace hangar {

void defineStorageCalls(PageApi& api, Editor& editor) {
  const auto autosave = std::make_shared<Autosave>(editor);

  api.define("autosave.start", [autosave](const Argument&) {
    autosave->start();
    return Json();
  });
  api.define("autosave.catchUp", [autosave](const Argument&) {
    autosave->catchUp();
    return Json();
  });
  api.define("autosave.compact", [autosave](const Argument&) { return Json(autosave->compact()); });
  api.define("autosave.open", [autosave](const Argument& arguments) -> Result<Json> {
    const std::string snapshot = HANGAR_TRY(arguments.at(0, "snapshot").as<std::string>());
    const std::string journal = HANGAR_TRY(arguments.at(1, "journal").as<std::string>());
    HANGAR_TRY(autosave->open(snapshot, journal));
    return Json();
  });

  Host& host = editor.engine().host();
  editor.commands().add({.id = "file.recent",
                         .label = "Recent Scenes…",
                         .menu = "File",
                         .section = "open",
                         .icon = "history",
                         .help = "The scenes and game files that this browser keeps.",
                         .run = [&host]() -> Result<> {
                           host.tell("recentScenes", Json::object());
                           return {};
                         }});
}

}  // namespace hangar
