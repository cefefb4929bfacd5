#include <bit>

#include "editor/project/project_fixture.hpp"
#include "editor/scene_view/subject.hpp"
#include "mission_fixture.hpp"
#include "scene/ground/ground.hpp"
#include "scene/queries.hpp"

namespace hangar {

TEST_CASE_METHOD(MissionFixture, "A mission's objects have their known names, places and shapes") {
  const Json known =
      Json::parse(charactersOf(readFile(corpusPath("calibration/expected.json"))))["missions"][0];
  const auto vec3 = [](const Json& list) {
    return Vec3(list[0].get<float>(), list[1].get<float>(), list[2].get<float>());
  };
  CHECK(editor.scene().name() == known["title"].get<std::string>());
  const MissionDraft opened = draft();
  REQUIRE(opened.objects.size() == known["objects"].size());
  for (std::size_t index = 0; index < opened.objects.size(); ++index) {
    const Json& answer = known["objects"][index];
    const MissionObject& node = *opened.objects[index];
    CAPTURE(answer["resource"]);
    if (const auto name = answer["name"].get<std::string>(); !name.empty()) {
      CHECK(node.name() == name);
    }
    CHECK(node.local().position == vec3(answer["position"]));
    CHECK(near(boundsOf(node).min, vec3(answer["box"]["min"]), 0.005F));
    CHECK(near(boundsOf(node).max, vec3(answer["box"]["max"]), 0.005F));
    const Record& record = expected.objects[index];
    if (!record.isScenery()) CHECK(node.parent() == opened.clans.at(record.owner));
  }
}

TEST_CASE_METHOD(MissionFixture, "An untouched mission comes back byte for byte") {
  SECTION("at once") {}
  SECTION("with junk in every number") {
    const float junk = std::bit_cast<float>(0x7FA00001U);
    expected.objects[0].position.y = expected.objects[0].angles.x = expected.objects[0].scale.z =
        junk;
    expected.objects[1].position.x = -0.0F;
    expected.objects[1].angles.z = 7.5F;
    expected.objects[first(ObjectKind::Unit)].owner = 40;
    expected.objects[first(ObjectKind::Unit)].host = 0x80001234;
    expected.objects[first(ObjectKind::Building)].keepsHeight = 0xCDCD;
    expected.clans[0].base.x = expected.deposits[0].amount = expected.regions[0].points[0].z = junk;
    expected.clans[1].type = parkan::ClanType{9};
    expected.clans[1].minds = 0xFFFFFFFF;
    expected.clans[1].relations.push_back({"Nobody", Stance{7}});
    expected.regions[1].id = expected.regions[0].id;
    expected.trailing = {std::byte{1}};
    reopen();
  }
  CHECK(exportsAsExpected());

  EditorFixture visitor(missionFeature());  // Who has no game files.
  visitor.call("links.open", call("link")[0]);
  CHECK(bufferOf(visitor.call("mission.export")) == exported());
  call("scene.load", visitor.call("scene.save"));
  CHECK(exportsAsExpected());
  call("game.step");
  call("game.stop");
  CHECK(exportsAsExpected());
}

TEST_CASE_METHOD(MissionFixture, "Moving, turning and scaling change only those fields") {
  const std::size_t rock = first(ObjectKind::Rock);
  call("scene.set", object(rock), Json{{"position", {50, 60, 7}}, {"scale", {3, 3, 3}}});
  expected.objects[rock].position = {50, 60, 7};
  expected.objects[rock].scale = Vec3(3);
  CHECK(exportsAsExpected());

  const std::size_t unit = hero();
  call("scene.set", object(unit), Json{{"rotation", {0, 0, std::sin(0.6), std::cos(0.6)}}});
  const float heading = draft().mission.objects[unit].angles.z;
  CHECK(near(heading, 1.2));
  expected.objects[unit].angles.z = heading;
  CHECK(exportsAsExpected());

  editor.history().goTo(0);
  CHECK(exported() == file);
}

TEST_CASE_METHOD(MissionFixture, "A level move keeps an object's height above the ground") {
  const Spatial& rock = spatial(object(first(ObjectKind::Rock)));
  const auto above = [&](Vec3 point) {
    return point.z - editor.scene().ground().heightsAt(point).ground.value_or(NAN);
  };
  const Vec3 from = rock.local().position;
  const Vec3 to =
      Subject(rock, missionFeature().followsGround(rock)).moved(from, {300, 310, from.z}).position;
  CHECK(to.z > from.z + 5);
  CHECK(near(above(to), above(from), 1e-3));
  CHECK(Subject(rock, missionFeature().followsGround(rock)).moved(from, from + kUp).position ==
        from + kUp);
}

TEST_CASE_METHOD(MissionFixture, "A duplicate gets the next id, even after a deletion") {
  const std::size_t unit = hero();
  const std::uint32_t id = nextNumber();
  run("edit.duplicate", object(unit));
  Record copy = expected.objects[unit];
  copy.name += " 2";
  wordsOf(copy, "LogicalID").fill(copy.id = id);
  copy.host = copy.hostVertex = Record::kNone;
  expected.objects.push_back(copy);
  CHECK(exportsAsExpected());

  const std::size_t rock = first(ObjectKind::Rock);
  run("edit.delete", object(rock));
  expected.objects.erase(expected.objects.begin() + static_cast<std::ptrdiff_t>(rock));
  CHECK(exportsAsExpected());
}

TEST_CASE_METHOD(MissionFixture, "Moving an object to another clan changes its owner and badge") {
  const std::size_t unit = hero();
  editor.selection().set({object(unit)});
  REQUIRE(moveSelection(editor.document(), clan(1)));
  expected.objects[unit].owner = 1;
  wordsOf(expected.objects[unit], "ClanID")[0] = 1;
  CHECK(exportsAsExpected());
  host.settle(engine);
  CHECK(draft().objects[unit]->item()->clan == 1);
  CHECK_THAT(problemsOf(clan(0)), ContainsSubstring("no hero"));

  const NodeId node = object(unit);
  run("edit.delete", clan(0));
  host.settle(engine);
  CHECK(editor.scene().node(node)->as<MissionObject>()->item()->clan == 0);
}

TEST_CASE_METHOD(MissionFixture, "Grouping objects changes no byte") {
  editor.selection().set({object(first(ObjectKind::Building)), object(first(ObjectKind::Rock))});
  editor.run("edit.group");
  CHECK(exported() == file);
}

TEST_CASE_METHOD(MissionFixture, "A unit that starts in a building") {
  const std::size_t unit = hero();
  const std::size_t bunker = first(ObjectKind::Building);
  expected.objects[unit].host = expected.objects[bunker].id;
  expected.objects[unit].hostVertex = 0;
  expected.objects[unit].position.z = 500;
  reopen();
  REQUIRE(draft().objects[unit]->host() == draft().objects[bunker]);
  Record& record = expected.objects[unit];

  SECTION("leaves it when it is moved") {
    call("scene.set", object(unit), Json{{"position", {50, 60, 14}}});
    record.position = {50, 60, 14};
    record.host = record.hostVertex = Record::kNone;
  }
  SECTION("stands on the ground once the building is deleted") {
    const NodeId node = object(unit);
    const std::string name = draft().objects[bunker]->name();
    run("edit.delete", object(bunker));
    const float ground = editor.scene().ground().heightsAt(record.position).ground.value_or(NAN);
    CHECK(near(boundsOf(spatial(node)).min.z, ground, 1e-3));
    CHECK_THAT(problemsOf(0), ContainsSubstring(name + " was deleted"));
    record.position.z = spatial(node).world()[3].z;
    record.host = record.hostVertex = Record::kNone;
    expected.objects.erase(expected.objects.begin() + static_cast<std::ptrdiff_t>(bunker));
  }
  CHECK(exportsAsExpected());
}

TEST_CASE_METHOD(MissionFixture, "An object from the assets copies the properties of its like") {
  const Record like = expected.objects[first(ObjectKind::Building)];
  editor.selection().set({clan(1)});
  REQUIRE(addAsset(editor, "UNITS/BUILDS/BUNKER/mbunk01.dat", Vec3(60, 250, 20)));

  Record added{.kind = ObjectKind::Building,
               .resource = R"(UNITS\BUILDS\BUNKER\mbunk01.dat)",
               .owner = 1,
               .id = nextNumber() | Record::kNotAUnit,
               .position = {60, 250, 20},
               .properties = like.properties};
  wordsOf(added, "LogicalID").fill(added.id);
  wordsOf(added, "ClanID")[0] = 1;
  expected.objects.push_back(added);
  CHECK(exportsAsExpected());

  REQUIRE(addAsset(editor, "objects.rlb:E_TUR_09"));
  CHECK_THAT(editor.console().lines().back().message, ContainsSubstring("only a part"));
  CHECK(exportsAsExpected());
}

TEST_CASE_METHOD(MissionFixture, "A property is set within its range") {
  const std::size_t unit = hero();
  for (const auto& [typed, stored] : {std::pair{0.25, 0.25F}, {7, 1}, {-3, 0}}) {
    call("scene.set", object(unit), Json{{"life", typed}});
    wordsOf(expected.objects[unit], "Life state")[0] = std::bit_cast<std::uint32_t>(stored);
    CHECK(exportsAsExpected());
  }
}

TEST_CASE_METHOD(MissionFixture, "Relations follow their clans") {
  SECTION("through a rename") {
    const std::string old = std::exchange(expected.clans[1].name, "Пираты");
    call("scene.set", clan(1), Json{{"name", "Пираты"}});
    for (parkan::Clan& each : expected.clans) {
      for (parkan::Relation& relation : each.relations) {
        if (equalIgnoringCase(relation.clan, old)) relation.clan = "Пираты";
      }
    }
    CHECK(exportsAsExpected());
  }
  SECTION("and a new clan gets a row and a column") {
    editor.run("add.clan");
    ally(clan(3), clan(0));
    const std::vector<parkan::Clan> clans = draft().mission.clans;
    REQUIRE(clans.size() == 4);
    CHECK(clans[3].relations.size() == 4);
    CHECK(clans[1].relations.back().clan == "Clan");
    CHECK(stanceTowards(clans[0], "Clan") == Stance::Allied);
    CHECK(stanceTowards(clans[3], clans[0].name) == Stance::Allied);
    CHECK(stanceTowards(clans[3], clans[1].name) == Stance::Hostile);
    CHECK(stanceTowards(clans[3], "Clan") == Stance::Neutral);
    CHECK(problemsOf(draft().header->id()).empty());
  }
}

TEST_CASE_METHOD(MissionFixture, "Regions, deposits, zones and bases are edited as nodes") {
  const Node& region = *draft().regions[0];
  call("scene.set", region.children()[1]->id(), Json{{"position", {1, 2, 3}}});
  run("edit.duplicate", region.children()[1]->id());
  auto& points = expected.regions[0].points;
  points[1] = {1, 2, 3};
  points.insert(points.begin() + 1, points[1]);

  call("scene.set", call("scene.find", "Deposit 2"), Json{{"position", {5, 6, 7}}, {"amount", 9}});
  expected.deposits[1].position = {5, 6, expected.deposits[1].position.z};
  expected.deposits[1].amount = 9;
  call("scene.set", call("scene.find", "Base"), Json{{"position", {8, 9, 10}}});
  expected.clans[0].base = {8, 9};
  call("scene.set", call("scene.find", "Zone 1"), Json{{"outerRadius", 77}});
  expected.clans[2].zones.at(0).outerRadius = 77;
  CHECK(exportsAsExpected());

  editor.run("add.region");
  editor.run("add.zone");
  editor.run("add.deposit");
  const parkan::Mission grown = draft().mission;
  CHECK(grown.regions.back().id == 2);
  CHECK(grown.clans[2].zones.size() == expected.clans[2].zones.size() + 1);
  CHECK(grown.deposits.size() == expected.deposits.size() + 1);
}

TEST_CASE_METHOD(MissionFixture, "A damaged mission is refused by name, and a map opens bare") {
  const Buffer cut(file.begin(), file.begin() + 300);
  host.dropped.drop(engine.library(), {host.dropped.inMemory("MISSIONS/Single.02/data.tma", cut)});
  CHECK_THAT(refusal("mission.open", "missions\\single.02"),
             ContainsSubstring("Single.02/data.tma"));
  CHECK(exported() == file);

  call("mission.open", "DATA/MAPS/Calib_1");
  CHECK(outline() == "Terrain Camera");
  CHECK_THAT(refusal("mission.export"), ContainsSubstring("not a mission"));
}

struct MissionProject : ProjectFixture {
  MissionProject() : ProjectFixture(missionFeature()) {}
};

TEST_CASE_METHOD(MissionProject, "A mission is added once, and then gone to") {
  dropGame();
  call("mission.open", "MISSIONS/Single.01");
  add("mine");
  call("mission.open", "MISSIONS/Single.01");
  CHECK(outline().ends_with("mine"));
  editor.run("file.new");
  call("mission.open", "missions/single.01/data.tma");
  CHECK(scenes() == Names{"Tiny*", "Untitled"});
  CHECK(outline().ends_with("mine"));

  dropGame("calibration/install");
  call("mission.open", "MISSIONS/Single.01");
  CHECK(scenes().size() == 3);
  CHECK_FALSE(outline().ends_with("mine"));

  call("scene.clear");
  call("mission.open", "MISSIONS/Single.01");
  CHECK(outline().starts_with("Mission"));
}

}  // namespace hangar
