#include <array>
#include <ctime>

#include "ui/user.hpp"

namespace hangar::ui {
namespace {

/// Stands in for the page's code editor too.
struct Scripter : User {
  int script = add("Script", {{"source", ""}}, "Script");

  Scripter() {
    call("selection.set", Json::array({script}));
    click("inspector/source");
  }
  std::string source() { return get(script, "source"); }
  Json shown() {
    host.runFrames(app);
    return host.toldOf("script").back();
  }
  void write(const std::string& typed) { call("script.type", shown()["opening"], typed); }
};

TEST_CASE_METHOD(Scripter, "What is typed in the script editor is kept") {
  CHECK(host.toldOf("panes").back().contains("script"));
  CHECK(shown()["jumpTo"] == 0);
  write("local\tspeed");
  CHECK(source().empty());

  SECTION("when the page says so") { call("script.store"); }
  SECTION("when the page is left") { call("storage.flush"); }
  SECTION("when another script is selected") {
    call("selection.set", Json::array({add("Other", {{"source", "b()"}}, "Script")}));
    CHECK(shown()["source"] == "b()");
  }
  SECTION("on Play, in the scene and not just its copy") {
    call("game.play");
    call("game.stop");
  }
  CHECK(source() == "local\tspeed");
}

TEST_CASE_METHOD(Scripter, "The script editor follows an undo") {
  write("a()");
  call("script.store");
  call("history.undo");
  CHECK(shown()["source"].get<std::string>().empty());
}

TEST_CASE_METHOD(Scripter, "Typing that was meant for another script is dropped") {
  const Json first = shown()["opening"];
  const int other = add("Other", {{"source", "b()"}}, "Script");
  call("selection.set", Json::array({other}));
  host.runFrames(app);
  call("script.type", first, "late()");
  call("script.store");
  CHECK(get(other, "source") == "b()");
}

TEST_CASE_METHOD(Scripter, "A syntax error shows with its line while it is typed") {
  write("a = 1\nb = (");
  CHECK(shown()["problems"][0]["line"] == 2);
  write("a = 1\nb = (2)");
  CHECK(shown()["problems"].empty());
}

TEST_CASE_METHOD(Scripter,
                 "The console leads to the line of an error, which is marked until it changes") {
  write("print('first')\nfunction update()\n  missing()\nend");
  for (int run = 1; run <= 2; ++run) {
    call("game.play");
    host.runFrames(app, 3);
    call("game.stop");
  }
  call("selection.set", Json::array());
  click("tab/Scene");
  click("tab/Console");
  key("Space", kShift);
  CHECK(sees("console/divider/Run 1"));
  CHECK(sees("console/divider/Run 2"));

  click("console/Script");
  CHECK(call("selection.get") == Json::array({script}));
  CHECK(shown()["jumpTo"] == 1);
  CHECK(shown()["problems"][0]["line"] == 3);
  write("function update() end");
  CHECK(shown()["problems"].empty());
}

TEST_CASE_METHOD(Scripter, "A line of the console has the local time at which it was written") {
  write("print('now')");
  const std::time_t before = std::time(nullptr);
  call("game.step");
  const std::time_t after = std::time(nullptr);
  click("tab/Console");
  bool seen = false;
  for (std::time_t time = before; time <= after; ++time) {
    std::tm local{};
    std::array<char, 32> name{};
    const std::size_t length =
        std::strftime(name.data(), name.size(), "console/time/%T", localtime_r(&time, &local));
    seen |= sees({name.data(), length});
  }
  CHECK(seen);
}

}  // namespace
}  // namespace hangar::ui
