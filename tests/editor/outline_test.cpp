#include "editor/document/outline.hpp"

#include "editor/editor_fixture.hpp"

namespace hangar {
namespace {

/// a(b(c) d) e f
struct OutlineFixture : EditorFixture {
  NodeId a = add("a");
  NodeId b = add("b", a);
  NodeId c = add("c", b);
  NodeId d = add("d", a);
  NodeId e = add("e");
  NodeId f = add("f");
  Outline list{editor};

  /// "a .b ..c", with brackets around those that only lead to a match.
  std::string shown() {
    std::string rows;
    for (const Outline::Row& row : list.rows()) {
      const std::string& name = editor.scene().node(row.node)->name();
      rows += (rows.empty() ? "" : " ") + std::string(row.depth, '.') +
              (row.matches ? name : "[" + name + "]");
    }
    return rows;
  }

  std::string selected() const {
    std::string names;
    for (const NodeId id : editor.selection().ids()) names += editor.scene().node(id)->name();
    return names;
  }
};

TEST_CASE_METHOD(OutlineFixture, "The outline shows what is expanded and follows the scene") {
  CHECK(shown() == "a e f");
  list.expand(a, true);
  CHECK(shown() == "a .b .d e f");
  list.expand(a, false);
  list.reveal(c);
  CHECK(shown() == "a .b ..c .d e f");

  call("scene.remove", b);
  CHECK(shown() == "a .d e f");
  editor.history().undo();
  CHECK(shown() == "a .b ..c .d e f");

  list.expand(a, false, true);
  list.expand(a, true);
  CHECK(shown() == "a .b .d e f");
}

TEST_CASE_METHOD(OutlineFixture, "A search shows matches with their ancestors, and opens nothing") {
  list.search("C");
  CHECK(shown() == "[a] .[b] ..c");
  call("scene.set", f, Json{{"name", "fc"}});
  CHECK(shown() == "[a] .[b] ..c fc");
  list.search("");
  CHECK(shown() == "a e fc");
}

TEST_CASE_METHOD(OutlineFixture, "Clicks on rows select as in a file manager") {
  list.expand(a, true, true);
  list.click(3, {});
  list.click(5, {.shift = true});
  CHECK(selected() == "def");
  list.click(1, {.shift = true});
  CHECK(selected() == "dcb");
  list.click(2, {.control = true});
  CHECK(selected() == "db");
  list.click(5, {.control = true});
  list.click(4, {.shift = true, .control = true});
  CHECK(selected() == "dbfe");
}

TEST_CASE_METHOD(OutlineFixture, "Arrow keys walk the outline") {
  list.step(1, false);
  CHECK(selected() == "a");
  list.stepIn();
  CHECK(shown() == "a .b .d e f");
  list.stepIn();
  list.step(1, true);
  CHECK(selected() == "bd");
  list.stepOut();
  CHECK(selected() == "a");
  list.stepOut();
  CHECK(shown() == "a e f");
  list.step(100, false);
  CHECK(selected() == "f");
}

TEST_CASE_METHOD(OutlineFixture, "A drop goes onto a row or between rows") {
  using Drop = Outline::Drop;
  list.expand(a, true, true);
  editor.selection().set({f});

  CHECK(list.dropAt(1.5F, 0) == Drop{.parent = b});
  CHECK(list.dropAt(-3, 4) == Drop{0, a, 0, 0});
  CHECK(list.dropAt(0.9F, 0) == Drop{a, b, 1, 1});
  CHECK(list.dropAt(40, 3) == Drop{.gap = 6});

  SECTION("where branches end, the pointer's depth chooses the parent") {
    CHECK(list.dropAt(3.1F, 5) == Drop{b, {}, 3, 2});
    CHECK(list.dropAt(3.1F, 0) == Drop{a, d, 3, 1});
    CHECK(list.dropAt(3.9F, 1) == Drop{a, {}, 4, 1});
    CHECK(list.dropAt(3.9F, 0) == Drop{0, e, 4, 0});
  }
  SECTION("but never into what is dragged") {
    editor.selection().set({a});
    CHECK_FALSE(list.dropAt(0.5F, 0));
    CHECK_FALSE(list.dropAt(2.5F, 0));
    CHECK_FALSE(list.dropAt(2, 2));
  }
}

}  // namespace
}  // namespace hangar
