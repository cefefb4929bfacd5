#include "ui/user.hpp"

namespace hangar::ui {
namespace {

struct Maker : User {
  Maker() {
    surface.pixels = {1400, 1400};
    app.refresh();
    settle();
  }
};

TEST_CASE_METHOD(Maker, "An instance's buttons revert it, apply it to the others and unpack it") {
  call("selection.set", Json::array({add("Post")}));
  call("prefab.make");
  const int first = call("selection.get").at(0);
  const int second = add("Other", {{"asset", get(first, "asset")}}, "Prefab");
  const auto postOf = [&](int instance) {
    return call("scene.children", instance).at(0).get<int>();
  };
  const Json usual = get(postOf(second), "shape");
  const auto changeThenPress = [&](const char* button) {
    call("scene.set", postOf(first), Json{{"shape", "cone"}});
    call("selection.set", Json::array({first}));
    settle();
    click(button);
    settle();
  };

  changeThenPress("button/prefab.revert");
  CHECK(get(postOf(first), "shape") == usual);
  changeThenPress("button/prefab.apply");
  CHECK(get(postOf(second), "shape") == "cone");
  changeThenPress("button/prefab.unpack");
  CHECK(get(call("selection.get").at(0), "type") == "Group");
}

TEST_CASE_METHOD(Maker, "A script's property is typed, and reset by its arrow") {
  const int script = add("Rules", {{"source", "property('lives', 3)"}}, "Script");
  call("selection.set", Json::array({script}));
  settle();
  CHECK_FALSE(sees("inspector/property/lives/reset"));
  fill("inspector/property/lives", "5");
  settle();
  CHECK(outline(script) == "lives");
  click("inspector/property/lives/reset");
  settle();
  CHECK(outline(script).empty());
}

TEST_CASE_METHOD(Maker, "Walk Here adds a walker to the playing copy alone") {
  add("Floor", {{"scale", {40, 40, 1}}});
  const std::string edited = outline();
  click("menu/Game");
  click("command/game.walk");
  host.runFrames(app);
  REQUIRE(call("game.state") == "playing");
  CHECK(outline().contains("Player(Character Eyes)"));
  call("game.stop");
  CHECK(outline() == edited);
}

}  // namespace
}  // namespace hangar::ui
