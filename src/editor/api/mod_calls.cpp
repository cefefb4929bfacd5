// mods.* and exportGlb, and what the page's storage asks about mods.

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "editor/api/image_json.hpp"
#include "editor/downloads.hpp"
#include "editor/modding.hpp"
#include "editor/page_api.hpp"
#include "scene/value_json.hpp"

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

/// As the browser stores it; see `docs/storage.md`.
Json recordOf(const assets::Mod& mod) {
  return {{"ref", mod.ref},
          {"bytes", mod.bytes ? bytesToJson(*mod.bytes) : Json()},
          {"words",
           {mod.type, mod.attributes.attr1, mod.attributes.attr2, mod.attributes.attr3,
            mod.archiveSize}}};
}

Result<assets::Mod> modOf(const Argument& record) {
  std::array<std::uint32_t, 5> words{};
  for (std::size_t index = 0; index < words.size(); ++index) {
    words[index] = HANGAR_TRY(
        wholeFromJson(record.at("words").at(index, "word").json(), 0, UINT32_MAX, "a word"));
  }
  assets::Mod mod{HANGAR_TRY(record.at("ref").as<std::string>()),
                  nullptr,
                  words[0],
                  {words[1], words[2], words[3]},
                  words[4]};
  if (record.at("bytes").given())
    mod.bytes = std::make_shared<const Buffer>(HANGAR_TRY(bytesIn(record.at("bytes").json())));
  return mod;
}

void defineKeeping(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();
  api.define("mods.restore", [&](const Argument& arguments) -> Result<Json> {
    const assets::Mod mod = HANGAR_TRY(modOf(arguments.at(0, "record")));
    library.exchangeMod(mod.ref, mod);
    return nothing();
  });
  api.define("mods.record", [&](const Argument& arguments) -> Result<Json> {
    const auto found = library.mods().find(HANGAR_TRY(refIn(arguments)));
    return found != library.mods().end() ? recordOf(found->second) : nothing();
  });
}

}  // namespace

void defineModCalls(PageApi& api, Editor& editor) {
  assets::Library& library = editor.engine().library();
  defineKeeping(api, editor);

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
