#include "support/checks.hpp"
#include "ui/user.hpp"

namespace hangar::ui {
namespace {

/// On a new map, with the Sculpt brush that New Map chooses.
struct Mapper : User {
  Mapper() {
    Json files = Json::array();
    for (const assets::DroppedFile& file : host.dropped.folder(demoPath())) {
      files.push_back({{"path", file.path}, {"id", file.id}, {"size", file.size}});
    }
    surface.pixels = {1400, 1000};
    call("app.start", files);
    call("app.openExample", "bay");
    clickAll({"menu/File", "command/file.newMap", "new-map/create"});
    REQUIRE(sees("ground/radius"));
  }

  void clickAll(std::initializer_list<const char*> names) {
    for (const char* name : names) {
      click(name);
      settle();
    }
  }
  Vec3 positionOf(int node) {
    const Json at = get(node, "position");
    return {at[0].get<float>(), at[1].get<float>(), at[2].get<float>()};
  }
};

TEST_CASE_METHOD(Mapper, "A new region puts the brush down, and moves as a whole") {
  clickAll(
      {"button/mission.create", "tab/Ground", "ground/sculpt", "menu/Add", "command/add.region"});
  const Json corners = call("scene.children", call("selection.get").at(0));
  const Vec3 first = positionOf(corners.at(0));
  const Vec3 third = positionOf(corners.at(2));
  drag(placeOf("gizmo/move-x"), placeOf("gizmo/move-x") + Vec2(60, 0));
  release();
  settle();
  const Vec2 moved(positionOf(corners.at(0)) - first);
  CHECK(std::abs(moved.x) > 5);
  CHECK(near(positionOf(corners.at(2)).x - third.x, moved.x, 0.01));
}

TEST_CASE_METHOD(Mapper, "Another scene starts with the Move tool") {
  clickAll({"menu/File", "command/file.new"});
  CHECK_FALSE(sees("ground/radius"));
}

TEST_CASE_METHOD(Mapper, "A trigger's click on the ground makes the mission's first region") {
  clickAll({"button/mission.create", "tab/Logic", "logic/triggers", "logic/addTrigger",
            "logic/Trigger/addCondition", "logic/Trigger/addCondition/inRegion",
            "logic/Trigger/Condition/region", "logic/Trigger/Condition/region/pick", "scene-view"});
  const Json region = call("scene.find", "Region 0");
  REQUIRE_FALSE(region.is_null());
  const int condition = call("scene.children", call("scene.find", "Trigger")).at(0);
  CHECK(get(condition, "region") == region);
}

}  // namespace
}  // namespace hangar::ui
