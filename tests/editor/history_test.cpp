#include <random>

#include "editor/display_layout.hpp"
#include "editor_fixture.hpp"
#include "engine/registry.hpp"

namespace hangar {
namespace {

/// Does one random thing that a user could do.
class RandomUser {
 public:
  RandomUser(Editor& editor, unsigned seed) : editor_(editor), random_(seed) {}

  void act() {
    std::vector<NodeId> all;
    editor_.scene().root().forEach([&](const Node& node) { all.push_back(node.id()); });
    editor_.selection().set({pick(all), pick(all)});
    // A refusal, such as moving a node into itself, is part of the test.
    std::ignore = perform(all);
  }

 private:
  Result<> perform(const std::vector<NodeId>& all) {
    constexpr std::size_t kCrowded = 60;
    switch (all.size() > kCrowded ? 0 : below(12)) {
      case 0:
        return deleteSelection(editor_);
      case 1:
        return duplicateSelection(editor_);
      case 2:
        return groupSelection(editor_);
      case 3:
      case 4:
        return moveSelection(editor_, pick(all), pick(all));
      case 5:
        HANGAR_TRY(copySelection(editor_));
        return paste(editor_);
      case 6: {
        const std::string display = text("Display {}", below(3));
        return below(2) == 0 ? addDisplay(editor_, display) : removeDisplay(editor_, display);
      }
      case 7:
      case 8:
        return addNode(editor_, *pick(sceneNodeTypes().types()), "Узел %s");
      default:
        return drag(*editor_.scene().node(pick(all)));
    }
  }

  Result<> drag(const Node& node) {
    const Property& property = pick(node.type().properties);
    if (property.hints.hidden) return {};
    Transaction edit = editor_.history().begin("Drag");
    for (int move = 0; move < 3; ++move) {
      HANGAR_TRY(edit.set(node.id(), property.name, valueFor(property)));
    }
    if (below(5) != 0) edit.commit();
    return {};
  }

  Value valueFor(const Property& property) {
    const auto number = [&] {
      return std::uniform_real_distribution<float>(std::max(property.hints.min, -3.0F),
                                                   std::min(property.hints.max, 9.0F))(random_);
    };
    if (!property.hints.choices.empty()) return std::string(pick(property.hints.choices));
    const std::array<Value, std::variant_size_v<Value>> values{
        below(2) == 0,
        static_cast<int>(number()),
        number(),
        std::to_string(below(100)),
        Vec2(number(), number()),
        Vec3(number(), number(), number()),
        Quat(number(), number(), number(), number())};
    return values[property.initial.index()];
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }
  template <class List>
  const List::value_type& pick(const List& list) {
    return list[below(list.size())];
  }

  Editor& editor_;
  std::mt19937 random_;
};

}  // namespace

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
  editor.workspace().expanded = {a};
  const EditorCamera camera = editor.workspace().camera = EditorCamera::looking({1, 2, 3}, Vec3(0));
  const std::string before = saved();

  REQUIRE(engine.game().play());
  CHECK(editor.selection().primary() == b);
  CHECK(editor.workspace().expanded.contains(a));
  CHECK(editor.workspace().camera == camera);
  CHECK_FALSE(editor.history().canUndo());
  editor.run("edit.delete");
  editor.workspace().expanded.clear();
  editor.workspace().camera = {};
  CHECK(outline() == "a");
  CHECK(editor.history().steps().size() == 1);

  editor.run("game.stop");
  CHECK(saved() == before);
  CHECK(editor.selection().primary() == b);
  CHECK(editor.workspace().expanded.contains(a));
  CHECK(editor.workspace().camera == camera);
  editor.history().undo();
  CHECK(outline() == "a");
}

}  // namespace hangar
