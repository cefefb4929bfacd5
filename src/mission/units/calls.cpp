#include "mission/units/calls.hpp"

#include <nlohmann/json.hpp>

#include "assets/loading/loads_done.hpp"
#include "editor/api/page_api.hpp"
#include "mission/units/catalogue.hpp"
#include "mission/units/designing.hpp"
#include "mission/units/reshaping.hpp"
#include "parkan/unit/rating.hpp"

namespace hangar {
namespace {

using Reply = PageApi::Reply;

Json describe(const assets::Build& build, const parkan::Research& research) {
  const auto nameOf = [&](std::size_t index) {
    return build.assembly.components[index].prototype.name;
  };
  Json places = Json::array();
  for (const parkan::Place& place : parkan::placesOf(build)) {
    Json& placeJson = places.emplace_back();
    placeJson["label"] = place.label;
    placeJson["part"] = place.filled ? Json(nameOf(*place.filled)) : Json();
  }
  const parkan::Rating rating = parkan::rate(build, research);
  Json info;
  for (const auto& [name, figure] : {std::pair("mass", rating.mass),
                                     {"spare", rating.spare},
                                     {"speed", rating.speed},
                                     {"defence", rating.defence},
                                     {"offence", rating.offence},
                                     {"energy", rating.energy},
                                     {"ore", rating.ore}}) {
    info[name] = figure;
  }
  info["chassis"] = nameOf(0);
  info["places"] = std::move(places);
  info["refusals"] = parkan::refusalsOf(build, research);
  return info;
}

Later<Result<Json>> infoOf(assets::Library& library, std::string ref) {
  const auto build = library.build(ref);
  co_await assets::loadsDone(library);
  if (!build->value) co_return std::unexpected(build->error);
  const std::shared_ptr<const assets::Build> held = build->value;
  const auto research = researchOf(library, held->archive);
  co_await assets::loadsDone(library);
  co_return describe(*held, loadedOr(research));
}

template <class T>
Result<> answer(Later<Result<T>> later, const Reply& reply) {
  later.then([reply](const Result<T>& result) {
    reply(result.transform([](const auto&... value) { return Json(value...); }));
  });
  return {};
}

Result<std::string> refIn(const Argument& arguments) {
  return arguments.at(0, "ref").as<std::string>();
}

}  // namespace

void defineUnitCalls(PageApi& api, Editor& editor) {
  api.defineSlow("units.design", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    return answer(designFrom(editor, HANGAR_TRY(refIn(arguments))), reply);
  });
  api.defineSlow("units.info", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    return answer(infoOf(editor.engine().library(), HANGAR_TRY(refIn(arguments))), reply);
  });
  api.defineSlow("units.fit", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const std::string ref = HANGAR_TRY(refIn(arguments));
    std::optional<std::size_t> place;
    if (const Argument given = arguments.at(1, "place"); given.given())
      place = HANGAR_TRY(given.as<int>());
    const std::string part = HANGAR_TRY(arguments.at(2, "part").valueOr(std::string()));
    return answer(fitPart(editor, ref, place, part), reply);
  });
  api.defineSlow("units.reshape", [&](const Argument& arguments, const Reply& reply) -> Result<> {
    const std::string ref = HANGAR_TRY(refIn(arguments));
    const std::string model = HANGAR_TRY(arguments.at(1, "model").as<std::string>());
    return answer(reshapePart(editor, ref, model), reply);
  });
}

}  // namespace hangar
