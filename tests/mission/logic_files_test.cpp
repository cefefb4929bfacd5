#include "logic_fixture.hpp"

namespace hangar {
namespace {

const std::string kFolder = "MISSIONS/Single.01/";

std::string textOfMember(const Members& members, const std::string& name) {
  return std::string(charactersOf(members.at(kFolder + name)));
}

TEST_CASE_METHOD(LogicFixture, "Objectives and tips change only their own lines") {
  CHECK(zipOf(*this).size() == 2);
  call("scene.set", find("Second"), Json{{"name", "Второй"}});
  editor.run("add.objective");
  call("scene.set", selected(), Json{{"bonus", true}, {"name", "Say \"hi\""}});
  call("scene.set", draft().header->id(), Json{{"tips", "One\nTwo"}});
  const Members members = zipOf(*this);
  std::string edited(kConfig);
  edited.replace(edited.find("Second"), 6, "\xC2\xF2\xEE\xF0\xEE\xE9");
  CHECK(textOfMember(members, "mission.cfg").starts_with(edited));
  CHECK(parkan::Config(members.at(kFolder + "mission.cfg"))
            .block("bonus_objectives")
            .entries.size() == 1);
  CHECK(textOfMember(members, "MISTIPS.MIS") == "One<<br>>\r\nTwo");

  for (const auto& [path, bytes] : members) put(path, bytes);
  reopenAfter([] {});
  CHECK(draft().header->tips() == "One\nTwo");
  CHECK(Objective::allIn(editor.scene()).at(2)->isBonus());
}

TEST_CASE_METHOD(LogicFixture,
                 "A briefing's shots are cameras, and keep the bytes of what was not edited") {
  const std::string shot =
      "  CameraX = 1.50\r\n  CameraY=2.25\r\n  CameraZ = 30.0\r\n  TargetX = 700.123\r\n  TargetY "
      "= 900.0\r\n  TargetZ = 0.0\r\n"
      "  EdgeType = \"linear\"\r\n  WaitType = \"flyby\"\r\n  EdgeTime = 3.00 // slow\r\n  "
      "ZoomTime = 7.0\r\n  LoopIndex = -1\r\nend\r\n";
  const std::string briefing = "object WayPoint0\r\n" + shot + "object WayPoint1\r\n" + shot;
  reopenAfter([&] {
    put(kFolder + "mission.cfg", "object briefing\r\n filename = \"intro.cfg\"\r\nend\r\n");
    put(kFolder + "intro.cfg", briefing);
  });
  CHECK(near(node<BriefingShot>(find("Shot 1")).waypoint().target, {700.123, 900, 0}, 0.01F));
  CHECK(Camera::choose(editor.scene(), 0)->name() == "Camera");
  CHECK(zipOf(*this).size() == 2);

  call("scene.set", find("Shot 2"), Json{{"travelSeconds", 5}});
  std::string edited = briefing;
  edited.replace(edited.rfind("3.00"), 4, "5.0");
  CHECK(textOfMember(zipOf(*this), "intro.cfg") == edited);

  editor.view().camera() = EditorCamera::looking({5, 6, 70}, {50, 60, 0});
  run("add.shot", find("Shot 1"));
  const auto blocks = parkan::Config(zipOf(*this).at(kFolder + "intro.cfg")).blocks();
  REQUIRE(blocks.size() == 3);
  CHECK((blocks[1].entries.size() == 24 && blocks[1].valueOf("CameraZ") == "70.0"));
  CHECK((blocks[2].name == "WayPoint2" && blocks[2].valueOf("EdgeTime") == "5.0" &&
         blocks[2].valueOf("ZoomTime") == "7.0"));
}

TEST_CASE_METHOD(LogicFixture, "A mission's own script follows its edits, or leads to the line") {
  const std::size_t tower = first(ObjectKind::Building);
  reopenAfter([&] {
    dropScript("story", text("handler Mission\ndT := {}\ndT = fn52(dT)\nif dT == "
                             "d1\nfn30(OBJECTIVE_COMPLETE, d0)\nend\nfn43()",
                             expected.objects[tower].id));
    expected.clans[0].script = R"(MISSIONS\SCRIPTS\story)";
  });
  const std::string source = call("logic.text", "MISSIONS/SCRIPTS/story.scr");
  CHECK_THAT(source, ContainsSubstring("objective \"First\"") &&
                         ContainsSubstring("object \"" + node(object(tower)).name()));
  CHECK(parkan::readScript(bufferOf(call("logic.compile", source)["scr"])) ==
        engine.library().script("MISSIONS/SCRIPTS/story.scr")->value->data);
  CHECK(zipOf(*this).size() == 2);

  SECTION("a new order of objectives") {
    REQUIRE(shiftAmongItsKind(editor, node<Objective>(find("First")), false));
    CHECK_THAT(scriptIn(zipOf(*this), 0), ContainsSubstring("(OBJECTIVE_COMPLETE, d1)"));
    CHECK(problemsOf(draft().header->id()).empty());
  }
  SECTION("a new order of clans") {
    editor.selection().set({clan(1)});
    REQUIRE(moveSelection(editor.document(), 0, clan(0)));
    CHECK_THAT(scriptIn(zipOf(*this), 1), ContainsSubstring("if dT == d0"));
  }
  SECTION("a deleted object") {
    run("edit.delete", object(tower));
    CHECK_THAT(problemsOf(clan(0)),
               ContainsSubstring("line 4: object") && ContainsSubstring("was deleted"));
  }
  SECTION("triggers, which go into a copy") {
    trigger("T", {}, {{{"objective", find("Second")}}});
    CHECK_THAT(scriptIn(zipOf(*this), 0),
               ContainsSubstring("COMPLETE, d1)") && ContainsSubstring("COMPLETE, d0)"));
    play();
    CHECK(running().unsimulated() == std::set<std::string>{"loadDesigns"});
  }
  SECTION("and as text, a new name or a mistake") {
    const NodeId script = scriptAsText(editor, node<Clan>(clan(0))).value();
    CHECK(zipOf(*this).size() == 2);
    call("scene.set", find("First"), Json{{"name", "Prime"}});
    CHECK_THAT(node<ClanScript>(script).source(), ContainsSubstring("objective \"Prime\""));
    editor.history().undo();
    CHECK(node<ClanScript>(script).source() == source);
    call("scene.set", script, Json{{"source", source + "  oops"}});
    CHECK_THAT(problemsOf(script), ContainsSubstring("line 10"));
    CHECK(zipOf(*this).empty());
  }
}

TEST_CASE_METHOD(LogicFixture, "A damaged script or .cfg is named, and the mission still opens") {
  reopenAfter([&] {
    put("MISSIONS/SCRIPTS/broken.scr", std::string_view("I\0\0\0\x09\0\0\0", 8));
    put(kFolder + "mission.cfg", std::string(kConfig) + "what is this\r\n");
    expected.clans[1].script = R"(MISSIONS\SCRIPTS\broken)";
  });
  CHECK_THAT(problemsOf(clan(1)),
             ContainsSubstring("broken.scr: it is too small for the 9 handlers"));
  CHECK_THAT(problemsOf(draft().header->id()),
             ContainsSubstring("mission.cfg") && ContainsSubstring("line 9"));
  CHECK(Objective::allIn(editor.scene()).size() == 2);
  std::string named;
  engine.library().check([&](const assets::Report& report) {
    for (const Error& problem : report.problems) named += problem.ref + " ";
  });
  host.settle(engine);
  CHECK_THAT(named, ContainsSubstring("broken.scr") && ContainsSubstring("mission.cfg"));
}

TEST_CASE_METHOD(
    LogicFixture,
    "A scene that never read its texts exports none, and reads them with its first objective") {
  run("edit.delete", find("Objectives"));
  REQUIRE(editor.scene().node(draft().header->id())->set("hasTexts", false));
  CHECK(zipOf(*this).size() == 2);
  call("scene.add", "Objective", Json{{"name", "Third"}});
  const auto all = Objective::allIn(editor.scene());
  CHECK((all.size() == 3 && all.back()->name() == "Third"));
}

TEST_CASE_METHOD(LogicFixture, "The demo can be won") {
  host.dropped.mountDemo(engine.library());
  editor.run("example.world");
  host.settle(engine);
  CHECK(call("mission.problems").empty());
  const Vec3 goal = node<Region>(find("Hillside")).middle().centre;
  const NodeId raider = find("Ash raider");
  play();
  call("scene.set", find("Hero"), Json{{"position", {goal.x, goal.y, goal.z}}});
  const Vec3 start = spatial(raider).world()[3];
  pass(3);
  CHECK(call("logic.state")["objectives"][0]["state"] == "complete");
  CHECK(glm::distance(Vec3(spatial(raider).world()[3]), start) > 5);
  run("game.destroy", raider);
  pass(2);
  CHECK(outcome() == "won");
}

}  // namespace
}  // namespace hangar
