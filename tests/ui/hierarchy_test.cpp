#include "ui/user.hpp"

namespace hangar::ui {
namespace {

struct ThreeNodes : User {
  int a = add("a");
  int b = add("b");
  int c = add("c");

  std::vector<int> selected() { return call("selection.get"); }
  void dragRow(std::string_view from, std::string_view to, float height) {
    drag(placeOf(from), placeOf(to, {0.5F, height}));
  }
};

TEST_CASE_METHOD(ThreeNodes,
                 "The search finds by type and asset, takes keys, and ends with its scene") {
  const int sun = add("Sun", Json::object(), "Light");
  const int rock = add("Rock", {{"asset", "static.rlb:light_stone.msh"}}, "Model");
  click("hierarchy.search");
  type("light");
  CHECK_FALSE(sees("hierarchy/a"));

  SECTION("Enter takes the first") {
    key("Enter");
    CHECK(selected() == std::vector{sun});
  }
  SECTION("the arrows go round") {
    key("ArrowUp");
    CHECK(selected() == std::vector{rock});
    key("ArrowDown");
    CHECK(selected() == std::vector{sun});
  }
  SECTION("a node that is selected elsewhere is revealed") {
    key("Enter");
    call("selection.set", Json::array({b}));
    CHECK(sees("hierarchy/b"));
  }
  SECTION("another scene shows whole") {
    call("scene.load", call("scene.save"));
    CHECK(sees("hierarchy/a"));
  }
}

TEST_CASE_METHOD(ThreeNodes, "Rows are selected with the mouse and the keys") {
  click("hierarchy/a");
  click("hierarchy/c", kShift);
  CHECK(selected() == std::vector{a, b, c});
  click("hierarchy/b", kControl);
  CHECK(selected() == std::vector{a, c});
  click("hierarchy/a");
  CHECK(selected() == std::vector{a});
  key("ArrowDown", kShift);
  CHECK(selected() == std::vector{a, b});
  click("hierarchy.rest");
  CHECK(selected().empty());
}

TEST_CASE_METHOD(ThreeNodes, "A row is renamed in place") {
  SECTION("by F2, with no frame before the typing") {
    click("hierarchy/b");
    key("F2");
    type("x");
    key("Enter");
    CHECK(outline() == "a x c");
  }
  SECTION("by a double click, ended by a click on another row") {
    doubleClick("hierarchy/b");
    type("x");
    click("hierarchy/c");
    CHECK(outline() == "a x c");
    CHECK(selected() == std::vector{c});
  }
  SECTION("but not by two slow clicks") {
    click("hierarchy/b");
    click("hierarchy/b");
    CHECK_FALSE(sees("hierarchy.name"));
  }
  SECTION("and Escape keeps the old name") {
    click("hierarchy/b", {}, Button::Right);
    click("command/edit.rename");
    REQUIRE(sees("hierarchy.name"));
    type("x");
    key("Escape");
    CHECK(outline() == "a b c");
  }
  CHECK_FALSE(surface.caret);
}

TEST_CASE_METHOD(ThreeNodes, "Rows are dragged") {
  SECTION("onto a row, which opens") {
    dragRow("hierarchy/c", "hierarchy/a", 0.5F);
    release();
    CHECK(outline() == "a(c) b");
    CHECK(sees("hierarchy/c"));
    click("hierarchy/a/expand");
    CHECK_FALSE(sees("hierarchy/c"));
  }
  SECTION("between rows, with the rest of the selection") {
    click("hierarchy/b");
    click("hierarchy/c", kShift);
    dragRow("hierarchy/c", "hierarchy/a", 0.1F);
    release();
    CHECK(outline() == "b c a");
    key("Z", kControl);
    CHECK(outline() == "a b c");
  }
  SECTION("and left where they were by Escape or a lost focus") {
    dragRow("hierarchy/c", "hierarchy/a", 0.5F);
    key("Escape");
    release();
    dragRow("hierarchy/c", "hierarchy/a", 0.5F);
    blur();
    release();
    CHECK(outline() == "a b c");
  }
}

TEST_CASE_METHOD(ThreeNodes, "The switches of a row hide and lock without selecting") {
  click("hierarchy/b/visible");
  click("hierarchy/c/locked");
  CHECK(get(b, "visible") == false);
  CHECK(get(c, "locked") == true);
  CHECK(selected().empty());
}

TEST_CASE_METHOD(ThreeNodes, "A search narrows the rows until it is cleared") {
  click("hierarchy.search");
  type("B");
  CHECK_FALSE(sees("hierarchy/a"));
  CHECK(sees("hierarchy/b"));
  click("hierarchy.search/clear");
  CHECK(sees("hierarchy/a"));
}

TEST_CASE_METHOD(ThreeNodes, "A long list scrolls to the selection and follows a drag") {
  int last = 0;
  for (int index = 0; index < 60; ++index) {
    last = call("scene.add", "Group", Json{{"name", text("n{}", index)}}, b).get<int>();
  }
  call("selection.set", Json::array({last}));
  REQUIRE(sees("hierarchy/n59"));
  CHECK_FALSE(sees("hierarchy/a"));

  drag(placeOf("hierarchy/n59"), placeOf("hierarchy.search", {0.5F, 1}) + Vec2(0, 6));
  host.settle(app, 400);
  CHECK(sees("hierarchy/a"));
  release();
  CHECK(outline().starts_with("n59 a b(n0 "));
}

}  // namespace
}  // namespace hangar::ui
