#include "editor_fixture.hpp"
#include "random_user.hpp"

namespace hangar {

TEST_CASE_METHOD(EditorFixture, "A thousand random edits undo and redo to the same bytes") {
  constexpr std::size_t kEdits = 1000;
  History& history = editor.history();
  RandomUser user(editor, 1998);
  std::vector<std::string> files{saved()};
  while (history.position() < kEdits) {
    user.act();
    if (history.position() == files.size()) {
      files.push_back(saved());
    } else {
      REQUIRE(saved() == files.back());
    }
  }

  while (history.canUndo()) {
    history.undo();
    REQUIRE(saved() == files[history.position()]);
  }
  while (history.canRedo()) {
    history.redo();
    REQUIRE(saved() == files[history.position()]);
  }
  CHECK(history.position() == kEdits);
}

TEST_CASE_METHOD(EditorFixture, "A gesture") {
  const NodeId crate = add("crate");
  const std::string before = saved();
  History& history = editor.history();
  Transaction drag = history.begin("Move");
  REQUIRE(drag.set(crate, "position", Vec3(1, 0, 0)));
  REQUIRE(drag.set(crate, "position", Vec3(2, 0, 0)));
  REQUIRE(spatial(crate).world()[3].x == 2);

  SECTION("is one step with one edit") {
    drag.commit();
    CHECK(history.steps().size() == 2);
    CHECK(history.steps().back().edits.size() == 1);
    history.undo();
  }
  SECTION("is taken back when it is dropped") { drag = {}; }
  SECTION("is cancelled by the next one") {
    history.begin("Other").commit();
    CHECK_FALSE(drag.set(crate, "position", Vec3(3)));
  }
  SECTION("is cancelled by Play, and not copied") {
    REQUIRE(engine.game().play());
    CHECK(spatial(crate).local().position == Vec3(0));
    engine.game().stop();
  }
  SECTION("leaves no step if it ends where it began") {
    REQUIRE(drag.set(crate, "position", Vec3(-0.0F, 0, 0)));
    drag.commit();
    CHECK(history.steps().size() == 1);
  }
  SECTION("stays open after a refused value") {
    CHECK_FALSE(drag.set(crate, "position", Vec3(NAN)));
    CHECK(drag.active());
    drag.cancel();
  }

  CHECK(saved() == before);
}

TEST_CASE_METHOD(EditorFixture, "A new step forgets the ones that were undone") {
  add("a");
  add("b");
  editor.history().undo();
  add("c");
  CHECK_FALSE(editor.history().canRedo());
  editor.history().goTo(0);
  CHECK(outline().empty());
  editor.history().goTo(2);
  CHECK(outline() == "a c");
}

TEST_CASE_METHOD(EditorFixture, "Play has its own workspace, and Stop brings back the first") {
  const NodeId a = add("a");
  const NodeId b = add("b", a);
  editor.selection().set({b});
  editor.document().expanded = {a};
  const EditorCamera camera = editor.view().camera() = EditorCamera::looking({1, 2, 3}, Vec3(0));
  const std::string before = saved();

  REQUIRE(engine.game().play());
  CHECK(editor.selection().primary() == b);
  CHECK(editor.document().expanded.contains(a));
  CHECK(editor.view().camera() == camera);
  CHECK_FALSE(editor.history().canUndo());
  editor.run("edit.delete");
  editor.document().expanded.clear();
  editor.view().camera() = {};
  CHECK(outline() == "a");
  CHECK(editor.history().steps().size() == 1);

  editor.run("game.stop");
  CHECK(saved() == before);
  CHECK(editor.selection().primary() == b);
  CHECK(editor.document().expanded.contains(a));
  CHECK(editor.view().camera() == camera);
  editor.history().undo();
  CHECK(outline() == "a");
}

}  // namespace hangar
