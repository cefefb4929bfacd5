#include <catch2/generators/catch_generators.hpp>

#include "ui/user.hpp"

namespace hangar::ui {
namespace {

TEST_CASE_METHOD(User, "The interface is drawn on demand") {
  add("Crate");
  settle();
  REQUIRE(app.idle());
  const int swaps = surface.swaps;
  host.recorder.clearLog();

  SECTION("a frame in which nothing changed draws nothing") {
    host.runFrames(app);
    CHECK(host.recorder.log.empty());
    CHECK_FALSE(host.framePending);
  }
  SECTION("a click is drawn once, without the Scene view") {
    click("tab/History");
    CHECK(settle() == 1);
    CHECK(surface.swaps == swaps + 1);
    REQUIRE(host.recorder.passes.size() == 1);
    CHECK(host.recorder.passes[0].target == "interface");
  }
  SECTION("an active text field does not keep it busy") {
    click("hierarchy.search");
    settle();
    CHECK(surface.caret);
    CHECK(surface.cursor == "text");
    key("Escape");
    CHECK_FALSE(surface.caret);
  }
  SECTION("a tooltip comes after a wait, and then all is still") {
    moveTo(placeOf("hierarchy.add"));
    CHECK_FALSE(sees("tooltip"));
    CHECK_FALSE(app.idle());
    settle();
    CHECK(sees("tooltip"));
    CHECK(surface.swaps == swaps + 2);
  }
  SECTION("statistics come to rest with the last frame's figures") {
    click("tab/Statistics");
    add("Barrel");
    settle();
    const Json box =
        call("ui.find", text("statistics/Triangles/{}", call("stats")["triangles"].get<int>()));
    CHECK_FALSE(box.is_null());
  }
}

TEST_CASE_METHOD(User, "The interface comes back after a lost context") {
  settle();
  host.recorder.loseContext();
  click("menu/Add");
  settle();
  host.recorder.restoreContext();
  host.recorder.clearLog();
  app.refresh();
  settle();

  REQUIRE(host.recorder.passes.back().target == "interface");
  for (const gpu::RecordedDraw& draw : host.recorder.passes.back().draws) {
    CHECK_FALSE(draw.textures[0].empty());
    CHECK((draw.textures[0] == "interface glyphs") == (draw.draw.state.blend == gpu::Blend::Alpha));
  }
}

TEST_CASE_METHOD(User, "Widgets keep their size in the page at any pixel ratio") {
  add("Crate");
  surface.position = {10, 40};
  const Json before = find("hierarchy/Crate");
  surface.ratio = GENERATE(1.5F, 2.0F);
  surface.pixels = Vec2(surface.pixels) * surface.ratio;
  app.refresh();
  const Json after = find("hierarchy/Crate");
  for (const char* side : {"x", "y", "width", "height"}) {
    CHECK(std::abs(after[side].get<float>() - before[side].get<float>()) <= 1.5F);
  }
  click("hierarchy/Crate");
  CHECK(call("selection.get").size() == 1);
}

TEST_CASE_METHOD(User, "Every panel survives a canvas of any size") {
  call("selection.set", Json::array({add("Crate")}));
  for (const char* tab :
       {"tab/Console", "tab/Displays", "tab/History", "tab/Statistics", "tab/Assets"}) {
    click(tab);
    for (const Size size : {Size(0), Size(1), Size(90, 60), Size(300, 200), Size(640, 480)}) {
      surface.pixels = size;
      app.refresh();
      settle();
    }
  }
  CHECK(sees("inspector/position.z"));
  CHECK(find("panel/Scene")["width"] >= 200);
}

TEST_CASE_METHOD(User, "Bars resize docks within limits, and the Window menu closes them") {
  const auto width = [&] { return find("panel/Hierarchy")["width"].get<float>(); };
  const float usual = width();
  const Vec2 bar = placeOf("bar/left");
  drag(bar, bar + Vec2(80, 0));
  CHECK(surface.cursor == "col-resize");
  CHECK(width() == usual + 80);
  moveTo({-500, bar.y});
  CHECK(width() == 150);
  moveTo({5000, bar.y});
  CHECK(find("panel/Scene")["width"] == 200);
  release();

  click("menu/Window");
  click("command/panel.hierarchy");
  CHECK_FALSE(sees("panel/Hierarchy"));
  click("menu/Window");
  click("command/panel.reset");
  CHECK(width() == usual);
}

TEST_CASE_METHOD(User, "Menus, shortcuts and the palette run the same commands") {
  click("menu/Add");
  click("command/add.box");
  key("D", kControl);
  key("K", kControl);
  type("add sph");
  key("Enter");
  CHECK(call("scene.children").size() == 3);
  CHECK(outline().ends_with("Sphere"));
  CHECK_FALSE(sees("palette"));
  CHECK_FALSE(surface.caret);

  SECTION("arrows choose in the palette") {
    key("K", kControl);
    type("light");
    key("ArrowDown");
    key("Enter");
    CHECK(outline().ends_with("Point Light"));
  }
  SECTION("and in a menu") {
    click("menu/Add");
    key("ArrowDown");
    key("ArrowDown");
    key("Enter");
    CHECK(call("scene.children").size() == 4);
  }
  SECTION("Escape closes each, and no shortcut fires meanwhile") {
    key("F1");
    CHECK(sees("shortcuts/Undo"));
    key("Delete");
    key("Escape");
    CHECK_FALSE(sees("shortcuts"));
    click("menu/Edit");
    key("Delete");
    key("Escape");
    CHECK_FALSE(sees("command/edit.undo"));
    key("K", kControl);
    type("delete");
    key("Escape");
    CHECK_FALSE(sees("palette"));
    CHECK(call("scene.children").size() == 3);
  }
}

TEST_CASE_METHOD(User, "A text field keeps keys and the clipboard to itself") {
  const int crate = add("Crate");
  click("hierarchy/Crate");
  click("inspector/name");
  key("C", kControl);
  CHECK(host.toldOf("clipboard") == std::vector<Json>{{{"text", "Crate"}}});
  key("Delete");
  ClipboardEvent pasted;
  pasted.text = "Ящик 100%s ##1 🚀";
  app.send(surface, pasted);
  key("V", kControl);
  key("Enter");
  CHECK(get(crate, "name") == pasted.text);
  CHECK(outline() == pasted.text);
}

TEST_CASE_METHOD(User, "Play says that changes are to a copy") {
  CHECK_FALSE(sees("notice/play"));
  call("game.play");
  CHECK(sees("notice/play"));
  call("game.stop");
  CHECK_FALSE(sees("notice/play"));
}

TEST_CASE_METHOD(User, "The console counts, filters, copies and clears problems") {
  add("One", {{"asset", "lost.rlb:one.msh"}}, "Model");
  add("Two", {{"asset", "gone.rlb:two.msh"}}, "Model");
  settle();
  CHECK(sees("tab/Console/2"));
  click("tab/Console");
  click("console/search");
  type("GONE");
  click("console/copy");
  const auto copied = host.toldOf("clipboard").at(0)["text"].get<std::string>();
  CHECK(copied.starts_with("warning: gone.rlb"));
  CHECK_FALSE(copied.contains("lost"));
  click("console/warnings");
  CHECK(sees("hint/Nothing matches"));
  click("console/clear");
  CHECK(sees("hint/No problems"));
}

TEST_CASE_METHOD(User, "A click in the history goes to that step") {
  for (const char* name : {"a", "b", "c"}) add(name);
  click("tab/History");
  click("history/1");
  CHECK(outline() == "a");
  click("history/3");
  CHECK(outline() == "a b c");
}

}  // namespace
}  // namespace hangar::ui
