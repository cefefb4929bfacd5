#include "scene/ground/ground.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/ground/sculpting.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor/project/own_files.hpp"
#include "exchange/png.hpp"
#include "scene/ground/ground_mesh.hpp"
#include "view_fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr const char* kPine = "@demo/objects.rlb:pine";

struct GroundFixture : ViewFixture {
  GroundSettings& tools = views.settings.ground;

  GroundFixture() {
    host.dropped.mountDemo(engine.library());
    editor.project().startJournal();
    call("terrain.create", Json{{"size", 320}, {"cells", 32}});
    look({160, -40, 260}, {160, 160, 0});
    tools.fitTo(editor);
    tools.radius = 30;
  }

  float height(Vec2 at) { return call("terrain.height", Json{at.x, at.y}).get<float>(); }
  void stroke(const char* tool, Vec2 at, Json more = Json::object()) {
    more.merge_patch(
        {{"tool", tool}, {"points", Json::array({{at.x, at.y}})}, {"radius", 40}, {"strength", 1}});
    call("terrain.stroke", more);
  }
  const project::SceneRecord& record() {
    return *editor.project().project()->scene(editor.project().project()->open);
  }
  std::vector<Vec3> placesOf(const Json& ids) {
    std::vector<Vec3> places;
    for (const Json& id : ids) places.push_back(position(id.get<NodeId>()));
    return places;
  }
};

TEST_CASE_METHOD(GroundFixture, "A drag is one exact step, with what rides on the ground") {
  const NodeId crate = box({160, 160, 0.5F});
  const NodeId onTop = box({160.3F, 160, 1.5F});
  const NodeId flying = box({160, 165, 20});
  const NodeId far = box({20, 20, 0.5F});
  const std::string before = saved();
  const std::size_t stepsBefore = steps();
  tap("H");
  press(pixelOf({100, 160, 0}));
  moveTo(pixelOf({220, 160, 0}));
  const float ridge = height({160, 160});
  REQUIRE(ridge > 3);
  CHECK(near(position(crate).z, ridge + 0.5, 1e-3));
  CHECK(near(position(onTop).z, ridge + 1.5, 1e-3));
  CHECK(position(flying).z == 20);
  CHECK(position(far).z == 0.5F);
  CHECK(near(raycast(editor.scene(), {{140, 160, 100}, -kUp})->point.z, height({140, 160}), 1e-3));

  SECTION("undone and redone") {
    release();
    const std::string after = saved();
    CHECK(steps() == stepsBefore + 1);
    editor.history().undo();
    editor.history().redo();
    CHECK(saved() == after);
    editor.history().undo();
  }
  SECTION("or cancelled") { tap("Escape"); }
  CHECK(saved() == before);
  CHECK(height({160, 160}) == 0);
}

TEST_CASE_METHOD(GroundFixture, "A drag gives the same ridge at any rate of events") {
  tap("H");
  const auto ridgeIn = [&](int events) {
    const Vec2 from = pixelOf({60, 100, 0});
    const Vec2 to = pixelOf({260, 200, 0});
    press(from);
    for (int event = 1; event <= events; ++event)
      moveTo(glm::mix(from, to, static_cast<float>(event) / events));
    release();
    std::vector<float> heights;
    for (int x = 60; x < 290; x += 10) heights.push_back(height(Vec2(x, 70 + x / 2)));
    editor.history().undo();
    return heights;
  };
  const std::vector<float> slow = ridgeIn(8);
  CHECK(std::ranges::max(slow) > 3);
  CHECK(std::ranges::equal(slow, ridgeIn(64), [](float a, float b) { return near(a, b, 0.003); }));
}

TEST_CASE_METHOD(GroundFixture, "The keys change the brush, and a ring shows it") {
  tap("P");
  tap("]");
  hold(kShift);
  tap("[");
  CHECK(near(tools.radius, 36));
  CHECK(near(tools.strength, 0.4));
  moveTo(pixelOf({100, 100, 0}));
  frame();
  CHECK(near(view.overlay().brush.value().centre, {100, 100, 0}, 0.01F));
}

TEST_CASE_METHOD(GroundFixture, "History, journal and drawing take only what a stroke touched") {
  call("terrain.create", Json{{"size", 1600}, {"cells", 160}, {"landform", "hills"}});
  const Terrain& terrain = *workedTerrain(editor);
  const auto before = terrain.mesh();
  const std::size_t journal = record().journal.size();
  stroke("raise", {250, 250});
  stroke("paint", {250, 250}, {{"material", "ROAD"}});
  CHECK(record().journal.size() - journal < 4000);
  CHECK(editor.history().steps().back().memory < 4000);
  std::size_t remade = 0;
  for (std::size_t piece = 0; piece < before->pieces.size(); ++piece)
    remade += before->pieces[piece] != terrain.mesh()->pieces[piece];
  CHECK((remade == 1 && before->pieces.size() > 4));

  editor.history().undo();
  call("terrain.water", 20, "lava");
  editor.project().catchUp();
  const Replayed replayed =
      replayJournal(*record().snapshot, record().journal, engine.nodeTypes(), engine.library())
          .value();
  CHECK(saveScene(*replayed.scene) == saveScene(editor.scene()));

  // Play starts with the very same faces.
  const auto edited = terrain.mesh();
  REQUIRE(engine.game().play());
  CHECK(workedTerrain(editor)->mesh() == edited);
}

TEST_CASE_METHOD(GroundFixture, "A link has only the difference from one of the game's maps") {
  host.dropped.dropCalibration(engine.library());
  const NodeId id = workedTerrain(editor)->id();
  call("scene.remove", id);
  call("scene.add", "Terrain", Json{{"asset", "DATA/MAPS/Calib_1/Land.msh"}});
  const Json untouched = call("terrain.files");
  CHECK(untouched["Land.msh"].get_binary().size() ==
        readFile(corpusPath("calibration/install/DATA/MAPS/Calib_1/Land.msh")).size());
  stroke("raise", {100, 100});
  const std::string link = call("link")[0];
  CHECK(link.size() < 800);

  EditorFixture visitor;
  visitor.call("links.open", link);
  visitor.host.dropped.dropCalibration(visitor.engine.library());
  CHECK(visitor.call("terrain.height", Json{100, 100}) == call("terrain.height", Json{100, 100}));
  CHECK(visitor.call("terrain.files") == call("terrain.files"));
  editor.run("ground.revert");
  CHECK(call("terrain.files") == untouched);
}

TEST_CASE_METHOD(GroundFixture,
                 "Own pictures give heights and paint, and the paint follows a rename") {
  const auto own = [&](const std::string& name, Buffer bytes) {
    const assets::DroppedFile file = host.dropped.inMemory(name, std::move(bytes));
    call("files.add", Json::array({{{"path", name}, {"id", file.id}, {"size", file.size}}}));
  };
  own("heights.png", writePng(land::HeightMap{{2, 2}, {0, 65535, 1, 2}}));
  call("terrain.create", Json{{"size", 320},
                              {"cells", 16},
                              {"heightMap", "@project/heights.png"},
                              {"range", {0, 655.35}}});
  CHECK(near(height({320, 320}), 655.35, 0.005));
  CHECK(near(height({320, 0}), 0.02, 0.005));

  own("moss.png", writePng(Image::blank({16, 16})));
  stroke("paint", {50, 50}, {{"material", "@project/moss.png"}});
  REQUIRE(renameFile(editor, "@project/moss.png", "green.png"));
  CHECK(workedTerrain(editor)->added().back().ref == "@project/green.png");
}

TEST_CASE_METHOD(GroundFixture, "Bad calls are refused by name, and change nothing") {
  const std::string before = saved();
  const auto stroked = [&](const Json& changes) {
    Json options{{"tool", "raise"}, {"points", Json::array({{1, 1}})}, {"radius", 5}};
    options.merge_patch(changes);
    return refusal("terrain.stroke", options);
  };
  CHECK_THAT(stroked({{"tool", "dig"}}), ContainsSubstring("tool must be one of raise"));
  CHECK_THAT(stroked({{"radius", 0}}), ContainsSubstring("radius"));
  CHECK_THAT(stroked({{"points", Json::array({{0, 0}, {1e9, 0}})}}),
             ContainsSubstring("metres long"));
  CHECK_THAT(stroked({{"tool", "paint"}, {"material", "@demo/Material.lib:WATER"}}),
             ContainsSubstring("not painted"));
  CHECK_THAT(refusal("terrain.create", Json{{"size", 100}, {"cells", 513}}),
             ContainsSubstring("512"));
  CHECK_THAT(refusal("terrain.create", Json{{"size", 100}, {"heightMap", "@project/no.png"}}),
             ContainsSubstring("no.png"));
  CHECK(saved() == before);
}

TEST_CASE_METHOD(GroundFixture, "A scatter keeps its spacing, and keeps off water and cliffs") {
  call("terrain.water", -1);
  stroke("flatten", {120, 160}, {{"height", -10}});
  stroke("flatten", {220, 160}, {{"height", 60}});
  const Json options{
      {"assets", Json::array({kPine, Json{{"ref", "@demo/objects.rlb:crag"}, {"weight", 0.2}}})},
      {"points", Json::array({{100, 160}, {240, 160}})},
      {"radius", 60},
      {"spacing", 9},
      {"seed", 4}};
  const std::string before = saved();
  const Json ids = call("scatter", options);
  const std::vector<Vec3> places = placesOf(ids);
  REQUIRE(places.size() > 80);
  float closest = 1e9F;
  for (const Vec3& place : places) {
    const parkan::Heights there = editor.scene().ground().heightsAt(place);
    CHECK((there.ground == place.z && !there.liquid &&
           there.groundFace->slope() <= glm::radians(30.0F)));
    for (const Vec3& other : places) {
      if (&other != &place) closest = std::min(closest, glm::distance(Vec2(place), Vec2(other)));
    }
  }
  CHECK(closest >= 9);
  const auto pines = std::ranges::count_if(
      ids, [&](const Json& id) { return call("scene.get", id)["asset"] == kPine; });
  CHECK((pines > std::ssize(places) * 2 / 3 && pines < std::ssize(places)));
  CHECK(call("scatter", options).empty());

  SECTION("and a seed gives the same again") {
    editor.history().undo();
    CHECK(saved() == before);
    CHECK(placesOf(call("scatter", options)) == places);
  }
  SECTION("and the brush erases only its own mix") {
    tap("C");
    tools.scatter.mix = {{kPine}};
    tools.radius = 100;
    hold(kShift);
    drag(pixelOf({60, 160, 0}), pixelOf({290, 160, 0}));
    CHECK(editor.scene().root().find("Scatter")->childCount() == places.size() - pines);
  }
}

TEST_CASE_METHOD(GroundFixture, "Each click places one more under a ghost, and a drag turns it") {
  call("scene.remove", workedTerrain(editor)->id());
  tap("N");
  moveTo(pixelOf({100, 100, 0}));
  frame();
  CHECK(near(Vec3(view.overlay().ghost.value().world[3]), {100, 100, 0}, 0.01F));
  click(mouse);
  drag(pixelOf({200, 100, 0}), pixelOf({150, 100, 0}));
  CHECK(outline() == "pine pine 2");
  CHECK(near(position(selected()[0]), {200, 100, 0}, 0.01F));
  CHECK(near(local(selected()[0]).rotation * kForward, -kRight, 0.001F));
}

}  // namespace
}  // namespace hangar
