#include <cstring>

#include "ui/user.hpp"

namespace hangar::ui {
namespace {

/// With two boxes, of which the GPU finds "hit" under any click.
struct Clicker : User {
  Clicker() {
    call("selection.set", Json::array({other}));
    settle();
    host.recorder.onRead = [this](std::string_view, PixelRect rect) {
      Image ids = Image::blank(rect.size);
      std::memcpy(ids.rgba.data(), &hit, sizeof hit);
      return ids;
    };
  }

  void choose(std::string_view menu, std::string_view command) {
    click(text("menu/{}", menu));
    click(text("command/{}", command));
  }

  int hit = add("hit");
  int other = add("other", {{"position", {0, 0, -500}}});
};

TEST_CASE_METHOD(Clicker, "A key waits for the click before it, however late the GPU answers") {
  host.recorder.holdsReads = true;
  click("scene-view");
  key("Delete");
  host.runFrames(app, 5);
  CHECK(outline() == "hit other");
  host.recorder.answerReads();
  settle();
  CHECK(outline() == "other");
}

TEST_CASE_METHOD(Clicker, "A late answer to a click is dropped once Play has begun") {
  host.recorder.holdsReads = true;
  click("scene-view");
  call("game.play");
  host.recorder.answerReads();
  CHECK(call("selection.get") == Json::array({other}));
}

TEST_CASE_METHOD(Clicker, "Where the browser scrambles pixels, a click picks by a ray") {
  host.recorder.exact = false;
  const int aimedAt = add("aimed at", {{"position", {0, 20, 0}}});
  call("view.look", Json{{"eye", {0, 15, 0}}, {"target", {0, 20, 0}}});
  click("scene-view");
  CHECK(call("selection.get") == Json::array({aimedAt}));
}

TEST_CASE_METHOD(Clicker, "Two quick clicks with another canvas between them are no double click") {
  click("hierarchy/hit");
  blur();
  FocusEvent back;
  back.focused = true;
  app.send(surface, back);
  send(PointerEvent::Action::Press);
  release();
  key("Delete");
  CHECK(outline() == "other");
}

TEST_CASE_METHOD(Clicker, "Passes are added from the menu, edited in the Inspector and undone") {
  choose("Add", "add.bloomPass");
  choose("Add", "add.colourGradingPass");
  CHECK(outline() == "hit other Passes(Sky Opaque Blended Effects Bloom Colour Grading Text)");

  settle();
  host.recorder.clearLog();
  fill("inspector/contrast", "1.5");
  settle();
  const auto draws = host.recorder.draws();
  const auto grading = std::ranges::find(draws, "colour grading", &gpu::RecordedDraw::label);
  REQUIRE(grading != draws.end());
  CHECK(grading->uniforms.at(1).x == 1.5F);

  for (int step = 0; step < 3; ++step) call("history.undo");
  CHECK(outline() == "hit other");
}

TEST_CASE_METHOD(Clicker, "Statistics has each thread and each pass, and comes to rest") {
  host.drawingTime = {2, 9};
  click("tab/Statistics");
  add("third");
  settle();
  for (const char* part : {"Frame", "Main thread", "Worker"}) {
    CHECK(sees(text("statistics/graph/{}", part)));
  }
  moveTo(placeOf("statistics/graph"));
  key("Space", kShift);
  settle();
  CHECK(sees("statistics/Blended pass/0 draw calls"));
}

TEST_CASE_METHOD(Clicker, "The frame debugger names the nodes of a draw, and selects them") {
  click("tab/Frame");
  settle();
  click("frame/pass/Opaque");
  settle();
  CHECK_FALSE(sees("frame/node/other"));
  click("frame/node/hit");
  CHECK(call("selection.get") == Json::array({hit}));
}

}  // namespace
}  // namespace hangar::ui
