#include <catch2/catch_test_macros.hpp>

#include "node/input.hpp"
#include "node/probe.hpp"

namespace hangar {

TEST_CASE_METHOD(ProbeTree, "Context is inherited") {
  int outer = 1;
  int inner = 2;
  float other = 3;
  at("root").provide(&outer);
  at("a").provide(&inner);
  at("a").provide(&other);

  SECTION("by type, from the nearest node that provides it") {
    CHECK(at("a1").context<int>() == &inner);
    CHECK(at("a1").context<float>() == &other);
    CHECK(at("b").context<int>() == &outer);
    CHECK(at("b").context<float>() == nullptr);
  }
  SECTION("until it is withdrawn") {
    at("a").provide<int>(nullptr);
    CHECK(at("a1").context<int>() == &outer);
  }
  SECTION("from the old parent in leave, and from the new one in pulse") {
    Probe& moved = at("a1");
    std::vector<int*> seen;
    moved.once("leave", [&] { seen.push_back(moved.context<int>()); });
    moved.once("pulse", [&] { seen.push_back(moved.context<int>()); });
    at("b").add(moved.shared_from_this());
    CHECK(seen == std::vector{&inner, &outer});
    CHECK(moved.context<float>() == nullptr);
    CHECK(moved.detach()->context<int>() == nullptr);
  }
}

TEST_CASE_METHOD(ProbeTree, "An event") {
  KeyEvent event;

  SECTION("captures down to its target and bubbles back up") {
    CHECK(at("a1").send(event) == Propagation::Continue);
    CHECK(log ==
          Log{"capture root", "capture a", "capture a1", "handle a1", "handle a", "handle root"});
  }
  SECTION("can be stopped on the way down") {
    at("a").stopsIn = "capture";
    CHECK(at("a1").send(event) == Propagation::Stop);
    CHECK(log == Log{"capture root", "capture a"});
  }
  SECTION("can be stopped on the way up") {
    at("a").stopsIn = "handle";
    CHECK(at("a1").send(event) == Propagation::Stop);
    CHECK(log == Log{"capture root", "capture a", "capture a1", "handle a1", "handle a"});
  }
  SECTION("skips nodes that a handler has removed") {
    at("a").once("capture", [&] { at("a1").detach(); });
    at("a1").send(event);
    CHECK(log == Log{"capture root", "capture a", "leave a1", "handle a", "handle root"});
  }
  SECTION("tells its kind") {
    CHECK(event.as<KeyEvent>() == &event);
    CHECK(event.as<PointerEvent>() == nullptr);
  }
}

TEST_CASE("A signal") {
  auto signal = std::make_unique<Signal<int>>();
  NodePtr first = make<Node>();
  NodePtr second = make<Node>();
  Log log;
  std::function<void()> inFirst;
  signal->connect(*first, [&](int value) {
    log.push_back(text("first {}", value));
    if (inFirst) std::exchange(inFirst, nullptr)();
  });
  signal->connect(*second, [&](int value) { log.push_back(text("second {}", value)); });

  SECTION("calls its receivers in the order they connected") {
    signal->emit(1);
    CHECK(log == Log{"first 1", "second 1"});
  }
  SECTION("forgets a receiver that has died or disconnected") {
    first.reset();
    signal->emit(1);
    second->disconnectAll();
    signal->emit(2);
    CHECK(log == Log{"second 1"});
  }
  SECTION("lets a handler destroy a later receiver") {
    inFirst = [&] { second.reset(); };
    signal->emit(1);
    CHECK(log == Log{"first 1"});
  }
  SECTION("lets a handler destroy the sender") {
    inFirst = [&] { signal.reset(); };
    signal->emit(1);
    CHECK(log == Log{"first 1"});
  }
  SECTION("lets a handler emit") {
    inFirst = [&] { signal->emit(2); };
    signal->emit(1);
    CHECK(log == Log{"first 1", "first 2", "second 2", "second 1"});
  }
  SECTION("calls a receiver that a handler connected from the next emit on") {
    inFirst = [&] { signal->connect(*first, [&](int) { log.emplace_back("third"); }); };
    signal->emit(1);
    signal->emit(2);
    CHECK(log == Log{"first 1", "second 1", "first 2", "second 2", "third"});
  }
}

TEST_CASE_METHOD(ProbeTree, "A tree announces what enters, changes and leaves") {
  const Receiver receiver;
  tree.entered.connect(receiver, [&](Node& node) { log.push_back("entered " + node.name()); });
  tree.left.connect(receiver, [&](Node& node) { log.push_back("left " + node.name()); });
  tree.changed.connect(receiver, [&](Node&, const Property& row) { log.emplace_back(row.name); });
  at("b").add(probe("n").build());
  REQUIRE(at("n").set("name", "m"));
  at("m").detach();
  CHECK(log == Log{"initialize n", "stage n", "entered n", "pulse n", "changed m", "name",
                   "leave m", "left m"});
}

}  // namespace hangar
