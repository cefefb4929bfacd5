// The calls that the page's storage code makes to the editor. They are not in the public API.

#include <nlohmann/json.hpp>

#include "editor/api/page_store.hpp"
#include "editor/project/autosave.hpp"
#include "scene/file/value_json.hpp"

namespace hangar {
namespace {

using project::Keeper;
using Reply = PageApi::Reply;

struct Storage {
  Storage(PageApi& api, Editor& editor)
      : store(api),
        autosave(editor, store, [&api, &editor] { return askForPicture(api, editor); }) {}

  static Later<std::string> askForPicture(PageApi& api, Editor& editor) {
    const SceneViewPlace& place = editor.view().place;
    const Json box =
        Json::array({toJson(place.pageOrigin), toJson(Vec2(place.size) / place.pixelRatio)});
    co_return (co_await api.ask("picture", box)).value_or("").get<std::string>();
  }

  PageStore store;
  Autosave autosave;
};

Json toJson(const Keeper::Status& status) {
  JsonMembers members;
  members.emplace_back("project", status.project);
  members.emplace_back("edited", status.edited);
  members.emplace_back("unsaved", status.unsaved);
  members.emplace_back("busy", status.busy);
  members.emplace_back("filesToGo", status.filesToGo);
  members.emplace_back("trouble", status.error ? status.error->cause : "");
  members.emplace_back("full", status.error && status.error->fault == Fault::OverLimit);
  members.emplace_back("onlyGameFiles", status.onlyGameFiles);
  return objectOf(std::move(members));
}

Json toJson(const std::vector<Keeper::Listed>& projects) {
  Json list = Json::array();
  for (const auto& [entry, picture, here, held] : projects) {
    Json& said = list.emplace_back(Json::object());
    said["id"] = entry.id;
    said["title"] = entry.title;
    said["scenes"] = Json::array();
    for (const project::SceneRecord& scene : entry.scenes) said["scenes"].push_back(scene.name);
    said["files"] = entry.files;
    said["time"] = entry.time;
    said["size"] = entry.size;
    said["picture"] = picture;
    said["here"] = here;
    said["held"] = held;
  }
  return list;
}

auto replyWithNothing(const Reply& reply) {
  return [reply](const Result<>& outcome) { reply(outcome.transform([] { return Json(); })); };
}

}  // namespace

void defineStorageCalls(PageApi& api, Editor& editor) {
  const auto storage = std::make_shared<Storage>(api, editor);
  Autosave& autosave = storage->autosave;
  Host& host = editor.engine().host();
  autosave.keeper().onStatus = [&] { host.tell("storage", toJson(autosave.keeper().status())); };

  /// Defines a call whose optional argument is the id of a scene or a project.
  const auto defineWithId = [&](const char* name,
                                std::function<void(std::string, const Reply&)> act) {
    api.defineSlow(
        name,
        [storage, act = std::move(act)](const Argument& arguments, const Reply& reply) -> Result<> {
          act(HANGAR_TRY(arguments.at(0, "id").valueOr(std::string())), reply);
          return {};
        });
  };
  defineWithId("storage.restore", [&](std::string id, const Reply& reply) {
    autosave.restore(std::move(id)).then(reply);
  });
  defineWithId("storage.reopen", [&](std::string id, const Reply& reply) {
    autosave.reopen(std::move(id)).then(reply);
  });
  defineWithId("storage.open", [&](std::string id, const Reply& reply) {
    autosave.open(std::move(id)).then(replyWithNothing(reply));
  });
  defineWithId("storage.remove", [&](std::string id, const Reply& reply) {
    autosave.keeper().remove(std::move(id)).then(replyWithNothing(reply));
  });
  defineWithId("storage.list", [&](const std::string&, const Reply& reply) {
    autosave.list().then([reply](const auto& listed) {
      reply(listed.transform([](const auto& projects) { return toJson(projects); }));
    });
  });
  api.define("storage.start", [&](const Argument&) {
    autosave.start();
    return Json();
  });
  api.define("storage.catchUp", [&](const Argument&) {
    editor.project().catchUp();
    return Json();
  });
  api.define("storage.flush", [&](const Argument&) {
    editor.saving.emit();
    autosave.flush();
    return Json();
  });
}

}  // namespace hangar
