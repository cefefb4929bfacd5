#include <catch2/generators/catch_generators.hpp>

#include "editor/adding/display_layout.hpp"
#include "editor_fixture.hpp"
#include "engine/registry.hpp"

namespace hangar {

TEST_CASE_METHOD(EditorFixture, "Undoing a delete restores sibling order and the selection") {
  const NodeId a = add("a");
  add("b");
  const NodeId c = add("c");
  const NodeId inside = add("inside", c);
  add("d");
  editor.selection().set({c, inside, a});

  editor.run("edit.delete");
  CHECK(outline() == "b d");
  CHECK(editor.selection().empty());
  editor.run("edit.undo");
  CHECK(outline() == "a b c(inside) d");
  CHECK(call("selection.get") == Json{c, inside, a});
}

TEST_CASE_METHOD(EditorFixture, "Moving in the hierarchy") {
  const NodeId a = add("a");
  const NodeId b = add("b");
  const NodeId c = add("c");
  const NodeId d = add("d");

  SECTION("puts the nodes before the mark, in their order") {
    editor.selection().set({d, a});
    REQUIRE(moveSelection(editor.document(), 0, c));
    CHECK(outline() == "b a d c");
  }
  SECTION("takes a selected mark to mean the next node that stays") {
    editor.selection().set({b, d});
    REQUIRE(moveSelection(editor.document(), 0, b));
    CHECK(outline() == "a b d c");
  }
  SECTION("to where the node is makes no step") {
    editor.selection().set({b});
    REQUIRE(moveSelection(editor.document(), 0, c));
    CHECK(editor.history().steps().size() == 4);
  }
  SECTION("into a selected node is refused whole") {
    editor.selection().set({a, d});
    CHECK_FALSE(moveSelection(editor.document(), a));
    CHECK(outline() == "a b c d");
  }
  SECTION("into a flattened node is refused") {
    call("scene.set", a, Json{{"scale", {1, 0, 1}}});
    editor.selection().set({b});
    CHECK(moveSelection(editor.document(), a).error().cause.contains("scale of zero"));
  }
}

TEST_CASE_METHOD(EditorFixture, "A reparented node keeps its place and shape in the world") {
  const Json scale = GENERATE(Json{2, 2, 2}, Json{-2, 2, 2}, Json{1, 3, 0.5}, Json{6, 0.3, 2});
  const NodeId parent = add(
      "parent", 0, {{"position", {5, 1, 2}}, {"rotation", {0.2, 0.3, 0.1, 0.9}}, {"scale", scale}});
  const NodeId child = add("child", 0, {{"position", {1, 2, 3}}, {"rotation", {0.6, 0, 0, 0.8}}});
  const Mat4 before = spatial(child).world();

  editor.selection().set({child});
  REQUIRE(moveSelection(editor.document(), parent));

  CHECK(outline() == "parent(child)");
  CHECK(near(spatial(child).world(), before));
  call("scene.load", call("scene.save"));
  CHECK(near(spatial(child).world(), before));

  editor.selection().set({child});
  REQUIRE(moveSelection(editor.document(), 0));
  CHECK(near(spatial(child).world(), before));
  CHECK(spatial(child).parentInverse() == Mat3(1));
}

TEST_CASE_METHOD(EditorFixture, "A group stands in the middle of its nodes, which do not move") {
  add("first");
  const NodeId a = add("a", 0, {{"position", {2, 0, 0}}});
  add("between");
  const NodeId b = add("b", 0, {{"position", {4, 6, 0}}});
  editor.selection().set({a, b});

  editor.run("edit.group");

  CHECK(outline() == "first Group(a b) between");
  CHECK(spatial(editor.selection().primary()).local().position == Vec3(3, 3, 0));
  CHECK(Vec3(spatial(b).world()[3]) == Vec3(4, 6, 0));
}

TEST_CASE_METHOD(EditorFixture, "Duplicates get names and ids of their own, and the selection") {
  const NodeId crate = add("Crate");
  const NodeId lid = add("Lid", crate);
  add("Crate 2");
  editor.selection().set({crate, lid});

  editor.run("edit.duplicate");

  CHECK(outline() == "Crate(Lid) Crate 3(Lid) Crate 2");
  CHECK(editor.scene().nodeCount() == 5);
  CHECK(editor.scene().node(editor.selection().primary())->name() == "Crate 3");
}

TEST_CASE_METHOD(EditorFixture, "A copied node pastes into another editor where it was") {
  const NodeId parent = add("parent", 0, {{"position", {10, 0, 0}}, {"scale", {2, 2, 2}}});
  const NodeId child = add("Ящик ##1", parent, {{"position", {1, 1, 0}}});
  editor.selection().set({child});
  editor.run("edit.copy");

  EditorFixture other;
  other.editor.clipboard = host.toldOf("clipboard").back()["text"];
  other.editor.run("edit.paste");
  CHECK(other.outline() == "Ящик ##1");
  CHECK(near(other.spatial(other.editor.selection().primary()).world(), spatial(child).world()));

  other.editor.clipboard = "a shopping list";
  other.editor.run("edit.paste");
  CHECK(other.outline() == "Ящик ##1");
  CHECK(other.editor.console().lines().back().message.contains("clipboard"));
}

TEST_CASE_METHOD(EditorFixture,
                 "The Add menu makes every type of node that needs no path, script or file") {
  std::set<std::string_view> made;
  const NodeId owner = add("for the behaviours");
  for (const Command& command : editor.commands().all()) {
    if (command.menu != "Add" || !command.isEnabled()) continue;
    call("selection.set", Json{owner});
    REQUIRE(command.run());
    made.insert(editor.scene().node(editor.selection().primary())->type().name);
  }
  std::set<std::string_view> left;
  for (const NodeType* type : sceneNodeTypes().types()) {
    if (!made.contains(type->name)) left.insert(type->name);
  }
  CHECK(left == std::set<std::string_view>{"Prefab", "Setting", "Waypoint"});
}

TEST_CASE_METHOD(EditorFixture, "A new shape rests on the ground in the middle of the view") {
  editor.view().camera() = EditorCamera::looking({3, -6, 2}, {3, 4, 0});
  editor.run("add.box");
  CHECK(near(spatial(editor.selection().primary()).local().position, {3, 4, 0.5F}));
}

TEST_CASE_METHOD(EditorFixture, "Removing a display is an edit that can be undone") {
  call("displays.add", "Radar");
  call("displays.remove", "Radar");
  CHECK(engine.rendering().sceneDisplay("Radar") == nullptr);
  CHECK(call("displays.list").empty());

  editor.run("edit.undo");
  CHECK(engine.rendering().sceneDisplay("Radar") != nullptr);
}

TEST_CASE("A layout keeps the viewports it can, and gives new ones the other cameras") {
  RenderConfig config = RenderConfig::standard();
  layOut(config, "Game", Layout::Four, std::array<NodeId, 3>{7, 8, 9});
  REQUIRE(config.check());
  REQUIRE(config.viewports.size() == 4);
  CHECK(config.viewports[0].target == "Game");
  CHECK(config.viewports[1].camera == 8);
  CHECK(config.viewports[2].camera == 9);
  CHECK(config.viewports[3].camera == kFirstCamera);
  CHECK(pipelineOf(config, config.viewports[3].name) == "Main");

  layOut(config, "Game", Layout::Single, {});
  CHECK(config == RenderConfig::standard());
}

TEST_CASE("Removing a target or a pipeline leaves no name dangling") {
  RenderConfig config = RenderConfig::standard();
  config.targets[0].camera = 5;
  addTarget(config).pipeline = "Main";
  removeTarget(config, "Game");
  removePipeline(config, "Main");
  CHECK(config.check());
  CHECK(config.viewports[0] == ViewportConfig{.name = "Game", .display = "Game", .camera = 5});
}

TEST_CASE_METHOD(EditorFixture, "Select All and Delete leave what is locked") {
  add("loose");
  const NodeId group = add("group");
  add("inside", add("locked", group, {{"locked", true}}));
  add("beside", group);
  editor.run("edit.selectAll");
  editor.run("edit.delete");
  CHECK(outline() == "group(locked(inside))");
}

}  // namespace hangar
