// files.*, assets.* and the start of the page.

#include <nlohmann/json.hpp>

#include "editor/api/image_json.hpp"
#include "editor/documents.hpp"
#include "editor/page_api.hpp"

namespace hangar {
namespace {

using Reply = PageApi::Reply;

/// As the shell lists them, which is not a stranger's input.
std::vector<assets::DroppedFile> filesOf(const Argument& arguments) {
  std::vector<assets::DroppedFile> files;
  for (const Json& file : arguments.at(0, "files").json()) {
    files.push_back({file["path"].get<std::string>(), file["id"].get<assets::FileId>(),
                     file["size"].get<std::uint64_t>()});
  }
  return files;
}

Json toJson(const assets::Report& report) {
  Json problems = Json::array();
  for (const Error& problem : report.problems) {
    problems.push_back({{"ref", problem.ref}, {"message", problem.cause}});
  }
  return {{"problems", std::move(problems)}, {"summary", report.summary()}};
}

void logProblems(Editor& editor, const assets::Report& report) {
  for (const Error& problem : report.problems) editor.engine().problem.emit(problem);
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
    editor.mac = HANGAR_TRY(arguments.at(1, "host").at("mac").valueOr(false));
    library.mountDemo(filesOf(arguments), [&, reply](const assets::Report& report) {
      logProblems(editor, report);
      reply(editor.engine().game().open(starterScene(library)).transform([] { return Json(); }));
    });
    return {};
  });

  api.defineSlow("files.add", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    library.add(filesOf(arguments), [&, reply](const assets::Report& report) {
      editor.console().write(Severity::Info, "", report.summary());
      logProblems(editor, report);
      reply(toJson(report));
    });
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
    library.check([reply](const assets::Report& report) { reply(toJson(report)); });
    return {};
  });
}

}  // namespace hangar
