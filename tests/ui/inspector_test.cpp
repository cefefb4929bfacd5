#include "editor/inspecting/inspection.hpp"
#include "node/node_type.hpp"
#include "scene/nodes/camera.hpp"
#include "ui/user.hpp"
#include "ui/widgets/colour_field.hpp"
#include "ui/widgets/number_field.hpp"

namespace hangar::ui {
namespace {

struct TwoNodes : User {
  int crate = add("Crate", {{"position", {1, 2, 3}}});
  int lamp = add("Lamp", {{"position", {4, 2, 6}}}, "Light");

  TwoNodes() { click("hierarchy/Crate"); }

  /// Leaves the button down.
  void dragField(std::string_view name, float pixels) {
    drag(placeOf(name), placeOf(name) + Vec2(pixels, 0));
  }
};

TEST_CASE_METHOD(TwoNodes, "A number is typed") {
  click("inspector/position.x");
  type("7,5");
  SECTION("and Tab goes on to the next") {
    key("Tab");
    type("-8");
    key("Enter");
    CHECK(get(crate, "position") == Json{7.5, -8, 3});
  }
  SECTION("for the node that was selected then") {
    click("hierarchy/Lamp");
    CHECK(get(crate, "position") == Json{7.5, 2, 3});
    CHECK(get(lamp, "position") == Json{4, 2, 6});
  }
  for (const char* saving :
       {"link", "scene.save", "project.save", "project.download", "exportGlb"}) {
    DYNAMIC_SECTION("and goes into " << saving) {
      call(saving);
      CHECK(get(crate, "position") == Json{7.5, 2, 3});
    }
  }
  SECTION("and kept when the canvas loses the focus") {
    blur();
    CHECK(get(crate, "position") == Json{7.5, 2, 3});
  }
  SECTION("and dropped by Escape, or if it is no number") {
    key("Escape");
    fill("inspector/position.y", "much");
    CHECK(get(crate, "position") == Json{1, 2, 3});
  }
  SECTION("and held within its range") {
    fill("inspector/layer", "1000");
    CHECK(get(crate, "layer") == 31);
  }
}

TEST_CASE_METHOD(TwoNodes, "Dragging a number") {
  dragField("inspector/position.x", 100);
  REQUIRE(get(crate, "position") == Json{2, 2, 3});
  SECTION("is one undo step") {
    release();
    CHECK_FALSE(surface.caret);
    key("Z", kControl);
  }
  SECTION("fires no shortcut, and is cancelled by Escape") {
    key("Delete");
    key("Escape");
    moveTo(pointer + Vec2(30, 0));
    release();
  }
  CHECK(get(crate, "position") == Json{1, 2, 3});
  CHECK(outline() == "Crate Lamp");
}

TEST_CASE_METHOD(TwoNodes, "Several nodes are edited at once") {
  click("hierarchy/Lamp", kControl);
  CHECK(sees("inspector/colour"));
  CHECK_FALSE(sees("inspector/intensity"));

  fill("inspector/position.z", "6");
  dragField("inspector/position.x", 100);
  release();
  fill("inspector/colour", "#f00");
  CHECK(get(crate, "position") == Json{2, 2, 6});
  CHECK(get(lamp, "position") == Json{5, 2, 6});
  CHECK(get(crate, "colour") == Json{1, 0, 0});
  CHECK(get(lamp, "colour") == Json{1, 0, 0});

  click("inspector/position/reset");
  CHECK(get(crate, "position") == Json{0, 0, 0});
  CHECK(get(lamp, "position") == Json{0, 0, 0});
  CHECK_FALSE(sees("inspector/position/reset"));
}

TEST_CASE_METHOD(TwoNodes, "Angles stay as typed, also past a right angle") {
  fill("inspector/rotation.y", "120");
  fill("inspector/rotation.x", "10");
  const Json stored = get(crate, "rotation");
  const Quat wanted =
      glm::angleAxis(glm::radians(120.0F), kForward) * glm::angleAxis(glm::radians(10.0F), kRight);
  CHECK(std::abs(glm::dot(Quat(stored[3], stored[0], stored[1], stored[2]), wanted)) > 0.99999F);
}

TEST_CASE_METHOD(TwoNodes, "Choices, switches and the colour picker edit their properties") {
  click("inspector/shape");
  click("inspector/shape/Cone");
  click("inspector/visible");
  CHECK(get(crate, "shape") == "cone");
  CHECK(get(crate, "visible") == false);

  const Json before = get(crate, "colour");
  click("inspector/colour/swatch");
  drag(placeOf("inspector/colour/picker", {0.2F, 0.2F}),
       placeOf("inspector/colour/picker", {0.7F, 0.4F}));
  release();
  CHECK(get(crate, "colour") != before);
  call("history.undo");
  CHECK(get(crate, "colour") == before);
}

TEST_CASE_METHOD(User, "Text with several lines is typed") {
  const int caption = add("Caption", Json::object(), "Text");
  click("hierarchy/Caption");
  click("inspector/text");
  key("A", kControl);
  type("one");
  key("Enter");
  type("two");
  CHECK(surface.caret);
  click("hierarchy.rest");
  CHECK(get(caption, "text") == "one\ntwo");
}

TEST_CASE_METHOD(TwoNodes, "What is typed does not reach a node that a script selects meanwhile") {
  click("inspector/position.x");
  type("99");
  call("selection.set", Json::array({lamp}));
  settle();
  key("Enter");
  CHECK(get(lamp, "position") == Json{4, 2, 6});
}

TEST_CASE_METHOD(TwoNodes, "A missing asset is explained") {
  CHECK_FALSE(sees("inspector/texture/problem"));
  call("scene.set", crate, Json{{"texture", "lost.lib:wood.0"}});
  CHECK(sees("inspector/texture/problem"));
  click("inspector/texture");
  click("inspector/texture/None");
  CHECK(get(crate, "texture").get<std::string>().empty());
}

TEST_CASE("Angles describe the rotation that they were taken from") {
  for (const Vec3 degrees :
       {Vec3(10, 20, 30), Vec3(-170, -80, 179), Vec3(90, 0, 0), Vec3(0, 90, 40)}) {
    CHECK(glm::distance(anglesOf(rotationOf(degrees)), degrees) < 0.01F);
  }
}

TEST_CASE("Fields read what people type") {
  CHECK(formatNumber(100) == "100");
  CHECK(formatNumber(-1e-7F) == "0");
  CHECK(formatNumber(0.1F) == "0.1");

  CHECK(parseColour("FF00ff") == Vec3(1, 0, 1));
  for (const char* typed : {"", "#12345", "#12345g", "red"}) CHECK_FALSE(parseColour(typed));

  CHECK(readable("loopStart") == "Loop start");
  CHECK(labelOf(**Camera::nodeType().property("fovDegrees")) == "FOV degrees");
}

TEST_CASE_METHOD(User, "A number field does sums, and says what it refuses") {
  const int sun = add("Sun", Json::object(), "Light");
  click("hierarchy/Sun");
  CHECK_FALSE(sees("inspector/range"));
  fill("inspector/position.x", "2 * (3 + 1,5)");
  CHECK(get(sun, "position")[0] == 9);
  CHECK(host.toldOf("notice").empty());
  fill("inspector/position.x", "2 *");
  CHECK(get(sun, "position")[0] == 9);
  fill("inspector/intensity", "500");
  CHECK(get(sun, "intensity") == 100);
  REQUIRE(host.toldOf("notice").size() == 2);
  CHECK(host.toldOf("notice")[0]["text"].get<std::string>().starts_with("\"2 *\" is not a number"));
  CHECK(host.toldOf("notice")[1]["text"].get<std::string>().starts_with(
      "Intensity can be at most 100"));
}

TEST_CASE_METHOD(User, "On a Mac, Option goes by words and Cmd to the ends of a field") {
  call("app.start", Json::array(), Json{{"mac", true}});
  const int crate = add("one two three");
  call("selection.set", Json::array({crate}));
  click("inspector/name");
  key("ArrowRight", kControl);
  key("ArrowLeft", {.alt = true});
  type("2 ");
  key("ArrowLeft", kControl);
  type("0 ");
  key("Enter");
  CHECK(get(crate, "name") == "0 one two 2 three");
}

TEST_CASE_METHOD(User, "Play works from a text field, and takes what was typed") {
  const int crate = add("Crate");
  click("hierarchy/Crate");
  click("inspector/name");
  type("Barrel.");
  key(".");
  key("Enter", kControl);
  CHECK(call("game.state") == "playing");
  call("game.stop");
  CHECK(get(crate, "name") == "Barrel.");
}

TEST_CASE_METHOD(User, "Letters that our fonts lack come from the system's") {
  add("Ящик Ω箱の");
  settle();
  for (const char32_t letter : std::u32string(U"Ω箱の")) CHECK(host.lettersDrawn.contains(letter));
  CHECK_FALSE(host.lettersDrawn.contains(U'Я'));
}

}  // namespace
}  // namespace hangar::ui
