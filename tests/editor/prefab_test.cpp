#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/prefabs/prefabs.hpp"
#include "editor/prefabs/saving.hpp"
#include "project/project_fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Two instances of a lamp, which has a post, a bulb, and a script that names the bulb.
struct Street : ProjectFixture {
  std::string ref;
  NodeId first = 0;
  NodeId second = 0;

  Street() {
    const NodeId post = add("post");
    const NodeId bulb = add("bulb", post, {{"position", {0, 0, 2}}});
    const NodeId script =
        call("scene.add", "Script", Json{{"source", "property('light').name = 'lit'"}}, post);
    call("scene.add", "Setting", Json{{"name", "light"}, {"node", bulb}}, script);
    first = make({post});
    ref = assetOf(first);
    second = instanceOf(ref);
  }

  NodeId make(std::vector<NodeId> nodes) {
    editor.selection().set(std::move(nodes));
    call("prefab.make");
    return editor.selection().primary();
  }
  NodeId instanceOf(const std::string& prefab, NodeId parent = 0) {
    return call("scene.add", "Prefab", Json{{"asset", prefab}, {"name", "another"}}, parent);
  }
  NodeId part(NodeId instance, std::string_view name) {
    NodeId found = 0;
    editor.scene().node(instance)->forEach([&](const Node& node) {
      if (node.name() == name && node.id() != instance && found == 0) found = node.id();
    });
    REQUIRE(found != 0);
    return found;
  }
  void shapeBulb(NodeId instance, const char* shape) {
    call("scene.set", part(instance, "bulb"), Json{{"shape", shape}});
  }
  std::string bulbOf(NodeId instance) { return call("scene.get", part(instance, "bulb"))["shape"]; }
  std::vector<Override> overrides(NodeId instance) {
    return overridesOf(*editor.scene().node(instance)->as<Prefab>(),
                       blueprintsOf(editor, assetOf(instance)).value());
  }
};

TEST_CASE_METHOD(Street, "A prefab is a file, and making one moves nothing") {
  CHECK(ownFiles() == Names{"Prefabs/post.prefab"});
  CHECK(near(Vec3(spatial(part(first, "bulb")).world()[3]), Vec3(0, 0, 2)));
  CHECK(outline(second) == outline(first));
  CHECK(overrides(first).empty());
  CHECK(overrides(second).empty());
  call("history.undo");
  call("history.undo");
  CHECK(ownFiles().empty());
  CHECK(outline() == "post(bulb Script(light))");
}

TEST_CASE_METHOD(Street, "References inside an instance stay inside it") {
  for (const NodeId instance : {first, second})
    CHECK(call("scene.get", part(instance, "light"))["node"] == part(instance, "bulb"));
}

TEST_CASE_METHOD(Street,
                 "Instances follow what is applied, in one step, and keep their overrides") {
  const NodeId third = instanceOf(ref);
  shapeBulb(third, "cone");
  add("sign", part(third, "post"));
  shapeBulb(first, "sphere");
  add("shade", part(first, "bulb"));
  call("scene.remove", part(first, "Script"));
  CHECK(overrides(first).size() == 3);

  const std::string before = saved() + textOf(ref);
  call("prefab.apply", first);
  CHECK(overrides(first).empty());
  CHECK(outline(second) == "post(bulb(shade))");
  CHECK(bulbOf(second) == "sphere");
  CHECK(outline(third) == "post(bulb(shade) sign)");
  CHECK(bulbOf(third) == "cone");
  call("history.undo");
  CHECK(saved() + textOf(ref) == before);
}

TEST_CASE_METHOD(Street, "Overrides are reverted one by one or all at once") {
  call("scene.set", part(second, "post"), Json{{"shape", "cone"}});
  call("scene.remove", part(second, "bulb"));
  add("sign", second);
  REQUIRE(revertInstance(editor, second, overrides(second).front()));
  CHECK(call("scene.get", part(second, "post"))["shape"] ==
        call("scene.get", part(first, "post"))["shape"]);
  CHECK(outline(second) == "post(Script(light)) sign");
  call("prefab.revert", second);
  CHECK(outline(second) == outline(first));
  CHECK(overrides(second).empty());
}

TEST_CASE_METHOD(Street,
                 "A link to a node outside the instance is no override, and is not reverted") {
  const NodeId house = add("house");
  call("scene.set", part(first, "light"), Json{{"node", house}});
  CHECK(overrides(first).size() == 1);  // The prefab still names its bulb.
  call("prefab.apply", first);
  CHECK(overrides(first).empty());
  shapeBulb(first, "cone");
  call("prefab.revert", first);
  CHECK(call("scene.get", part(first, "light"))["node"] == house);
}

TEST_CASE_METHOD(Street, "An unpacked instance stays where it is, and no longer follows") {
  call("scene.set", second, Json{{"position", {5, 0, 0}}});
  const Mat4 place = spatial(part(second, "bulb")).world();
  call("prefab.unpack", second);
  const NodeId group = editor.selection().primary();
  shapeBulb(first, "sphere");
  call("prefab.apply", first);
  CHECK(bulbOf(group) != "sphere");
  CHECK(spatial(part(group, "bulb")).world() == place);
}

TEST_CASE_METHOD(Street, "Prefabs nest, and a cycle is refused") {
  const NodeId corner = make({second, add("bench")});
  const std::string outer = assetOf(corner);
  shapeBulb(first, "sphere");
  call("prefab.apply", first);
  CHECK(bulbOf(corner) == "sphere");
  CHECK(overrides(corner).empty());
  CHECK(bulbOf(instanceOf(outer)) == "sphere");

  instanceOf(outer, first);
  const std::string file = textOf(ref);
  CHECK_THAT(refusal("prefab.apply", first), ContainsSubstring("cannot hold itself"));
  CHECK(textOf(ref) == file);
}

TEST_CASE_METHOD(Street, "A prefab is edited on its own, and the other scenes follow") {
  const Names before = scenes();
  REQUIRE(editPrefab(editor, ref));
  shapeBulb(0, "sphere");
  add("shade");
  REQUIRE(finishPrefab(editor));
  CHECK(scenes() == before);
  for (const NodeId instance : {first, second}) {
    CHECK(bulbOf(instance) == "sphere");
    CHECK(outline(instance) == "post(bulb Script(light)) shade");
    CHECK(overrides(instance).empty());
  }
}

TEST_CASE_METHOD(Street, "Scripts spawn prefabs, also after a trip through a link") {
  call("scene.remove", first);
  call("scene.remove", second);
  call("scene.add", "Script", Json{{"source", "scene:spawn('" + ref + "', {name = 'new'})"}});
  ProjectFixture visitor;
  visitor.call("links.open", call("link")[0]);
  for (int tick = 0; tick < 2; ++tick) visitor.call("game.step");
  CHECK(visitor.outline() == "Script new(post(lit Script(light)))");
}

TEST_CASE_METHOD(Street, "The scatter brush strews prefabs") {
  add("floor", 0, {{"scale", {40, 40, 1}}, {"position", {0, 50, 0}}});
  const Json strewn = call(
      "scatter",
      Json{{"assets", {ref}}, {"points", Json::array({{0, 50}})}, {"radius", 10}, {"spacing", 4}});
  REQUIRE(strewn.size() > 3);
  for (const NodeId instance : strewn) {
    CHECK(overrides(instance).empty());
    CHECK(call("scene.get", part(instance, "light"))["node"] == part(instance, "bulb"));
  }
}

TEST_CASE_METHOD(Street, "A prefab follows a file that is renamed") {
  dropTexts({{"car.glb", glbOfWidth(2)}});
  const std::string parked = assetOf(make({place("@project/car.glb")}));
  REQUIRE(renameFile(editor, "@project/car.glb", "van.glb"));
  CHECK(near(widthOf(instanceOf(parked)), 2));
}

TEST_CASE_METHOD(Street, "A damaged prefab leaves its instances whole") {
  REQUIRE(replaceFile(editor, ref, Buffer{'{'}));
  CHECK_THAT(refusal("prefab.revert", first), ContainsSubstring("post.prefab"));
  CHECK(outline(first) == "post(bulb Script(light))");
}

}  // namespace
}  // namespace hangar
