// The page API's assets.* calls.

#include <nlohmann/json.hpp>

#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"

namespace hangar {
namespace {

using Reply = PageApi::Reply;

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
    library.check([reply](const assets::Report& report) {
      reply(Json{{"problems", problemsToJson(report.problems)}, {"summary", report.summary()}});
    });
    return {};
  });
}

}  // namespace hangar
