#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/play/controls.hpp"
#include "editor/project/publishing.hpp"
#include "project/project_fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

struct Studio : ProjectFixture {
  NodeId script(const std::string& source) {
    return call("scene.add", "Script", Json{{"source", source}});
  }
  void addLevel(const std::string& name) {
    REQUIRE(addScene(editor, std::make_unique<Scene>(name, library)));
  }
  void play(int frames = 3) {
    call("game.play");
    host.runFrames(engine, frames);
  }
  Names printed() {
    Names lines;
    for (const auto& line : editor.console().lines()) lines.push_back(line.message);
    return lines;
  }
  Publication published() {
    std::optional<Result<Publication>> made;
    publish(editor).then([&](Result<Publication> given) { made = std::move(given); });
    host.dropped.pump();
    return made.value().value();
  }
};

TEST_CASE_METHOD(Studio, "One script serves many nodes by its properties") {
  const std::string source = R"(
    local speed = property("speed", 2.5)
    local name = property('name', "a \"b\"")
    -- property("unused", 1)
    local way = property("way", vec(0, -1, 2))
    print(speed, name, way.y, property("on", true)))";
  script(source);
  const NodeId other = script(source);
  call("scene.add", "Setting", Json{{"name", "speed"}, {"number", 7.1}}, other);
  call("scene.add", "Setting", Json{{"name", "name"}, {"number", 3}}, other);  // Of another type.
  call("scene.add", "Setting", Json{{"name", "on"}, {"flag", false}}, other);
  play();
  CHECK(printed() == Names{"2.5 a \"b\" -1.0 true", "7.1 a \"b\" -1.0 false"});
}

TEST_CASE_METHOD(Studio, "A script opens another scene, and Stop comes back to the first") {
  script("print('coins', carried().coins)");
  call("scene.rename", "Cave");
  addLevel("Start");
  script("function update() openScene('Cave', {coins = 3}) end");
  const std::string before = saved();
  play(5);
  CHECK(editor.scene().name() == "Cave");
  REQUIRE(printed().size() == 1);
  CHECK_THAT(printed().front(), ContainsSubstring("coins 3"));
  call("game.stop");
  CHECK(saved() == before);

  script("openScene('Nowhere')");
  play(1);
  CHECK_THAT(notices(), ContainsSubstring("no scene called \"Nowhere\""));
}

TEST_CASE_METHOD(Studio,
                 "A script that was fixed during Play is kept on Stop, and nothing else is") {
  const NodeId fixed = script("error('wrong')");
  const std::string before = saved();
  play();
  call("scene.set", fixed, Json{{"source", "print('right')"}, {"name", "Renamed"}});
  call("game.stop");
  CHECK(call("scene.get", fixed)["source"] == "print('right')");
  CHECK(outline() == "Script");
  call("history.undo");
  CHECK(saved() == before);
}

TEST_CASE_METHOD(Studio, "A touch screen gets only the controls that the scene uses") {
  const auto labels = [&] {
    Names all;
    for (const Controls::Button& button : controlsOf(engine, editor.scene()).buttons)
      all.push_back(button.label);
    return all;
  };
  CHECK(labels().empty());
  CHECK_FALSE(controlsOf(engine, editor.scene()).moves);
  script(
      "function update() print(input.down('ArrowLeft'), input.pressed('fire'), input.down('KeyR')) "
      "end");
  CHECK(labels() == Names{"Fire", "R"});
  CHECK(controlsOf(engine, editor.scene()).asArrows);
  call("scene.add", "Character", Json{{"runSpeed", 0}}, add("player"));
  CHECK(labels() == Names{"Jump", "Fire", "R"});
}

TEST_CASE_METHOD(Studio, "A Sound is heard from its side, and a script plays and stops it") {
  dropGame();
  call("scene.add", "Camera");
  const auto sound = [&](Json props) {
    props["asset"] = "sounds.lib:beep.wav";
    call("scene.add", "Sound", props);
  };
  sound({{"name", "left"}, {"position", {-15, 0, 0}}, {"loops", true}});
  sound({{"name", "music"}, {"position", {900, 0, 0}}, {"loops", true}, {"everywhere", true}});
  sound({{"name", "bell"}, {"playing", false}});
  script(
      "after(0.2, function() scene:find('left'):stop() scene:find('bell'):play() "
      "scene:find('bell'):remove() end)");
  host.runFrames(engine, 3);
  const auto& played = host.speakers.played;
  CHECK(played.empty());

  play(5);
  REQUIRE(played.size() == 2);
  CHECK(near(played[0].playback.gain, 0.25));
  CHECK(played[0].playback.pan < -0.5F);
  CHECK(played[1].playback.gain == 1);
  CHECK(played[1].playback.pan == 0);
  host.runFrames(engine, 20);
  REQUIRE(played.size() == 3);
  CHECK(played[0].over);
  CHECK_FALSE(played[2].loops);
  CHECK_FALSE(played[2].over);
  call("game.stop");
  host.runFrames(engine);
  CHECK(host.speakers.sounding() == 0);
}

TEST_CASE_METHOD(Studio, "A published game has what it uses, and none of the game's own files") {
  dropGame();
  dropTexts(
      {{"car.glb", glbOfWidth(2)}, {"tree.glb", glbOfWidth(3)}, {"unused.glb", glbOfWidth(5)}});
  place("@project/tree.glb");
  call("scene.rename", "Forest");
  addLevel("Start");
  editor.selection().set({place("@project/car.glb")});
  call("prefab.make");
  call("scene.remove", editor.selection().primary());
  script("scene:spawn('@project/Prefabs/Model.prefab')");
  place("static.rlb:rock.msh");
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(published().members, [&](const project::Member& member) {
      return member.path.contains(name);
    });
  };
  CHECK(has("car.glb"));
  CHECK(has(".prefab"));
  CHECK_FALSE(has("tree.glb"));
  CHECK_FALSE(has("Forest"));
  CHECK_FALSE(has("static.rlb"));
  CHECK(std::ranges::contains(published().gameFiles, "static.rlb"));

  script("after(9, function() openScene('Forest') end)");
  CHECK(has("Forest"));
  CHECK(has("tree.glb"));
  CHECK_FALSE(has("unused.glb"));
}

}  // namespace
}  // namespace hangar
