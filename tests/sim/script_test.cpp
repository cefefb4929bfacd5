#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "fixture.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/effect.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE_METHOD(Playground, "A script lives through the phases of a node, in Play alone") {
  auto& box = put<Primitive>(root, "box");
  put<Spatial>(root, "shelf");
  script(box, R"(
    print("source")
    for _, name in ipairs{"initialize", "stage", "pulse", "update", "syncFrame", "leave"} do
      _G[name] = function() print(name, node.name, node.parent.name) end
    end)");
  scene.editorUpdate(1);
  scene.beforeRender();
  CHECK(printed.empty());
  tick();
  CHECK(printed == Lines{"source", "initialize box ", "stage box ", "pulse box ", "update box ",
                         "syncFrame box "});

  printed.clear();
  script(root, R"(local box = scene:find("box")
    box.parent = scene:find("shelf")
    after(0, function() box:remove() end))");
  tick(3);
  CHECK(printed == Lines{"leave box ", "update box shelf", "syncFrame box shelf", "stage box shelf",
                         "pulse box shelf", "leave box shelf"});
  CHECK(errors.empty());
}

TEST_CASE_METHOD(Playground, "A script reaches properties through their table") {
  auto& box = put<Primitive>(root, "box");
  script(box, R"(
    node.position = node.position + vec(1, 2, 3) * 2
    node.rotation = rotation({0, 0, 1}, 90)
    node.colour, node.shape, node.layer, node.visible = {1, 0.5, 0}, "cone", 3, false
    node.name = "Ящик \xFF"
    print(node.type, node.shape, node.layer, node.colour, self.enabled, self.parent == node)
    assert((node.forward - vec(-1, 0, 0)):length() < 1e-6))");
  tick();
  CHECK(errors.empty());
  CHECK(printed == Lines{"Primitive cone 3 vec(1, 0.5, 0) true true"});
  CHECK(box.local().position == Vec3(2, 4, 6));
  CHECK(box.name() == "Ящик \uFFFD");
  CHECK_FALSE(box.shown());
}

TEST_CASE_METHOD(Playground, "A mistake stops that script alone, and names its node and line") {
  const auto [source, message] = GENERATE(table<std::string, std::string>({
      {"x = = 1", "unexpected symbol near '='"},
      {"node.size = 1", "Primitive has no property \"size\""},
      {"node.foreign = ''", "foreign is not for scripts"},
      {"node.layer = 99", "layer must be at most 31"},
      {"node.shape = 'egg'", "shape must be one of"},
      {"node.position = 3", "a vector was expected, not number"},
      {"node.position = vec(1, 1, 1) / 0", "a vector must be finite"},
      {"node.position.x = 1", "cannot be changed"},
      {"node:push(vec())", "\"box\" has no Body"},
      {"node:spawn('Dragon')", "there is no node type \"Dragon\""},
      {"node.parent = self", "cannot be put inside itself"},
      {"scene:remove()", "the scene itself"},
      {"local n = node:spawn('Group') n:remove() n:remove() print(n.name)", "has been removed"},
      {"node:send('x', {list = {}})", "a table cannot be passed"},
      {"function leave() scene:find('box'):remove() end self:remove()", "while another leaves"},
      {"function leave() self:clone({}, self) end self:remove()", "a node that is leaving"},
      {"coroutine.wrap(function() error('inside') end)()", "inside"},
      {"error({})", "not a text"},
  }));
  CAPTURE(source);
  script(put<Primitive>(root, "box"), "function update() print('on') end\n\n" + source);
  script(root, "function update() print('other') end");
  tick(2);
  REQUIRE(errors.size() == 1);
  CHECK(errors[0].starts_with("box/Script: line 3: "));
  CHECK_THAT(errors[0], ContainsSubstring(message));
  CHECK(printed == Lines{"other", "other"});
}

TEST_CASE_METHOD(Playground, "A new source starts a script afresh, and a disabled one waits") {
  Script& own = script(root, "error('wrong')");
  tick(2);
  change(own, {{"source", "n = 0 function update() n = n + 1 print(n) end"}});
  tick();
  change(own, {{"enabled", false}});
  tick();
  change(own, {{"enabled", true}});
  tick();
  CHECK(printed == Lines{"1", "2"});
  CHECK(errors == Lines{"Script: line 1: wrong"});
}

TEST_CASE_METHOD(Playground, "Scripts find, spawn, clone and remove nodes, even themselves") {
  script(put<Spatial>(root, "nest"), R"lua(
    local egg = node:spawn("Primitive", { name = "egg", shape = "sphere" })
    egg:spawn("Script", { source = "print('hatched', node.name, now() > 0) node:remove() print(node.exists)" })
    local twin = egg:clone({ name = "twin" }, scene)
    print(#node:children(), #node:children("Primitive"), scene:find("twin") == twin, scene:find("none")))lua");
  tick();
  CHECK(scene.nodeCount() == 6);
  tick();
  CHECK(printed ==
        Lines{"2 1 true nil", "hatched egg true", "false", "hatched twin true", "false"});
  CHECK(errors.empty());
  CHECK(scene.nodeCount() == 2);
}

TEST_CASE_METHOD(Playground, "Events capture and bubble through scripts, which can stop them") {
  const std::string stopper = GENERATE("", "capture outer", "handle inner");
  const std::string source = text(R"(
    for _, phase in ipairs{{"capture", "handle"}} do
      _G[phase] = function(event)
        assert(event.name == "hit" and event.target.name == "inner" and event.at == vec(1, 2, 3))
        print(phase, node.name)
        return phase .. " " .. node.name == "{}"
      end
    end)",
                                  stopper);
  auto& outer = put<Spatial>(root, "outer");
  script(outer, source);
  script(put<Spatial>(outer, "inner"), source);
  script(put<Spatial>(root, "aside"), source);
  script(root, "print(scene:find('inner'):send('hit', { at = vec(1, 2, 3) }))");
  tick();
  Lines expected{"capture outer", "capture inner", "handle inner", "handle outer"};
  if (!stopper.empty()) expected.erase(std::ranges::find(expected, stopper) + 1, expected.end());
  expected.emplace_back(stopper.empty() ? "false" : "true");
  CHECK(printed == expected);
  CHECK(errors.empty());
}

TEST_CASE_METHOD(Playground, "A signal carries values until either end is gone") {
  put<Spatial>(root, "bell");
  Script& listener =
      script(root, "scene:find('bell'):connect('rang', function(...) print(...) end)");
  script(root,
         "function update() scene:find('bell'):emit('rang', 1, 2.5, 'три', nil, true, self) end");
  tick();
  listener.detach();
  tick();
  CHECK(printed == Lines{"1 2.5 три nil true Script \"Script\""});
  CHECK(errors.empty());
}

TEST_CASE_METHOD(Playground, "Input holds still for a tick, and the shortest press is seen") {
  const auto& camera = put<Camera>(root);
  script(root, R"(
    function handle(event) print(event.name, event.key) end
    function update()
      local _, ahead = input.ray()
      print(input.pressed("KeyF"), input.down("KeyF"), input.released("KeyF"), input.pointer(), ahead)
    end)");
  key("KeyF");
  key("KeyF", false);
  tick();
  point(camera, {100, 50});
  tick();
  CHECK(printed == Lines{"press KeyF", "release KeyF", "true true true nil nil",
                         "false false false vec(0.5, 0.5, 0) vec(0, 1, 0)"});
}

TEST_CASE_METHOD(Playground, "A ray meets what is drawn") {
  put<Primitive>(root, "far", {{"position", Vec3(0, 10, 0)}});
  script(put<Primitive>(root, "own"), R"(
    local hit = raycast(vec(), vec(0, 2, 0), 20, node)
    print(hit.node.name, hit.distance, hit.point, hit.normal.y)
    print(raycast(vec(), vec(0, 1, 0)).node.name, raycast(vec(), vec(0, 1, 0), 5, node)))");
  tick();
  CHECK(printed == Lines{"far 9.5 vec(0, 9.5, 0) -1.0", "own nil"});
}

TEST_CASE_METHOD(Playground, "A script poses a model and starts effects") {
  files.mountDemo(library);
  auto& walker =
      put<Model>(root, "walker", {{"asset", "@demo/bases.rlb:walker.msh"}, {"speed", 0.0F}});
  const auto& blast =
      put<Effect>(root, "blast", {{"asset", "@demo/effects.rlb:blast"}, {"loop", false}});
  tick(300);
  REQUIRE_FALSE(blast.live()->requested());
  const std::size_t effects = scene.effects().count();
  script(walker, R"(
    local _, before = node:part("cannon")
    assert(node:turn("TORSO", rotation(vec(0, 0, 1), 180)) and not node:turn("tail", before))
    local _, after = node:part("cannon")
    assert((after * vec(0, 1, 0)).y < -0.99 and (before * vec(0, 1, 0)).y > 0.99)
    node:blend(5, 15, 0.25)
    node:explode()
    scene:find("blast"):start())");
  tick();
  CHECK(errors.empty());
  const model::FrameBlend frames = walker.item()->playhead.frames();
  CHECK(Vec3(frames.first, frames.second, frames.weight) == Vec3(5, 15, 0.25F));
  CHECK(blast.live()->requested());
  CHECK(scene.effects().count() == effects + 3);
}

/// The Lua under each third-level heading of the reference.
std::map<std::string, std::string> examples() {
  const Buffer bytes = readFile(corpusPath("../../docs/scripts.md"));
  const std::string page(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  std::map<std::string, std::string> found;
  for (std::size_t at = page.find("```lua"); at != std::string::npos;
       at = page.find("```lua", at)) {
    at += 6;
    const std::size_t title = page.rfind("### ", at) + 4;
    const std::string source = page.substr(at, page.find("```", at) - at);
    REQUIRE(found.emplace(page.substr(title, page.find('\n', title) - title), source).second);
  }
  return found;
}

TEST_CASE_METHOD(Playground, "The examples of the reference do what they say") {
  const auto all = examples();
  REQUIRE(all.size() == 6);
  floor();
  SECTION("Bob up and down") {
    auto& buoy = put<Primitive>(root, "buoy", {{"position", Vec3(1, 2, 3)}});
    script(buoy, all.at("Bob up and down"));
    tick(31);
    CHECK(near(positionOf(buoy), {1, 2, 4}));
  }
  SECTION("Jump") {
    Primitive& jumper = box("jumper", {0, 0, 0.5F});
    script(jumper, all.at("Jump"));
    for (int press = 0; press < 2; ++press) {
      key("Space");
      key("Space", false);
      tick(15);
    }
    CHECK(near(positionOf(jumper).z, 0.5 + 25 / (2 * 9.81), 0.1));
  }
  SECTION("Rain balls") {
    script(root, all.at("Rain balls"));
    tick(290);
    CHECK(scene.tree().listed<Body>().size() == 1 + 6);
  }
  SECTION("A coin, and a score") {
    auto& label = put<Text>(root);
    script(label, all.at("A score"));
    for (const float height : {2.0F, 4.0F})
      script(box("coin", {0, 0, height}, {{"trigger", true}}), all.at("A coin"));
    box("crate", {0, 0, 6});
    tick(90);
    CHECK(valueOf<std::string>(label, "text") == "Score: 20");
    CHECK(root.find("coin") == nullptr);
  }
  SECTION("Take turns with a coroutine") {
    auto& lamp = put<Primitive>(root);
    script(lamp, all.at("Take turns with a coroutine"));
    for (const bool shown : {false, true, false}) {
      tick(28);
      CHECK(lamp.shown() == shown);
    }
  }
  CHECK(errors.empty());
}

}  // namespace
}  // namespace hangar
