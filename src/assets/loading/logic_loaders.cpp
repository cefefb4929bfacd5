#include <algorithm>

#include "assets/loading/loaders.hpp"
#include "assets/ref.hpp"
#include "assets/types/mission.hpp"
#include "assets/types/script.hpp"
#include "parkan/logic/config.hpp"

namespace hangar::assets {
namespace {

using Variables = std::vector<parkan::Variable>;

Result<Variables> variablesIn(Load& load, const Result<Source>& source) {
  if (!source) return Variables();
  const Bytes bytes = HANGAR_TRY(load.bytes(*source));
  return (*source)->blame(parkan::readVariables(bytes));
}

Result<Buffer> formulasOf(Load& load, const Result<Source>& source, const parkan::Script& script) {
  const auto hasFormula = [](const parkan::Handler& handler) {
    return std::ranges::any_of(handler.statements,
                               [](const auto& each) { return each.formula >= 0; });
  };
  if (!source && std::ranges::none_of(script.handlers, hasFormula))
    return parkan::writeFormulas({});
  if (!source) return fail(Fault::Damaged, "its formulas are not there: {}", source.error().ref);
  const Bytes bytes = HANGAR_TRY(load.bytes(*source));
  HANGAR_TRY((*source)->blame(parkan::readFormulas(bytes)));
  return Buffer(bytes.begin(), bytes.end());
}

}  // namespace

Result<Script> loadScript(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Script));
  const std::string& ref = source->listed.ref;
  const std::string stem = ref.substr(0, ref.rfind('.'));
  const auto formulas = load.findAny(stem + ".fml");
  const auto own = load.findAny(stem + ".var");
  const auto shared = load.findAny(beside(ref, "varset.var")).or_else([&](const Error&) {
    return load.findAny(text("{}{}varset.var", installOf(ref), kScriptsFolder));
  });
  for (const Result<Source>& each : {formulas, own, shared}) {
    if (each) std::ignore = load.bytes(*each);
  }
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  Script script{HANGAR_TRY(source->blame(parkan::readScript(bytes)))};
  Result<Buffer> file = formulasOf(load, formulas, script.data);
  script.formulas = HANGAR_TRY(formulas ? file : source->blame(file));
  script.shared = HANGAR_TRY(variablesIn(load, shared));
  script.own = HANGAR_TRY(variablesIn(load, own));
  return script;
}

Result<parkan::Config> loadConfig(Load& load) {
  const Source source = HANGAR_TRY(load.findAny(load.ref()));
  parkan::Config config(HANGAR_TRY(load.bytes(source)));
  HANGAR_TRY(source->blame(config.check()));
  return config;
}

}  // namespace hangar::assets
