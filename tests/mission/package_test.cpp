#include <map>

#include "editor/project/scene_list.hpp"
#include "mission_fixture.hpp"

namespace hangar {
namespace {

TEST_CASE_METHOD(MissionFixture, "A zip unpacks over the install") {
  SECTION("in place") {
    const auto members = zipOf(*this);
    CHECK(members.size() == 2);
    CHECK(members.at(kMission) == file);
    CHECK(members.at("MISSIONS/Single.01/descr") ==
          readFile(corpusPath("calibration/install/MISSIONS/Single.01/descr")));
  }
  SECTION("as a new mission with the next free number") {
    host.dropped.drop(engine.library(), {host.dropped.inMemory("MISSIONS/SINGLE.02/descr", {})});
    call("scene.set", draft().header->id(), Json{{"title", "Да"}});
    const auto members = newZipOf(*this);
    CHECK(members.size() == 5);
    CHECK(members.at("MISSIONS/Single.03/data.tma") == file);
    CHECK(charactersOf(members.at("MISSIONS/Single.03/descr")).starts_with("\xC4\xE0"));
    CHECK(members.contains("MISSIONS/Single.03/sky.ske"));
  }
  SECTION("and never outside it") {
    REQUIRE(editor.scene().root().find("Mission")->set("source", "MISSIONS/../../evil/data.tma"));
    CHECK(zipOf(*this).empty());
  }
}

TEST_CASE_METHOD(MissionFixture, "A new mission has a folder of its own, and keeps it") {
  editor.project().startJournal();
  const auto folder = [&] {
    const Members members = newZipOf(*this);
    CHECK((members.empty() ||
           members.contains(text("MISSIONS/{}/data.tma", draft().header->folder()))));
    return members.empty() ? lastNotice() : "MISSIONS/" + draft().header->folder();
  };
  const auto name = [&](const char* typed) {
    call("scene.set", draft().header->id(), Json{{"folder", typed}});
  };
  CHECK(folder() == "MISSIONS/Single.02");
  CHECK(folder() == "MISSIONS/Single.02");
  CHECK(draft().header->folder() == "Single.02");

  const project::Project& project = *editor.project().project();
  REQUIRE(duplicateScene(editor, project.open));
  REQUIRE(editor.project().goTo(project.scenes.back().id));
  CHECK_THAT(folder(), ContainsSubstring("Single.02 is the folder of both"));
  name("");
  CHECK(folder() == "MISSIONS/Single.03");
  name("Multi.07");
  CHECK(folder() == "MISSIONS/Multi.07");
  name("single.01");
  CHECK_THAT(folder(), ContainsSubstring("own folder"));
  for (const char* bad : {"../up", "a\\b", "/top", "a:b", "end/"}) {
    name(bad);
    CHECK_THAT(folder(), ContainsSubstring("not the name of a folder"));
  }
}

TEST_CASE_METHOD(MissionFixture, "A link exports the same without the game's files") {
  const std::size_t unit = hero();
  const auto other = std::ranges::find_if(expected.objects, [&](const Record& each) {
    return each.kind == ObjectKind::Unit && each.resource != expected.objects[unit].resource;
  });
  REQUIRE(other != expected.objects.end());
  const std::string ref = assets::refOf(*other, "");
  const std::uint32_t role = wordsOf(*other, "Type")[0];
  REQUIRE(role != parkan::Assembly::kHero);
  expected.objects.erase(other);
  reopen();

  SECTION("a unit of a role that the mission did not have") {
    REQUIRE(addAsset(editor, ref, Vec3(60, 250, 20)));
  }
  SECTION("a copy of the hero that was given another file") {
    run("edit.duplicate", object(hero()));
    call("scene.set", selected(), Json{{"asset", ref}});
  }
  host.settle(engine);
  call("scene.set", draft().header->id(), Json{{"title", "Да"}});

  EditorFixture visitor(missionFeature());
  visitor.call("links.open", call("link")[0]);
  const Members members = zipOf(visitor);
  CHECK(members == zipOf(*this));
  CHECK(charactersOf(members.at("MISSIONS/Single.01/descr")).starts_with("\xC4\xE0"));
  parkan::Mission written = parkan::readMission(members.at(kMission)).value();
  CHECK(wordsOf(written.objects.back(), "Type")[0] == role);

  // A role that nobody can know is not made up.
  const NodeId added = draft().objects.back()->id();
  visitor.call("scene.set", added, Json{{"asset", "UNITS/UNITS/other.dat"}});
  CHECK_THAT(visitor.refusal("mission.export"),
             ContainsSubstring("its role is in UNITS/UNITS/other"));
}

}  // namespace
}  // namespace hangar
