#include "fixture.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {
namespace {

struct Landscape : RenderFixture {
  Landscape() {
    files.dropCalibration(library);
    lookDownOn({160, 160}, 1000);
    show();
  }

  void lookDownOn(Vec2 point, float height) {
    REQUIRE(camera.setLocal({{point, height}, facing(-kUp, kForward)}));
  }
  std::size_t trianglesIn(std::string_view label) const {
    std::size_t count = 0;
    for (const gpu::RecordedDraw& each : draws(label)) count += each.draw.count / 3;
    return count;
  }

  Terrain& terrain =
      put<Terrain>(root, "land", {{"asset", std::string("DATA/MAPS/Calib_1/Land.msh")}});
};

TEST_CASE_METHOD(Landscape, "A terrain takes one draw for each pair of materials, and is culled") {
  frame();
  CHECK(draws("terrain").size() == 6);
  CHECK(trianglesIn("terrain") == 2112);
  CHECK(draws("walkable").empty());

  lookDownOn({60, 60}, 20);
  frame();
  CHECK(draws("terrain").size() == 1);
  CHECK(trianglesIn("terrain") < 2112 / 3);

  change(terrain, {{"walkable", true}});
  frame();
  CHECK(trianglesIn("walkable") == trianglesIn("terrain"));

  lookDownOn({-900, 60}, 20);
  frame();
  CHECK(draws("terrain").empty());
}

TEST_CASE_METHOD(Landscape, "Moving a building leaves no terrain buffers behind") {
  Unit& bunker = put<Unit>(root, "bunker",
                           {{"asset", std::string("UNITS/BUILDS/BUNKER/mbunk01.dat")},
                            {"position", Vec3(100, 100, 12)}});
  frame();
  CHECK(draws("terrain").size() == 7);
  const std::size_t objects = device.objectCount();
  for (const float x : {101.0F, 102.0F, 103.0F}) {
    change(bunker, {{"position", Vec3(x, 100, 12)}});
    frame();
  }
  frame();
  CHECK(device.objectCount() == objects);
}

TEST_CASE_METHOD(Landscape, "Units of one design share their draws") {
  const auto addHero = [&](float x) {
    put<Unit>(
        root, "hero",
        {{"asset", std::string("UNITS/UNITS/HERO/hero_t.dat")}, {"position", Vec3(x, 160, 14)}});
  };
  addHero(100);
  frame();
  const std::size_t forOne = draws("Opaque").size();
  for (int i = 0; i < 50; ++i) addHero(101.0F + static_cast<float>(i));
  frame();
  CHECK(forOne > 0);
  CHECK(draws("Opaque").size() == forOne);
}

TEST_CASE_METHOD(Landscape, "A sky's fog has the colour of the horizon that the camera faces") {
  model::SkyLook look;
  look.horizon = {Vec4(200, 100, 50, 255) / 255.0F, Vec4(100, 100, 250, 255) / 255.0F};
  const Buffer file = parkan::writeSky({.days = {{.keys = {{.look = look}}}}}).value();
  files.drop(library, {files.inMemory("own.ske", file)});
  put<Sky>(root, "sky", {{"asset", std::string("own.ske")}});

  for (const Quat view : {facing({1, 2, 0}), facing(-kUp, {1, 2, 0})}) {
    change(camera, {{"rotation", view}});
    frame();
    CHECK(near(Vec3(draws("sky").at(0).uniforms[0]) * 255.0F, {170, 100, 109}, 1));
    CHECK(draws("dome").size() == 1);  // It has no wear, and so neither sun nor clouds.
  }
}

}  // namespace
}  // namespace hangar
