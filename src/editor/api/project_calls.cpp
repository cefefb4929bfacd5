// The page API's project.* and files.* calls, and the calls made at startup.

#include <nlohmann/json.hpp>

#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"
#include "editor/play/playing.hpp"
#include "editor/prefabs/prefabs.hpp"
#include "editor/project/dropping.hpp"
#include "editor/project/publishing.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/sharing.hpp"

namespace hangar {
namespace {

using Reply = PageApi::Reply;

Later<Clash> askAboutClash(PageApi& api, std::vector<std::string> refs) {
  Json arguments = Json::array();
  arguments.push_back(refs);
  const Json choice = (co_await api.ask("clash", arguments)).value_or(Json());
  co_return choice == "replace" ? Clash::Replace
  : choice == "both"            ? Clash::KeepBoth
                                : Clash::Cancel;
}

Json answerFor(const DropOutcome& outcome) {
  JsonMembers members;
  members.emplace_back("summary", outcome.summary);
  members.emplace_back("problems", problemsToJson(outcome.problems));
  members.emplace_back("notes", outcome.notes);
  members.emplace_back("advice", outcome.advice);
  members.emplace_back("broughtTheGame", outcome.broughtTheGame);
  return objectOf(std::move(members));
}

}  // namespace

void defineProjectCalls(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();

  api.defineSlow("app.start", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const Argument host = arguments.at(1, "host");
    editor.mac = HANGAR_TRY(host.at("mac").valueOr(false));
    editor.touch = HANGAR_TRY(host.at("touch").valueOr(false));
    library.mountDemo(filesFromJson(arguments.at(0, "files").json()),
                      [&, reply](const assets::Report& report) {
                        for (const Error& each : report.problems)
                          editor.engine().problem.emit(each);
                        reply(Json());
                      });
    return {};
  });
  api.defineSlow("files.add", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    std::vector<Error> unread;  // What the page could not read or unpack.
    for (const Json& problem : arguments.at(1, "problems").json()) {
      unread.push_back({Fault::Unreadable, problem["message"].get<std::string>(),
                        problem["ref"].get<std::string>()});
    }
    AskAboutClash ask;
    if (HANGAR_TRY(arguments.at(2, "asks").valueOr(false))) {
      ask = std::bind_front(askAboutClash, std::ref(api));
    }
    receiveDrop(editor, filesFromJson(arguments.at(0, "files").json()), std::move(unread), ask)
        .then([reply](const DropOutcome& outcome) { reply(answerFor(outcome)); });
    return {};
  });

  api.define("project.create", [&](const Argument&) {
    createProject(editor, std::make_unique<Scene>("Untitled", library));
    return Json();
  });
  api.defineAfterLoads("project.save",
                       [&](const Argument&) { return membersToJson(projectFileOf(editor)); });
  api.defineSlow("project.publish", [&](const Argument&, const Reply& reply) -> Result<> {
    publish(editor).then([reply](const Result<Publication>& made) {
      reply(made.transform([](const Publication& site) {
        JsonMembers members;
        members.emplace_back("title", site.title);
        members.emplace_back("name", project::fileNameFor(site.title));
        members.emplace_back("members", membersToJson(site.members));
        members.emplace_back("demoFiles", site.demoFiles);
        members.emplace_back("gameFiles", site.gameFiles);
        return objectOf(std::move(members));
      }));
    });
    return {};
  });
  api.define("player.start", [&](const Argument&) -> Result<Json> {
    editor.engine().game().stop();
    HANGAR_TRY(ensureDisplay(editor.scene()));
    HANGAR_TRY(editor.engine().game().play());
    return Json();
  });
  api.defineAfterLoads("prefab.make",
                       [&](const Argument&) -> Result<Json> { return makePrefab(editor); });
  const auto onInstance = [&](std::string name, Result<> (*operation)(Editor&, NodeId)) {
    api.defineAfterLoads(std::move(name),
                         [&editor, operation](const Argument& arguments) -> Result<Json> {
                           const NodeId id = HANGAR_TRY(arguments.at(0, "id").asId());
                           return operation(editor, id).transform([] { return Json(); });
                         });
  };
  onInstance("prefab.apply", applyInstance);
  onInstance("prefab.revert", [](Editor& target, NodeId id) { return revertInstance(target, id); });
  onInstance("prefab.unpack", unpackInstance);
  api.define("project.download", [&](const Argument&) {
    downloadProject(editor);
    return Json();
  });
}

}  // namespace hangar
