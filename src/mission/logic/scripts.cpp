#include "mission/logic/scripts.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "logic/decompiler.hpp"

namespace hangar {

std::string scriptRefOf(std::string stem, std::string_view install) {
  std::ranges::replace(stem, '\\', '/');
  return text("{}{}.scr", install, stem);
}

assets::Shared<assets::Script> patternScriptOf(assets::Library& library, std::string_view install) {
  const std::string folder = text("{}{}", install, assets::kScriptsFolder);
  if (const auto found = library.find(folder + "default.scr")) return library.script(found->ref);
  for (const assets::Listed& listed : library.list(assets::Kind::Script)) {
    if (equalIgnoringCase(assets::folderOf(listed.ref), folder)) return library.script(listed.ref);
  }
  return nullptr;
}

logic::Target targetOf(const assets::Script* script, logic::Names names) {
  const std::uint32_t edition = script != nullptr ? script->data.edition : parkan::Script().edition;
  return {script != nullptr && !script->shared.empty() ? script->shared
                                                       : logic::standardVariables(edition),
          script != nullptr ? std::optional(edition) : std::nullopt, std::move(names)};
}

logic::Program programOf(const assets::Script& script) {
  return {script.data, script.formulas,
          script.own.empty() ? targetOf(&script).variables : script.own};
}

std::string textOf(const assets::Script& script, logic::Names names, bool formerly) {
  return logic::decompile(programOf(script), targetOf(&script, std::move(names)), formerly);
}

}  // namespace hangar
