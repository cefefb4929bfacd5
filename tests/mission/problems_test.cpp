#include "mission/problems/left_out.hpp"
#include "mission_fixture.hpp"

namespace hangar {

TEST_CASE_METHOD(MissionFixture, "The problems list names the node and the cause") {
  const NodeId rock = object(first(ObjectKind::Rock));
  const NodeId bunker = object(first(ObjectKind::Building));
  REQUIRE((problemsOf(clan(0)) + problemsOf(rock) + problemsOf(bunker) + problemsOf(0)).empty());

  call("scene.set", clan(0), Json{{"minds", 0}});
  CHECK_THAT(problemsOf(clan(0)), ContainsSubstring("0 minds"));
  call("scene.set", rock, Json{{"position", {-5, 5, 0}}, {"scale", {1, 2, 1}}});
  CHECK_THAT(problemsOf(rock), ContainsSubstring("off the map") && ContainsSubstring("same scale"));
  run("edit.duplicate", bunker);
  CHECK_THAT(problemsOf(editor.selection().primary()), ContainsSubstring("Overlaps"));
  call("scene.set", bunker, Json{{"position", {1, 1, 0}}});
  CHECK_THAT(problemsOf(bunker), ContainsSubstring("partly off the map"));
  run("edit.delete", draft().regions[1]->id());
  CHECK_THAT(problemsOf(draft().regions[0]->id()), ContainsSubstring("exactly 0 to 0"));
  run("edit.delete", clan(1));
  CHECK_THAT(problemsOf(draft().header->id()), ContainsSubstring("removed or reordered"));

  call("scene.set", rock, Json{{"name", "Roché"}});
  CHECK_THAT(problemsOf(rock), ContainsSubstring("\"é\""));
  CHECK_THAT(refusal("mission.export"), ContainsSubstring("\"é\""));
}

TEST_CASE_METHOD(MissionFixture, "The problems list has what would spoil an export") {
  host.dropped.mountDemo(engine.library());
  const NodeId terrain = call("scene.find", "Terrain");
  const NodeId unit = object(hero());
  const NodeId header = draft().header->id();
  const auto after = [&](NodeId id, const Json& props) {
    call("scene.set", id, props);
    call("mission.problems");  // Starts the loads.
    host.settle(engine);
    return problemsOf(id);
  };
  REQUIRE((problemsOf(terrain) + problemsOf(unit) + problemsOf(header)).empty());

  SECTION("a map that is missing, damaged or deleted, but not the demo's, which is written") {
    CHECK_THAT(after(terrain, {{"asset", "DATA/MAPS/Gone/Land.msh"}}),
               ContainsSubstring("Gone/Land.msh is not among"));
    host.dropped.drop(engine.library(), {host.dropped.inMemory("DATA/MAPS/Bad/Land.msh", file)});
    CHECK_THAT(after(terrain, {{"asset", "DATA/MAPS/Bad/Land.msh"}}),
               ContainsSubstring("Cannot be read"));
    for (const assets::Listed& map : engine.library().list(assets::Kind::Map)) {
      if (!map.ref.starts_with("@demo/")) continue;
      CHECK(after(terrain, {{"asset", map.ref}}).empty());
    }
    CHECK(draft().writesMap);
    run("edit.delete", terrain);
    CHECK_THAT(problemsOf(header), ContainsSubstring("no map"));
  }
  SECTION("a map without its Land.map") {
    const Buffer mesh = readFile(corpusPath("calibration/install/DATA/MAPS/Calib_1/Land.msh"));
    host.dropped.drop(engine.library(), {host.dropped.inMemory("DATA/MAPS/Half/Land.msh", mesh)});
    CHECK_THAT(after(terrain, {{"asset", "DATA/MAPS/Half/Land.msh"}}),
               ContainsSubstring("Half/Land.map is not among"));
  }
  SECTION("an object of the demo's") {
    const auto units = engine.library().list(assets::Kind::Unit);
    const auto demo = std::ranges::find_if(
        units, [](const assets::Listed& each) { return each.ref.starts_with("@demo/"); });
    REQUIRE(addAsset(editor, demo->ref, Vec3(60, 250, 20)));
    host.settle(engine);
    CHECK_THAT(problemsOf(selected()), ContainsSubstring("demo pack"));
  }
  SECTION("a hero under the ground") {
    const Vec3 at = spatial(unit).local().position;
    CHECK_THAT(after(unit, {{"position", {at.x, at.y, at.z - 10}}}),
               ContainsSubstring("under the ground"));
  }
  SECTION("an empty title") {
    CHECK_THAT(after(header, {{"title", " "}}), ContainsSubstring("no title"));
  }
  SECTION("models that are left out, but not the camera that came with the scene") {
    CHECK(describeLeftOut(editor.scene()).empty());
    const NodeId crate = add("Crate");
    CHECK_THAT(problemsOf(crate), ContainsSubstring("leaves it out"));
    add("Lid", crate);
    CHECK_THAT(problemsOf(crate), ContainsSubstring("leaves 2 models out"));
    call("scene.add", "Camera", Json{{"name", "Mine"}});
    CHECK(describeLeftOut(editor.scene()).ends_with("hold them: Mine."));
  }
}

}  // namespace hangar
