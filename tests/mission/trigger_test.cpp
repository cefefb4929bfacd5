#include "logic_fixture.hpp"
#include "mission/logic/sentence.hpp"

namespace hangar {
namespace {

const Json kWin{{"kind", "win"}};

Json listOf(auto... ids) { return Json::array({ids...}); }

TEST_CASE_METHOD(LogicFixture,
                 "Each condition fires in the compiled script, and not before it holds") {
  const NodeId unit = object(hero());
  call("scene.set", object(first(ObjectKind::Building)), Json{{"owner", clan(1)}});
  std::vector<NodeId> foes;
  for (const MissionObject* each : draft().objects) {
    if (!each->isScenery() && each->ownerId() == clan(1)) foes.push_back(each->id());
  }
  REQUIRE(foes.size() > 1);
  const NodeId region = find("Region 0");
  const auto firesOnlyAfter = [&](const Json& condition, const std::function<void()>& almost,
                                  const std::function<void()>& fully) {
    const NodeId made = trigger("T", {condition}, {kWin});
    play();
    almost();
    pass(4.1F);
    CHECK((!running().hasFired(made) && outcome() == "open"));
    fully();
    pass(2.1F);
    CHECK((running().hasFired(made) && outcome() == "won"));
  };

  SECTION("all of some objects are destroyed, by the menu and by Lua") {
    firesOnlyAfter(
        {{"kind", "destroyed"}, {"objects", listOf(foes[0], foes[1])}},
        [&] {
          run("game.destroy", foes[0]);
          run("game.capture", foes[1]);
        },
        [&] {
          call("scene.add", "Script", Json{{"source", "function update() node:destroy() end"}},
               foes[1]);
        });
  }
  SECTION("an object is captured") {
    firesOnlyAfter(
        {{"kind", "captured"}, {"objects", listOf(foes[0])}, {"clan", clan(0)}},
        [&] { run("game.capture", foes[1]); }, [&] { run("game.capture", foes[0]); });
  }
  SECTION("a clan is wiped out") {
    firesOnlyAfter(
        {{"kind", "wipedOut"}, {"clan", clan(1)}},
        [&] {
          for (const NodeId foe : std::span(foes).subspan(1)) run("game.destroy", foe);
        },
        [&] { run("game.capture", foes[0]); });
  }
  SECTION("a unit is in a region") {
    const auto moveTo = [&](float x) { call("scene.set", unit, Json{{"position", {x, 20, 12}}}); };
    moveTo(40);
    firesOnlyAfter(
        {{"kind", "inRegion"}, {"objects", listOf(unit)}, {"region", region}},
        [&] { moveTo(30.5F); }, [&] { moveTo(29.5F); });
  }
  SECTION("time has passed") {
    firesOnlyAfter({{"kind", "timePassed"}, {"seconds", 9}}, [&] { pass(4.7F); }, [] {});
  }
  SECTION("another trigger has fired, and time since that") {
    const NodeId first =
        trigger("First", {{{"kind", "destroyed"}, {"objects", listOf(foes[0])}}}, {});
    const NodeId later =
        trigger("Later", {{{"kind", "timePassed"}, {"seconds", 4}, {"trigger", first}}}, {});
    firesOnlyAfter(
        {{"kind", "triggerFired"}, {"trigger", first}}, [] {},
        [&] { run("game.destroy", foes[0]); });
    pass(3.5F);
    CHECK_FALSE(running().hasFired(later));
    pass(0.5F);
    CHECK(running().hasFired(later));
  }
}

TEST_CASE_METHOD(LogicFixture, "Each action takes effect once its trigger fires") {
  const auto after = [](int seconds) { return Json{{"kind", "timePassed"}, {"seconds", seconds}}; };
  const auto objective = [&](const char* kind, const char* name) {
    return Json{{"kind", kind}, {"objective", find(name)}};
  };
  const auto states = [&] {
    return text("{} {}", call("logic.state")["objectives"][0]["state"].get<std::string>(),
                call("logic.state")["objectives"][1]["state"].get<std::string>());
  };
  const NodeId region = find("Region 0");

  SECTION("objectives, of which the last wins for good") {
    trigger("A", {after(2)},
            {objective("completeObjective", "Second"), objective("failObjective", "First")});
    trigger("B", {after(4)}, {objective("completeObjective", "First")});
    trigger("C", {after(6)}, {{{"kind", "lose"}}});
    play();
    CHECK(states() == "open open");
    pass(2);
    CHECK((states() == "failed complete" && outcome() == "open"));
    pass(6);
    CHECK((states() == "complete complete" && outcome() == "won"));
    CHECK(call("scene.get", find("Verdict"))["text"] == "Mission won");
    engine.game().stop();
    CHECK(editor.scene().root().find("Verdict") == nullptr);
  }
  SECTION("losing, and a message") {
    trigger("A", {after(2)}, {{{"kind", "lose"}}, {{"kind", "message"}, {"message", 12}}});
    play();
    CHECK((outcome() == "open" && running().progress().message.empty()));
    pass(2);
    CHECK((outcome() == "lost" && running().progress().message == "Message 12: HELLO"));
  }
  SECTION("and so does the hero's death") {
    play();
    run("game.destroy", object(hero()));
    pass(0.1F);
    CHECK(outcome() == "lost");
  }
  SECTION("orders to go, to patrol and to stop") {
    const NodeId unit = object(hero());
    const auto order = [&](const char* what) {
      return Json{
          {"kind", "order"}, {"objects", listOf(unit)}, {"command", what}, {"region", region}};
    };
    const auto place = [&] { return Vec2(spatial(unit).world()[3]); };
    trigger("A", {after(2)}, {order("go")});
    trigger("B", {after(20)}, {order("patrol")});
    trigger("C", {after(24)}, {order("stop")});
    const Vec2 start = place();
    play();
    pass(1.5F);
    CHECK(place() == start);
    pass(18);
    CHECK(glm::distance(place(), Vec2(20)) < 0.01F);
    pass(3);
    const Vec2 patrolling = place();
    CHECK((glm::distance(patrolling, Vec2(20)) > 8 && glm::distance(patrolling, Vec2(20)) < 10.1F));
    pass(2);
    const Vec2 stopped = place();
    pass(1);
    CHECK((stopped != patrolling && place() == stopped));
  }
  SECTION("a new unit and a new building, once") {
    const auto create = [&](ObjectKind kind) {
      return Json{{"kind", "create"},
                  {"asset", node(object(first(kind))).asset()},
                  {"clan", clan(1)},
                  {"region", region}};
    };
    call("scene.set", clan(1), Json{{"minds", 50}});
    trigger("A", {after(2)}, {create(ObjectKind::Unit), create(ObjectKind::Building)});
    const Members members = zipOf(*this);
    const auto commands =
        parkan::Config(members.at("MISSIONS/Single.01/mission.cfg")).block("script");
    REQUIRE_THAT(commands.valueOf("script1"), Catch::Matchers::StartsWith("create(20, 20, 0, 1, "));
    CHECK(commands.valueOf("script2").starts_with("bcreate(20, 20, "));
    const std::string design =
        commands.valueOf("script1").substr(21, commands.valueOf("script1").size() - 25);
    CHECK(parkan::readAssembly(members.at("UNITS/AUTO/" + design)));

    const auto count = [&] { return editor.scene().tree().listed<MissionObject>().size(); };
    const std::size_t before = count();
    play();
    CHECK(count() == before);
    pass(8);
    CHECK(count() == before + 2);
    CHECK(Vec2(node<Clan>(clan(1)).children().back()->as<Spatial>()->world()[3]) == Vec2(20));
  }
  SECTION("a unit of the user's own design") {
    const std::string design = call("units.design", node(object(first(ObjectKind::Unit))).asset());
    call("scene.set", clan(1), Json{{"minds", 50}});
    trigger("A", {after(2)},
            {{{"kind", "create"}, {"asset", design}, {"clan", clan(1)}, {"region", region}}});
    const Members members = zipOf(*this);
    const std::string command = parkan::Config(members.at("MISSIONS/Single.01/mission.cfg"))
                                    .block("script")
                                    .valueOf("script1");
    CHECK(members.at("UNITS/AUTO/" + command.substr(21, command.size() - 25)) ==
          host.dropped.bytes(engine.library(), design).value());
    play();
    pass(8);
    CHECK(node<Clan>(clan(1)).children().back()->as<MissionObject>()->asset() == design);
  }
}

TEST_CASE_METHOD(LogicFixture, "A trigger reads as a sentence, and one with a gap is a problem") {
  const NodeId tower = object(first(ObjectKind::Building));
  call("scene.set", tower, Json{{"name", "Tower"}});
  const NodeId made = trigger("T", {{{"objects", listOf(tower)}}, {{"kind", "timePassed"}}},
                              {{{"objective", find("First")}}});
  CHECK(sentenceOf(node<Trigger>(made)) ==
        "When Tower is destroyed and 60 s have passed since the start, complete First.");
  call("mission.problems");
  CHECK(problemsOf(made).empty());

  run("edit.delete", tower);
  CHECK_THAT(problemsOf(made), ContainsSubstring("its object was deleted"));
  CHECK(zipOf(*this).empty());
  editor.history().undo();
  CHECK(problemsOf(made).empty());

  run("edit.duplicate", made);
  CHECK(sentenceOf(node<Trigger>(selected())) == sentenceOf(node<Trigger>(made)));
  const std::string stored = saved();
  call("scene.load", call("scene.save"));
  CHECK(saved() == stored);
}

TEST_CASE_METHOD(LogicFixture,
                 "Triggers are exported for the user's edition, and the files alone can be won") {
  dropScript("default", logic::emptyScript(), 59);
  put("MISSIONS/SCRIPTS/varset.var", parkan::writeVariables(logic::standardVariables(59)).value());
  const std::size_t tower = first(ObjectKind::Building);
  NodeId last = trigger("T", {{{"objects", listOf(object(tower))}}}, {});
  // More than the game has flags for.
  for (int index = 0; index < 40; ++index)
    last = trigger("T", {{{"kind", "triggerFired"}, {"trigger", last}}}, {});
  call("scene.add", "Action", kWin, last);
  const Members members = zipOf(*this);
  CHECK(scriptIn(members, 0).starts_with("edition 59\n"));
  CHECK(parkan::readMission(members.at(kMission))->clans[1].script ==
        R"(MISSIONS\SCRIPTS\default)");
  CHECK(std::ranges::count_if(members, [](const auto& each) {
          return each.first.starts_with("MISSIONS/SCRIPTS/");
        }) == 3);

  for (const auto& [path, bytes] : members) put(path, bytes);
  call("mission.open", kMission);
  REQUIRE(editor.scene().tree().listed<Trigger>().empty());
  CHECK(zipOf(*this).size() == 2);
  play();
  pass(3);
  CHECK(outcome() == "open");
  run("game.destroy", object(tower));
  pass(2);
  CHECK(outcome() == "won");
}

TEST_CASE_METHOD(MissionFixture, "Without the game's scripts, triggers are not exported") {
  call("scene.add", "Action", kWin, call("scene.add", "Trigger"));
  CHECK(zipOf(*this).empty());
  CHECK_THAT(lastNotice(), ContainsSubstring("drop "));
}

}  // namespace
}  // namespace hangar
