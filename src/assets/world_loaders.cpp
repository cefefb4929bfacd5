#include <algorithm>
#include <utility>

#include "assets/loaders.hpp"
#include "assets/mission.hpp"
#include "assets/world.hpp"

namespace hangar::assets {
namespace {

/// What the game appends "1.wea" and the like to.
std::string_view stemOf(const Entry& file) {
  const std::string_view ref = file.listed.ref;
  return ref.substr(0, ref.size() - extensionOf(ref).size());
}

/// The materials of a wear that the asset can do without. None, after a report, if it is not to be
/// had.
std::vector<Shared<Material>> materialsAt(Load& load, const std::string& ref) {
  Result<Wear> wear = wearAt(load, ref);
  if (!wear) load.report(wear.error());
  return wear ? std::move(wear->materials) : std::vector<Shared<Material>>{};
}

Buffer descrOf(Load& load, const Entry& mission) {
  const Bytes bytes = load.find(beside(mission.listed.ref, "descr"), Kind::File)
                          .and_then([&](const Source& from) { return load.bytes(from); })
                          .value_or(Bytes{});
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Result<Map> loadMap(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Map));
  auto colours = materialsAt(load, text("{}1.wea", stemOf(*source)));
  auto details = materialsAt(load, text("{}2.wea", stemOf(*source)));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  parkan::Terrain terrain = HANGAR_TRY(source->blame(parkan::readTerrain(bytes)));

  std::size_t lastRow = 0;
  for (const parkan::TerrainFace& face : terrain.faces) {
    lastRow = std::max<std::size_t>({lastRow, face.base, face.overlay.value_or(0)});
  }
  if (!colours.empty() && lastRow >= colours.size()) {
    load.report(source->blame({Fault::Missing, text("it uses row {} of a wear that has {}", lastRow,
                                                    counted(colours.size(), "row"))}));
  }
  colours.resize(lastRow + 1);
  details.resize(lastRow + 1);
  return Map{std::move(terrain), std::move(colours), std::move(details)};
}

Result<Areals> loadAreals(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Archive));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  return Areals{HANGAR_TRY(source->blame(parkan::readAreals(bytes)))};
}

Result<Sky> loadSky(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Sky));
  auto materials = materialsAt(load, text("{}.wea", stemOf(*source)));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  parkan::Sky sky = HANGAR_TRY(source->blame(parkan::readSky(bytes)));
  return Sky{std::move(sky), {std::move(materials)}};
}

Result<Mission> loadMission(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Mission));
  const std::string& ref = source->listed.ref;
  Mission mission{.data = {}, .descr = descrOf(load, *source), .sky = beside(ref, "sky.ske")};
  mission.title = titleOf(mission.descr, ref);
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  mission.data = HANGAR_TRY(source->blame(parkan::readMission(bytes)));
  mission.map = mapRefOf(mission.data, installOf(ref));
  if (const Result<Source> map = load.find(mission.map, Kind::Map))
    mission.map = (*map)->listed.ref;

  // Nothing holds these parts, so only a check goes on to load them.
  load.part<loadMap>(mission.map, *source);
  load.part<loadSky>(mission.sky, *source);
  for (const parkan::MissionObject& object : mission.data.objects) {
    load.part<loadUnit>(refOf(object, installOf(ref)), *source);
  }
  return mission;
}

}  // namespace hangar::assets
