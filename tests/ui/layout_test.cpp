#include "ui/layout/layout.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "support/dice.hpp"
#include "ui/user.hpp"

namespace hangar::ui {
namespace {

struct Arranger : User {
  Arranger() {
    surface.pixels = {1366, 728};
    call("displays.add", "Game");
  }

  float areaOf(std::string_view name) {
    const Json box = find(name);
    return box.is_null() ? 0 : box["width"].get<float>() * box["height"].get<float>();
  }
  void dragTab(const std::string& tab, std::string_view onto, Vec2 share) {
    drag(placeOf("tab/" + tab), placeOf(onto, share));
    release();
  }
  void choose(const std::string& menu, const std::string& command) {
    click("menu/" + menu);
    click("command/" + command);
  }
};

TEST_CASE_METHOD(Arranger, "A tab goes among other tabs, or beside a panel") {
  dragTab("History", "panel/Inspector", Vec2(0.5F));
  CHECK(find("panel/History")["x"] > 1000);
  CHECK_FALSE(sees("panel/Inspector"));

  const Json whole = find("panel/Scene");
  dragTab("Console", "panel/Scene", {0.95F, 0.5F});
  CHECK(find("panel/Console")["x"] > find("panel/Scene")["x"]);
  CHECK(find("panel/Scene")["width"] < whole["width"].get<float>() * 0.51F);

  SECTION("and its dock goes with its last tab") {
    dragTab("Console", "tab/Assets", Vec2(0.5F));
    CHECK(find("panel/Scene") == whole);
    CHECK(find("tab/Console")["x"] < find("tab/Assets")["x"]);
  }
  SECTION("Escape ends a drag") {
    const Json before = find("panel/Console");
    drag(placeOf("tab/Console"), placeOf("panel/Hierarchy"));
    CHECK(sees("dock/landing"));
    key("Escape");
    release();
    CHECK(find("panel/Console") == before);
  }
  SECTION("another visit finds all as it was, and can reset it") {
    key("Y");
    choose("View", "view.split2");
    Arranger later;
    later.call("ui.restore", host.toldOf("preferences").back()["text"]);
    for (const char* name : {"panel/Console", "panel/History", "scene-view/2"}) {
      CHECK(later.sees(name));
      CHECK(later.find(name) == find(name));
    }
    later.choose("Window", "panel.reset");
    CHECK(later.find("scene-view") == whole);
  }
}

TEST_CASE("Any moves of tabs keep each panel once, also through storage") {
  Layout layout;
  const std::vector<std::string> tabs = layout.docks().allTabs();
  Dice dice(7);
  const auto any = [&] { return tabs[dice.word() % tabs.size()]; };
  for (int move = 0; move < 300; ++move) {
    if (move % 3 == 0) {
      layout.docks().moveAmong(any(), any(), move % 2 == 0);
    } else {
      layout.docks().moveBeside(any(), any(), static_cast<Edge>(dice.between(0, 3)));
    }
    REQUIRE(std::ranges::is_permutation(layout.docks().allTabs(), tabs));
    Layout restored;
    restored.restore(layout.toJson());
    REQUIRE(restored.toJson() == layout.toJson());
  }
}

TEST_CASE_METHOD(Arranger, "Stored preferences that are damaged or outdated lose no panel") {
  call(
      "ui.restore",
      GENERATE("", "[", "7", R"({"docks": {"main": 1, "side": {"tabs": [2]}}, "views": -3})",
               R"({"docks": {"tabs": ["Gone", "Assets", "Assets"], "open": false}, "rows": "x"})"));
  for (const std::string& tab : Layout().docks().allTabs()) CHECK(sees("tab/" + tab));
}

TEST_CASE_METHOD(Arranger, "Shift+Space maximises the panel under the pointer") {
  const Json before = find("panel/Assets");
  moveTo(placeOf("panel/Assets"));
  key("Space", kShift);
  CHECK(areaOf("panel/Assets") > 0.85F * 1366 * 768);
  CHECK(host.toldOf("panes").back().empty());
  key("Space", kShift);
  CHECK(find("panel/Assets") == before);
}

TEST_CASE_METHOD(Arranger, "The game has the room in Play, and gives it back") {
  const Json scene = find("panel/Scene");
  CHECK(areaOf("scene-view") > 0.4F * 1366 * 768);
  click("tab/Script");
  const std::size_t stored = host.toldOf("preferences").size();
  key("Enter", kControl);
  CHECK(find("panel/Game") == scene);
  CHECK(sees("scene-view"));
  key("F10");
  CHECK(call("game.state") == "paused");
  CHECK(host.toldOf("preferences").size() == stored);
  call("game.stop");
  CHECK(find("panel/Script") == scene);
}

TEST_CASE_METHOD(Arranger, "The Frame panel rests while no Scene view is in sight") {
  click("tab/Script");
  click("tab/Frame");
  CHECK(settle() < 10);
  CHECK(sees("hint/No frame yet"));
  click("tab/Scene");
  settle();
  CHECK(sees("frame/calls"));
}

TEST_CASE_METHOD(Arranger, "Closing a display hides it") {
  FakeSurface& game = *host.surfaces.find("Game");
  app.close(game);
  CHECK(game.hidden());
  CHECK(call("displays.list").size() == 1);
  click("button/Show Again");
  CHECK_FALSE(game.hidden());
}

TEST_CASE_METHOD(Arranger, "A menu is cut out of the pane that it overlaps") {
  CHECK(find("panel/Game")["width"] == host.toldOf("panes").back()["game"]["box"][2]);
  CHECK(host.toldOf("panes").back()["game"]["hole"][2] == 0);
  click("menu/Add");
  CHECK(host.toldOf("panes").back()["game"]["hole"][2] > 0);
}

TEST_CASE_METHOD(Arranger, "Every menu fits below its title, and every tab is in sight") {
  surface.pixels = GENERATE(Size(1024, 560), Size(1280, 680));
  for (const auto& [menu, last] : {std::pair{"Add", "add.script"},
                                   {"View", "view.split4"},
                                   {"Tools", "distribute.z"},
                                   {"Window", "panel.check"}}) {
    const Json title = find(text("menu/{}", menu));
    click(text("menu/{}", menu));
    const Json row = find(text("command/{}", last));
    REQUIRE_FALSE(row.is_null());
    CHECK(row["height"] == 24);
    CHECK(row["y"] >= title["height"]);
    click(text("menu/{}", menu));
    CHECK_FALSE(sees(text("command/{}", last)));
  }
  CHECK(outline().empty());
  for (const std::string& tab : Layout().docks().allTabs()) CHECK(sees("tab/" + tab));
}

TEST_CASE_METHOD(Arranger,
                 "Each of four views has its own camera, and keys go to the one pointed at") {
  const int box = add("Box");
  choose("View", "view.split4");
  const auto pixelIn = [&](int view) {
    moveTo(placeOf(text("scene-view/{}", view), {0.5F, 0.8F}));
    key("Shift");
    settle();
    const Json pixel = call("view.project", Json::array({1, 2, 0.5}));
    return Vec2(pixel[0].get<float>(), pixel[1].get<float>());
  };
  const std::array before{pixelIn(1), pixelIn(2), pixelIn(3), pixelIn(4)};
  moveTo(placeOf("scene-view/3"));
  key("7");
  settle();
  for (int view = 1; view <= 4; ++view)
    CHECK((pixelIn(view) == before.at(view - 1)) == (view != 3));

  call("selection.set", Json::array({box}));
  pixelIn(2);
  drag(placeOf("gizmo/move-x"), placeOf("gizmo/move-x") + Vec2(40, 25));
  release();
  CHECK(get(box, "position")[0] > 0.5);
  CHECK(get(box, "position")[1] == 0);
}

TEST_CASE_METHOD(Arranger,
                 "A right click in the Scene view adds there, and a right drag has no menu") {
  const Vec2 place = placeOf("scene-view", {0.3F, 0.8F});
  moveTo(place);
  press({}, Button::Right);
  moveTo(place + Vec2(20, 0));
  release({}, Button::Right);
  CHECK_FALSE(sees("scene-view/add"));

  moveTo(place);
  press({}, Button::Right);
  release({}, Button::Right);
  click("scene-view/add");
  click("command/add.plane");
  CHECK_FALSE(sees("scene-view/add"));
  const Json pixel = call("view.project", get(call("scene.find", "Plane"), "position"));
  CHECK(glm::distance(Vec2(pixel[0].get<float>(), pixel[1].get<float>()), place) < 2);
}

}  // namespace
}  // namespace hangar::ui
