#include "ui/lua_tokens.hpp"
#include "user.hpp"

namespace hangar::ui {
namespace {

struct Scripter : User {
  int script = add("Script", {{"source", ""}}, "Script");

  Scripter() {
    call("selection.set", Json::array({script}));
    click("inspector/source");
  }
  std::string source() { return get(script, "source"); }
};

TEST_CASE_METHOD(Scripter, "The script editor indents, and keeps what was typed") {
  for (const char* line : {"function update()", "if a then b() end", "t = {"}) {
    type(line);
    key("Enter");
  }
  key("Tab");
  type("1");
  const std::string typed = "function update()\n  if a then b() end\n  t = {\n      1";
  CHECK(source().empty());

  SECTION("after a pause, after which the editor is idle") { settle(); }
  SECTION("when the page is left") { call("storage.flush"); }
  SECTION("on Escape") { key("Escape"); }
  SECTION("on a click elsewhere") { click("hierarchy/Script"); }
  SECTION("on Play, in the scene and not just its copy") {
    call("game.play");
    call("game.stop");
  }
  CHECK(source() == typed);
  CHECK(call("history.undo").is_null());
  CHECK(source().empty());
}

TEST_CASE_METHOD(Scripter, "Tab indents every line of a selection") {
  type("a()");
  key("Enter");
  type("b()");
  key("A", kControl);
  key("Tab");
  key("Enter", kControl);
  CHECK(source() == "  a()\n  b()");
}

TEST_CASE_METHOD(Scripter, "A script is kept while it is typed without a pause") {
  for (int letter = 0; letter < 60; ++letter) {
    type("a");
    host.runFrames(app);
  }
  CHECK_FALSE(source().empty());
  key("Escape");
  CHECK(source() == std::string(60, 'a'));
}

TEST_CASE_METHOD(Scripter, "A pasted tab stays") {
  ClipboardEvent clipboard;
  clipboard.text = "local\tspeed";
  app.send(surface, clipboard);
  key("V", kControl);
  key("Escape");
  CHECK(source() == "local\tspeed");
}

TEST_CASE_METHOD(Scripter, "A syntax error shows with its line while it is typed") {
  type("a = 1");
  CHECK(sees("inspector/valid"));
  key("Enter");
  type("b = (");
  CHECK(sees("inspector/error/2"));
  type("2)");
  CHECK(sees("inspector/valid"));
}

TEST_CASE("Lua is cut into tokens that leave nothing out") {
  std::string marked;
  for (const auto& [kind, letters] :
       tokenise("if f(1.5) then --[=[a]]\n]=] s='\\'' .. [[б]] -- c\nя='")) {
    marked += kind == LuaToken::Kind::Plain
                  ? std::string(letters)
                  : text("<{}{}>", "PKLTCF"[std::to_underlying(kind)], letters);
  }
  CHECK(marked ==
        "<Kif> <Ff>(<L1.5>) <Kthen> <C--[=[a]]\n]=]> s=<T'\\''> .. <T[[б]]> <C-- c>\nя=<T'>");
}

}  // namespace
}  // namespace hangar::ui
