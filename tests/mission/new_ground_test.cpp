#include <catch2/generators/catch_generators.hpp>

#include "mission_fixture.hpp"
#include "parkan/logic/config.hpp"
#include "parkan/model/wear.hpp"
#include "scene/ground/ground.hpp"
#include "sim/behaviours/driver.hpp"

namespace hangar {
namespace {

void flatten(EditorFixture& user, const Json& points, float radius, float height) {
  user.call("terrain.stroke", Json{{"tool", "flatten"},
                                   {"points", points},
                                   {"radius", radius},
                                   {"strength", 1},
                                   {"height", height}});
}

std::string allProblemsOf(EditorFixture& user) { return user.call("mission.problems").dump(); }

std::string mapFolderIn(const Members& members, const std::string& mission) {
  std::string stem = parkan::readMission(members.at(mission))->mapStem;
  std::ranges::replace(stem, '\\', '/');
  return stem.substr(0, stem.rfind('/') + 1);
}

TEST_CASE_METHOD(MissionFixture, "An edited map is written under a new name, with a minimap") {
  const NodeId unit = object(hero());
  const Vec3 start = spatial(unit).world()[3];
  const float ground = *editor.scene().ground().heightsAt(start).ground;
  flatten(*this, Json::array({{start.x, start.y}}), 40, ground + 3);
  CHECK(near(spatial(unit).world()[3].z, start.z + 3, 0.01));

  const Members members = zipOf(*this);
  const std::string folder = mapFolderIn(members, kMission);
  CHECK(folder.starts_with("DATA/MAPS/calib1_"));
  CHECK(near(*parkan::heightsAt(parkan::readTerrain(members.at(folder + "Land.msh")).value(), start)
                  .ground,
             ground + 3, 0.01));
  for (const char* name : {"Land.map", "Land1.wea", "Land2.wea"})
    CHECK(members.contains(folder + name));
  const std::string minimap = parkan::Config(members.at("MISSIONS/Single.01/mission.cfg"))
                                  .block("minimap")
                                  .valueOf("minimap");
  const parkan::NresArchive archive = parkan::readNres(members.at("ui/minimap.lib")).value();
  CHECK(archive.entries.size() > 1);
  CHECK(parkan::readTexture(archive.payload(*archive.find(minimap)).value())->header.size ==
        Size(256));

  flatten(*this, Json::array({{start.x, start.y}}), 40, ground + 4);
  CHECK(mapFolderIn(zipOf(*this), kMission) != folder);
  editor.history().goTo(0);
  CHECK(zipOf(*this).size() == 2);
  CHECK(exported() == file);
}

TEST_CASE(
    "A new mission has its bases at the buildings that were placed, also while one is selected") {
  EditorFixture user(missionFeature());
  user.host.dropped.mountDemo(user.engine.library());
  user.call("terrain.create", Json{{"size", 400}, {"cells", 16}});
  const std::string factory =
      std::ranges::find_if(user.engine.library().list(assets::Kind::Unit), [](const auto& each) {
        return each.ref.ends_with("factory.dat");
      })->ref;
  for (const int x : {60, 340}) {
    user.editor.selection().set(
        {user.call("scene.add", "Unit",
                   Json{{"asset", factory}, {"name", text("At {}", x)}, {"position", {x, 200, 0}}})
             .get<NodeId>()});
  }
  user.host.settle(user.engine);
  user.call("mission.create");
  const auto named = [&](const char* name) {
    return user.editor.scene().root().find<Spatial>(name);
  };
  CHECK((named("At 60")->parent()->name() == "Player" &&
         named("At 340")->parent()->name() == "Enemy"));
  CHECK(glm::distance(named("Hero")->world()[3], named("At 60")->world()[3]) < 40);
  CHECK(user.call("mission.problems").empty());
}

TEST_CASE_METHOD(MissionFixture, "Ground in the demo's materials takes them into the game") {
  host.dropped.mountDemo(engine.library());
  call("terrain.create",
       Json{{"size", 320}, {"cells", 16}, {"materials", {"@demo/Material.lib:MEADOW"}}});
  const Members members = zipOf(*this);
  const parkan::Wear wear =
      parkan::readWear(members.at(mapFolderIn(members, kMission) + "Land1.wea")).value();
  REQUIRE(wear.materials.size() == 2);
  CHECK(wear.materials[0] == "B_S0");
  const parkan::NresArchive materials = parkan::readNres(members.at("Material.lib")).value();
  const parkan::NresEntry* meadow = materials.find(wear.materials[1]);
  REQUIRE(meadow != nullptr);
  const parkan::Material material =
      parkan::readMaterial(*materials.payload(*meadow), meadow->attributes).value();
  for (const parkan::Phase& phase : material.phases)
    CHECK(parkan::readNres(members.at("Textures.lib"))->find(phase.texture) != nullptr);
}

TEST_CASE("Any map becomes a mission that plays and exports") {
  EditorFixture user(missionFeature());
  const bool withGame = GENERATE(false, true);
  user.host.dropped.mountDemo(user.engine.library());
  if (withGame) user.host.dropped.dropCalibration(user.engine.library());
  user.call("terrain.create", Json{{"size", 480}, {"cells", 32}, {"height", 5}});
  const std::size_t trees = withGame
                                ? 0
                                : user.call("scatter", Json{{"assets", {"@demo/objects.rlb:pine"}},
                                                            {"points", Json::array({{240, 60}})},
                                                            {"radius", 30},
                                                            {"spacing", 10}})
                                      .size();
  const std::string bare = user.saved();
  user.call("mission.create", Json{{"title", "Остров"}});
  CHECK(allProblemsOf(user) == "[]");
  CHECK(user.editor.scene().tree().listed<Driver>().size() == 1);

  SECTION("in one step") {
    user.editor.history().undo();
    CHECK(user.saved() == bare);
  }
  SECTION("whose files open as the same mission") {
    const Members members = newZipOf(user);
    const std::string path =
        withGame ? "MISSIONS/Single.02/data.tma" : "MISSIONS/Single.01/data.tma";
    const parkan::Mission written = parkan::readMission(members.at(path)).value();
    CHECK(written.objects.size() == trees + 2);
    CHECK(written.clans.at(0).type == parkan::ClanType::Player);
    DroppedFiles::List files;
    for (const auto& [name, bytes] : members)
      files.push_back(user.host.dropped.inMemory(name, bytes));
    user.host.dropped.drop(user.engine.library(), files);
    user.call("mission.open", path);
    CHECK(user.editor.scene().name() == "Остров");
    CHECK(user.call("terrain.height", Json{400, 400}) == 5);
  }
  SECTION("and that warns of a base that cannot be reached") {
    const auto bases = user.editor.scene().tree().listed<ClanBase>();
    user.call("scene.set", bases[0]->id(), Json{{"position", {50, 200, 5}}});
    user.call("scene.set", bases[1]->id(), Json{{"position", {430, 200, 5}}});
    flatten(user, Json::array({{240, -30}, {240, 510}}), 25, -30);
    CHECK_THAT(allProblemsOf(user), ContainsSubstring("base of Enemy cannot be reached on foot"));
    flatten(user, Json::array({{160, 240}, {320, 240}}), 70, 5);
    CHECK_THAT(allProblemsOf(user), !ContainsSubstring("reached"));
  }
}

}  // namespace
}  // namespace hangar
