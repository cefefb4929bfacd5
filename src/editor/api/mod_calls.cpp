// The page API's mods.* and exportGlb calls.

#include <nlohmann/json.hpp>

#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/assets/modding.hpp"

namespace hangar {
namespace {

using Reply = PageApi::Reply;

Result<Buffer> bytesIn(const Json& json) {
  if (!json.is_binary()) return fail(Fault::BadRequest, "bytes must be a Uint8Array");
  const Bytes bytes = std::as_bytes(std::span(json.get_binary()));
  return Buffer(bytes.begin(), bytes.end());
}

Result<std::string> refIn(const Argument& arguments) {
  return arguments.at(0, "ref").as<std::string>();
}

Json nothing() { return nullptr; }

}  // namespace

void defineModCalls(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();

  api.defineSlow("mods.replace", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    replaceAsset(editor, HANGAR_TRY(refIn(arguments)),
                 HANGAR_TRY(bytesIn(arguments.at(1, "bytes").json())),
                 [reply](const Result<>& outcome) { reply(outcome.transform(nothing)); });
    return {};
  });
  api.define("mods.add", [&](const Argument& arguments) -> Result<Json> {
    return addEntry(editor, HANGAR_TRY(refIn(arguments)),
                    HANGAR_TRY(arguments.at(1, "name").as<std::string>()),
                    HANGAR_TRY(bytesIn(arguments.at(2, "bytes").json())));
  });
  api.define("mods.remove", [&](const Argument& arguments) -> Result<Json> {
    return removeEntry(editor, HANGAR_TRY(refIn(arguments))).transform(nothing);
  });
  api.define("mods.revert", [&](const Argument& arguments) -> Result<Json> {
    return revertMods(editor, HANGAR_TRY(refIn(arguments))).transform(nothing);
  });
  api.define("mods.list", [&](const Argument&) {
    Json refs = Json::array();
    for (const auto& [key, mod] : library.mods()) refs.push_back(mod.ref);
    return refs;
  });
  api.defineSlow("mods.save", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    moddedFile(library, HANGAR_TRY(refIn(arguments)),
               [reply](const Result<Buffer>& bytes) { reply(bytes.transform(bytesToJson)); });
    return {};
  });

  api.defineAfterLoads("exportGlb", [&](const Argument& arguments) -> Result<Json> {
    std::vector<NodeId> nodes;
    if (const Argument ids = arguments.at(0, "ids"); ids.given()) {
      for (const Argument& id : HANGAR_TRY(ids.asList())) nodes.push_back(HANGAR_TRY(id.asId()));
      if (nodes.empty()) return fail(Fault::BadRequest, "ids must name at least one node");
    }
    return glbOf(editor, nodes).transform(bytesToJson);
  });
}

}  // namespace hangar
