#include "parkan/world/mission.hpp"

#include <numbers>

#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "fixtures.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/world/building.hpp"

namespace hangar::parkan {
namespace {

Json answers(const char* list) {
  return Json::parse(charactersOf(readFile(corpusPath("calibration/expected.json"))))[list];
}

Vec3 vec3(const Json& json) {
  return {json[0].get<float>(), json[1].get<float>(), json[2].get<float>()};
}

Buffer referenceVector() {
  return hex(
      "01 00 00 00 00 00 00 00 06 00 00 00 01 00 00 00 03 00 00 00 50 6C 72 "
      "FF FF FF FF 00 00 C8 42 00 00 48 43 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 "
      "05 00 00 00 01 00 00 00 03 00 00 00 50 6C 72 01 00 00 00 0A 00 00 00 01 00 00 00 "
      "03 00 00 00 02 00 00 80 0A 00 00 00 73 5F 73 74 6F 6E 65 5F 31 30 FF FF FF FF 04 00 00 80 "
      "00 00 C8 42 00 00 48 43 00 00 20 41 00 00 00 00 00 00 00 00 00 00 00 3F "
      "00 00 00 40 00 00 00 40 00 00 00 40 00 00 00 00 00 00 00 00 FF FF FF FF FF FF FF FF "
      "01 00 00 00 01 00 00 00 00 00 00 00 00 00 80 3F 00 00 00 00 00 00 80 3F "
      "0A 00 00 00 4C 69 66 65 20 73 74 61 74 65 "
      "13 00 00 00 44 41 54 41 5C 4D 41 50 53 5C 53 43 5F 33 5C 6C 61 6E 64 "
      "00 00 00 00 04 00 00 00 48 69 CD CD 01 00 00 00 00 00 00 00");
}

}  // namespace

TEST_CASE("The reference's mission reads as described, and is written back") {
  const Buffer file = referenceVector();
  REQUIRE(crc32(file) == "36E9ED5C");
  const Mission mission = must(readMission(file));

  REQUIRE(mission.clans.size() == 1);
  CHECK(mission.clans[0].base == Vec2(100, 200));
  CHECK(mission.clans[0].type == ClanType::Player);
  CHECK(mission.clans[0].minds == 5);
  CHECK(mission.clans[0].relations.at(0).stance == Stance::Neutral);
  REQUIRE(mission.objects.size() == 1);
  CHECK(mission.objects[0].id == 0x80000004);
  CHECK(mission.objects[0].properties.at(0).name == "Life state");
  CHECK(mission.mapStem == "DATA\\MAPS\\SC_3\\land");
  CHECK(mission.description == "HiНН");
  CHECK(must(writeMission(mission)) == file);
}

TEST_CASE("An object turns about X, Y and Z in that order, and only scenery is scaled") {
  MissionObject object = must(readMission(referenceVector())).objects[0];
  const auto placed = [&] { return transformPoint(object.transform().matrix(), {1, 2, 3}); };
  CHECK(near(placed(), {99.8375F, 204.4692F, 16}, 1e-3F));
  object.angles = {0.1F, 0.2F, 0.5F};
  CHECK(near(placed(), {101.2097F, 204.5135F, 15.8451F}, 1e-3F));
  CHECK(near(anglesOf(rotationOf(object.angles)), object.angles));

  object.kind = ObjectKind::Unit;
  CHECK(object.transform().scale == Vec3(1));
  const Quat upright = rotationOf({0.3F, std::numbers::pi_v<float> / 2, 1});
  CHECK(near(rotationOf(anglesOf(upright)), upright, 1e-3F));
}

TEST_CASE("The calibration mission has its known values, and comes back byte for byte") {
  const Json known = answers("missions")[0];
  const Buffer file = installed(known["mission"].get<std::string>());
  const Mission mission = must(readMission(file));

  CHECK(mission.mapStem == known["mapStem"].get<std::string>());
  Json clans = Json::array();
  for (const Clan& clan : mission.clans) {
    clans.push_back({{"name", clan.name}, {"type", clan.type}, {"minds", clan.minds}});
  }
  CHECK(clans == known["clans"]);
  REQUIRE(mission.regions.size() == known["regions"].size());
  for (std::size_t i = 0; i < mission.regions.size(); ++i) {
    std::vector<Vec3> points;
    for (const Json& point : known["regions"][i]["points"]) points.push_back(vec3(point));
    CHECK(mission.regions[i].id == known["regions"][i]["id"]);
    CHECK(mission.regions[i].points == points);
  }
  REQUIRE(mission.deposits.size() == known["deposits"].size());
  for (std::size_t i = 0; i < mission.deposits.size(); ++i) {
    CHECK(mission.deposits[i].position == vec3(known["deposits"][i]["position"]));
    CHECK((mission.deposits[i].discovered != 0) == known["deposits"][i]["discovered"]);
    CHECK(mission.deposits[i].amount == known["deposits"][i]["amount"].get<float>());
  }
  REQUIRE(mission.objects.size() == known["objects"].size());
  for (std::size_t i = 0; i < mission.objects.size(); ++i) {
    const MissionObject& object = mission.objects[i];
    CHECK(object.name == known["objects"][i]["name"].get<std::string>());
    CHECK(object.resource == known["objects"][i]["resource"].get<std::string>());
    CHECK(Json(object.kind) == known["objects"][i]["kind"]);
    const Buffer record = must(writeMissionRecord(object));
    CHECK(must(writeMissionRecord(must(readMissionRecord<MissionObject>(record)))) == record);
  }

  CHECK(must(writeMission(mission)) == file);
  CHECK(acceptedCuts(file, [](Bytes cut) { return readMission(cut).has_value(); }) == 0);
}

TEST_CASE("Older mission tables lack their later fields") {
  Mission mission = must(readMission(referenceVector()));
  mission.clanVersion = 4;
  mission.objectVersion = 5;
  const Buffer file = must(writeMission(mission));
  // Minds and one relation; scale, name, height flag, host and one property.
  CHECK(file.size() == 241 - (4 + 15) - (12 + 4 + 4 + 8 + 38));
  CHECK(must(readMission(file)).objects.at(0).scale == Vec3(1));
}

TEST_CASE("A bad mission says what is wrong") {
  const Buffer tooMany = patched(referenceVector(), 74, hex("FF FF FF 7F"));
  CHECK(readMission(tooMany).error().cause.contains("object 2 of 2147483647"));
  CHECK(faultOf(readMission(patched(referenceVector(), 70, hex("0B")))) == Fault::Unsupported);

  Mission mission;
  mission.objects.push_back({.name = "Танк é"});
  CHECK(writeMission(mission).error().cause.contains("\"é\""));
}

TEST_CASE("Units are trees in pre-order") {
  for (const Json& known : answers("units")) {
    const Buffer file = installed(known["unit"].get<std::string>());
    const Assembly assembly = must(readAssembly(file));
    const auto describe = [](const Assembly& tree) {
      Json components = Json::array();
      for (const Component& part : tree.components) {
        components.push_back({{"prototype", part.prototype.name},
                              {"parent", part.parent ? Json(*part.parent) : Json()},
                              {"title", part.title}});
      }
      return components;
    };
    CHECK(describe(assembly) == known["components"]);
    CHECK(describe(must(readAssembly(must(writeAssembly(assembly))))) == known["components"]);
    CHECK(acceptedCuts(file, [](Bytes cut) { return readAssembly(cut).has_value(); }) == 0);
  }
  CHECK(roleOf(must(readAssembly(installed("UNITS/UNITS/HERO/hero_t.dat"))).typeWord) == "hero");
}

TEST_CASE("A building's prototype leads to another, and to its footprint") {
  const Assembly bunker = must(readAssembly(installed("UNITS/BUILDS/BUNKER/mbunk01.dat")));
  REQUIRE(bunker.isBuilding());
  const auto bytesAt = [](const ResourceName* name) {
    REQUIRE(name != nullptr);
    return resource(name->archive + ":" + name->name).bytes;
  };
  const Prototype fort = must(readPrototype(bytesAt(&bunker.components[0].prototype)));
  CHECK(fort.find(".msh") == nullptr);
  CHECK(must(readPrototype(must(writePrototype(fort)))).resources == fort.resources);
  CHECK(must(readPrototype(bytesAt(fort.base()))).find(".msh") != nullptr);

  const Buffer stored = bytesAt(fort.find(".bas"));
  const Footprint footprint = must(readFootprint(stored));
  REQUIRE(footprint.outer.size() == 1);
  for (const Vec3 corner : footprint.inner.at(0)) CHECK(encloses(footprint.outer[0], corner));
  for (const Vec3 corner : footprint.outer[0]) CHECK_FALSE(encloses(footprint.inner[0], corner));
  CHECK(must(readFootprint(writeFootprint(footprint))).inner == footprint.inner);
  CHECK(acceptedCuts(stored, [](Bytes cut) { return readFootprint(cut).has_value(); }) == 0);
}

}  // namespace hangar::parkan
