#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "node/probe.hpp"

namespace hangar {

TEST_CASE_METHOD(ProbeTree, "A node goes through the six phases in order") {
  const NodePtr node = probe("n").build();
  Tree own(make<Node>());
  own.root().add(node);
  own.update(1);
  own.syncFrame();
  own.drawFrame();
  node->detach();
  CHECK(log == Log{"initialize n", "stage n", "pulse n", "update n", "syncFrame n", "drawFrame n",
                   "leave n"});
}

TEST_CASE_METHOD(ProbeTree, "A node is initialized after its children, and pulses only once live") {
  const NodePtr branch = probe("p").with({probe("c"), probe("d")}).build();
  CHECK(taken() == Log{"initialize c", "stage c", "initialize d", "stage d", "initialize p"});

  const NodePtr loose = make<Node>();
  loose->add(branch);
  CHECK(taken() == Log{"stage p"});
  CHECK(branch->tree() == nullptr);

  at("b").add(loose);
  CHECK(taken() == Log{"pulse p", "pulse c", "pulse d"});
  CHECK(branch->tree() == &tree);

  loose->detach();
  CHECK(taken() == Log{"leave d", "leave c", "leave p"});
}

TEST_CASE_METHOD(ProbeTree, "Updates and drawing go parents first, and syncFrame children first") {
  tree.update(1);
  CHECK(taken() == Log{"update root", "update a", "update a1", "update a2", "update b"});
  tree.editorUpdate(1);
  CHECK(taken() == Log{"editorUpdate root", "editorUpdate a", "editorUpdate a1", "editorUpdate a2",
                       "editorUpdate b"});
  tree.syncFrame();
  CHECK(taken() ==
        Log{"syncFrame a1", "syncFrame a2", "syncFrame a", "syncFrame b", "syncFrame root"});
  tree.drawFrame();
  CHECK(taken() ==
        Log{"drawFrame root", "drawFrame a", "drawFrame a1", "drawFrame a2", "drawFrame b"});
}

TEST_CASE_METHOD(ProbeTree, "Only nodes that ask are called or listed") {
  at("a").askFor(Duty::Update, false);
  at("root").once("update", [&] { at("b").askFor(Duty::Update, false); });
  tree.update(1);
  CHECK(taken() == Log{"update root", "update a1", "update a2"});

  CHECK(tree.listed<Probe>().empty());
  at("b").askFor(Duty::Listed);
  at("a1").askFor(Duty::Listed);
  CHECK(tree.listed<Probe>() == std::vector{&at("a1"), &at("b")});
}

TEST_CASE_METHOD(ProbeTree, "drawFrame draws the nodes that syncFrame published") {
  tree.syncFrame();
  const std::weak_ptr<Node> removed = at("a").detach();
  at("b").add(probe("new").build());
  log.clear();
  tree.drawFrame();
  CHECK(taken() ==
        Log{"drawFrame root", "drawFrame a", "drawFrame a1", "drawFrame a2", "drawFrame b"});

  tree.syncFrame();
  log.clear();
  tree.drawFrame();
  CHECK(taken() == Log{"drawFrame root", "drawFrame b", "drawFrame new"});
  CHECK(removed.expired());
}

TEST_CASE_METHOD(ProbeTree, "A move is a leave and a pulse") {
  Probe& moved = at("a");
  at("b").add(moved.shared_from_this());
  CHECK(taken() ==
        Log{"leave a2", "leave a1", "leave a", "stage a", "pulse a", "pulse a1", "pulse a2"});
  CHECK(moved.parent() == &at("b"));
  CHECK(at("a1").depth() == 3);
  CHECK(at("b").indexInParent() == 0);

  moved.add(at("a2").shared_from_this(), 0);
  CHECK(at("a2").indexInParent() == 0);
  CHECK(at("a1").indexInParent() == 1);
}

TEST_CASE_METHOD(ProbeTree, "Planting another root makes the old one leave first") {
  const NodePtr next = probe("next").build();
  log.clear();
  tree.plant(next);
  CHECK(log == Log{"leave b", "leave a2", "leave a1", "leave a", "leave root", "pulse next"});
}

TEST_CASE_METHOD(ProbeTree, "Changing the tree during an update") {
  SECTION("a removed node is not called again") {
    at("a1").once("update", [&] { at("a").detach(); });
    tree.update(1);
    CHECK(log == Log{"update root", "update a", "update a1", "leave a2", "leave a1", "leave a",
                     "update b"});
  }
  SECTION("an added node waits for the next cycle") {
    at("a").once("update", [&] { at("b").add(probe("new").build()); });
    tree.update(1);
    CHECK(std::ranges::count(taken(), "update new") == 0);
    tree.update(1);
    CHECK(log.back() == "update new");
  }
  SECTION("a node moved further on is updated once") {
    at("a1").once("update", [&] { at("b").add(at("a1").shared_from_this()); });
    tree.update(1);
    CHECK(std::ranges::count(log, "update a1") == 1);
  }
}

TEST_CASE_METHOD(ProbeTree, "Every hook may add, remove and move nodes") {
  const std::string hook = GENERATE("stage", "pulse", "leave", "update", "editorUpdate",
                                    "syncFrame", "capture", "handle", "changed");
  const std::string change =
      GENERATE("remove itself", "remove its parent", "remove its sibling", "remove its child",
               "move itself", "move its parent", "add a child", "add a sibling");
  const bool withParent = GENERATE(false, true);
  CAPTURE(hook, change, withParent);

  // Only the tree owns these, so that whatever is removed can die at once.
  at("a1").add(probe("child").build());
  const auto weak = [&](std::string_view name) { return at(name).weak_from_this(); };
  const std::map<std::string, std::weak_ptr<Node>> nodes{
      {"a", weak("a")}, {"a1", weak("a1")}, {"a2", weak("a2")}, {"child", weak("child")}};
  const auto node = [&](const char* name) { return nodes.at(name).lock(); };
  bool ran = false;
  at("a1").once(hook, [&] {
    ran = true;
    if (change == "remove itself") node("a1")->detach();
    if (change == "remove its parent") node("a")->detach();
    if (change == "remove its sibling") node("a2")->detach();
    if (change == "remove its child") node("child")->detach();
    if (change == "move itself") at("b").add(node("a1"));
    if (change == "move its parent") at("b").add(node("a"));
    if (change == "add a child") node("a1")->add(probe("new").build());
    if (change == "add a sibling") node("a")->add(probe("new").build());
  });

  Event event;
  if (hook == "update") tree.update(1);
  if (hook == "editorUpdate") tree.editorUpdate(1);
  if (hook == "syncFrame") tree.syncFrame();
  if (hook == "capture" || hook == "handle") at("a1").send(event);
  if (hook == "changed") REQUIRE(at("a1").set("name", "a1"));
  if (hook == "leave" && withParent) at("a").detach();
  if (hook == "pulse" && withParent) at("root").add(node("a"));
  if (!ran) at("a").add(node("a1"));
  REQUIRE(ran);

  // Whatever hangs from the root is live and gets one update, and nothing else does.
  Log expected;
  tree.root().forEach([&](Node& each) {
    CHECK(each.tree() == &tree);
    expected.push_back("update " + each.name());
  });
  const Log history = taken();
  tree.update(1);
  CHECK(log == expected);

  // Pulses and leaves alternate.
  for (const auto& [name, remembered] : nodes) {
    CAPTURE(name, history);
    bool live = name != "child";
    for (const std::string& line : history) {
      if (line == "pulse " + name) CHECK(!std::exchange(live, true));
      if (line == "leave " + name) CHECK(std::exchange(live, false));
    }
    CHECK(live == (tree.root().find(name) != nullptr));
  }
}

}  // namespace hangar
