// files.*, assets.* and the start of the page.

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "editor/api/image_json.hpp"
#include "editor/documents.hpp"
#include "editor/drop_advice.hpp"
#include "editor/page_api.hpp"

namespace hangar {
namespace {

using Reply = PageApi::Reply;

/// As the shell lists them, which is not a stranger's input.
std::vector<assets::DroppedFile> filesOf(const Argument& arguments) {
  std::vector<assets::DroppedFile> files;
  for (const Json& file : arguments.at(0, "files").json()) {
    files.push_back({file["path"].get<std::string>(), file["id"].get<assets::FileId>(),
                     file["size"].get<std::uint64_t>(), file.value("placed", false)});
  }
  return files;
}

Json toJson(const assets::Report& report, const std::string& summary) {
  Json problems = Json::array();
  for (const Error& problem : report.problems) {
    problems.push_back({{"ref", problem.ref}, {"message", problem.cause}});
  }
  return {{"problems", std::move(problems)}, {"summary", summary}};
}

void logProblems(Editor& editor, const assets::Report& report) {
  for (const Error& problem : report.problems) editor.engine().problem.emit(problem);
}

void announce(Editor& editor, const assets::Report& report, const std::string& summary,
              const Reply& reply) {
  editor.console().write(Severity::Info, "", summary);
  logProblems(editor, report);
  Json answer = toJson(report, summary);
  answer["advice"] = adviceOn(report, editor.engine().library());
  Json& taken = answer["taken"] = Json::array();
  for (const assets::DroppedFile& file : report.taken) {
    taken.push_back({{"id", file.id}, {"path", file.path}, {"key", assets::keyOf(file.path)}});
  }
  reply(std::move(answer));
}

/// Opens the drop's scene file, if it has one, now that its archives are in.
void finishDrop(Editor& editor, const assets::Report& dropped, const Reply& reply) {
  if (dropped.scenes.empty()) {
    announce(editor, dropped, dropped.files > 0 ? dropped.summary() : "nothing was opened", reply);
    return;
  }
  openSceneFile(editor, dropped.scenes.front(), [&editor, dropped, reply](const Result<>& opened) {
    assets::Report report = dropped;
    for (const assets::DroppedFile& other : std::span(dropped.scenes).subspan(1)) {
      report.problems.push_back(
          {Fault::BadRequest, "only one scene opens at a time; drop this one alone", other.path});
    }
    if (!opened) report.problems.insert(report.problems.begin(), opened.error());
    const std::string outcome =
        opened ? "opened " + dropped.scenes.front().path : "the scene was not opened";
    announce(editor, report, dropped.files > 0 ? outcome + "; " + dropped.summary() : outcome,
             reply);
  });
}

Result<Json> list(const assets::Library& library, const Argument& kindName) {
  std::optional<assets::Kind> kind;
  if (kindName.given()) {
    const std::string name = HANGAR_TRY(kindName.as<std::string>());
    kind = assets::kindNamed(name);
    if (!kind) return fail(Fault::BadRequest, "there is no kind of asset called \"{}\"", name);
  }
  Json listed = Json::array();
  for (const assets::Listed& asset : library.list(kind)) {
    listed.push_back(
        {{"ref", asset.ref}, {"kind", assets::nameOf(asset.kind)}, {"size", asset.size}});
  }
  return listed;
}

}  // namespace

void defineAssetCalls(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();

  api.defineSlow("app.start", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const Argument host = arguments.at(1, "host");
    editor.mac = HANGAR_TRY(host.at("mac").valueOr(false));
    editor.touch = HANGAR_TRY(host.at("touch").valueOr(false));
    library.mountDemo(filesOf(arguments), [&, reply](const assets::Report& report) {
      logProblems(editor, report);
      reply(Json());
    });
    return {};
  });

  api.defineSlow("files.add", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    std::vector<assets::DroppedFile> files = filesOf(arguments);
    std::vector<Error> unread;  // What the page could not read or unpack.
    for (const Json& problem : arguments.at(1, "problems").json()) {
      unread.push_back({Fault::Unreadable, problem["message"].get<std::string>(),
                        problem["ref"].get<std::string>()});
    }
    const auto finish = [&editor, reply, unread](assets::Report report) {
      report.problems.insert(report.problems.begin(), unread.begin(), unread.end());
      finishDrop(editor, report, reply);
    };
    if (files.size() == 1 && !files.front().placed &&
        assets::extensionOf(files.front().path) == ".json") {
      // It can only be meant as a scene, so the user hears why it is none.
      finish({.problems = {}, .scenes = std::move(files)});
    } else {
      library.add(std::move(files), finish);
    }
    return {};
  });

  api.define("assets.list",
             [&](const Argument& arguments) { return list(library, arguments.at(0, "kind")); });

  api.defineSlow("assets.bytes", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    library.bytes(HANGAR_TRY(arguments.at(0, "ref").as<std::string>()),
                  [reply](const Result<Buffer>& bytes) { reply(bytes.transform(bytesToJson)); });
    return {};
  });

  api.defineSlow("assets.texture", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const auto texture = library.texture(HANGAR_TRY(arguments.at(0, "ref").as<std::string>()));
    library.whenSettled(texture, [texture, reply] {
      reply(texture->value ? Result<Json>(imageToJson(texture->value->levels.front()))
                           : std::unexpected(texture->error));
    });
    return {};
  });

  api.defineSlow("assets.check", [&](const Argument&, const Reply& reply) -> Result<> {
    library.check(
        [reply](const assets::Report& report) { reply(toJson(report, report.summary())); });
    return {};
  });
}

}  // namespace hangar
