#include <algorithm>
#include <utility>

#include "assets/loading/loaders.hpp"
#include "assets/types/effect.hpp"
#include "assets/types/mission.hpp"
#include "assets/types/world.hpp"
#include "parkan/logic/config.hpp"

namespace hangar::assets {
namespace {

/// The ref without its extension. The game appends suffixes such as "1.wea" to it.
std::string_view stemOf(const Entry& file) {
  const std::string_view ref = file.listed.ref;
  return ref.substr(0, ref.size() - extensionOf(ref).size());
}

/// Loads an optional wear. On failure, reports the problem and returns an empty wear.
Wear optionalWearAt(Load& load, const std::string& ref) {
  Result<Wear> wear = wearAt(load, ref);
  if (!wear) load.report(wear.error());
  return std::move(wear).value_or(Wear{});
}

Buffer fileBeside(Load& load, const Entry& mission, std::string_view name) {
  const Bytes bytes = load.find(beside(mission.listed.ref, name), Kind::File)
                          .and_then([&](const Source& from) { return load.bytes(from); })
                          .value_or(Bytes{});
  return {bytes.begin(), bytes.end()};
}

MissionTexts textsOf(Load& load, const Entry& mission) {
  MissionTexts texts{.config = fileBeside(load, mission, kConfigFile),
                     .messages = fileBeside(load, mission, "messages.cfg"),
                     .tips = fileBeside(load, mission, kTipsFile)};
  const std::string briefing = parkan::Config(texts.config).block("briefing").valueOf("filename");
  if (!briefing.empty()) texts.briefing = fileBeside(load, mission, briefing);
  return texts;
}

}  // namespace

Result<Map> loadMap(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Map));
  Wear colours = optionalWearAt(load, text("{}1.wea", stemOf(*source)));
  Wear details = optionalWearAt(load, text("{}2.wea", stemOf(*source)));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  parkan::Terrain terrain = HANGAR_TRY(source->blame(parkan::readTerrain(bytes)));

  std::size_t lastRow = 0;
  for (const parkan::TerrainFace& face : terrain.faces()) {
    lastRow = std::max<std::size_t>({lastRow, face.base, face.overlay.value_or(0)});
  }
  if (!colours.materials.empty() && lastRow >= colours.materials.size()) {
    load.report(source->blame({Fault::Missing, tr("it uses row {} of a wear that has {}", lastRow,
                                                  counted(colours.materials.size(), "row"))}));
  }
  return Map{std::move(terrain), std::move(colours), std::move(details)};
}

Result<Areals> loadAreals(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Archive));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  return Areals{HANGAR_TRY(source->blame(parkan::readAreals(bytes)))};
}

Result<Sky> loadSky(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Sky));
  Wear wear = optionalWearAt(load, text("{}.wea", stemOf(*source)));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  parkan::Sky sky = HANGAR_TRY(source->blame(parkan::readSky(bytes)));
  Shared<Effect> lightning;
  for (const parkan::SkyDay& day : sky.days) {
    for (const parkan::SkyKey& key : day.keys) {
      if (lightning || key.event != parkan::SkyEvent::LightningStarts || key.resource.empty())
        continue;
      lightning = load.part<loadEffect>(
          text("{}:{}", load.archiveFor(*source, "effects.rlb"), key.resource), *source);
    }
  }
  return Sky{std::move(sky), std::move(wear), std::move(lightning)};
}

Result<Mission> loadMission(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Mission));
  const std::string& ref = source->listed.ref;
  Mission mission{.data = {},
                  .descr = fileBeside(load, *source, "descr"),
                  .texts = textsOf(load, *source),
                  .sky = beside(ref, "sky.ske")};
  mission.title = titleOf(mission.descr, ref);
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  mission.data = HANGAR_TRY(source->blame(parkan::readMission(bytes)));
  mission.map = mapRefOf(mission.data, installOf(ref));
  if (const Result<Source> map = load.find(mission.map, Kind::Map))
    mission.map = (*map)->listed.ref;

  // The results are discarded on purpose: these parts are declared only so that a check loads them.
  load.part<loadMap>(mission.map, *source);
  load.part<loadSky>(mission.sky, *source);
  for (const parkan::MissionObject& object : mission.data.objects) {
    load.part<loadUnit>(refOf(object, installOf(ref)), *source);
  }
  return mission;
}

}  // namespace hangar::assets
