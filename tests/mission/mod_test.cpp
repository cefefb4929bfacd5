#include "assets/ref.hpp"
#include "editor/assets/modding.hpp"
#include "editor/project/dropping.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/sharing.hpp"
#include "exchange/modded_archive.hpp"
#include "mission_fixture.hpp"
#include "parkan/model/wear.hpp"

namespace hangar {
namespace {

Buffer installed(const std::string& path) {
  return readFile(corpusPath("calibration/install/" + path));
}

GameMod gathered(EditorFixture& user) {
  GameMod mod;
  gatherMod(user.editor, {}).then([&](GameMod made) { mod = std::move(made); });
  user.host.settle(user.engine);
  return mod;
}

/// Two missions, each with a model of its own, and a changed entry.
struct Modder : MissionFixture {
  const std::string wear = engine.library().list(assets::Kind::Wear).back().ref;
  const std::string archive{assets::fileOf(wear)};

  Modder() {
    editor.project().startJournal();
    host.dropped.mountDemo(engine.library());
    replaceAsset(editor, wear, parkan::writeWear({{"MINE"}}).value(),
                 [](const Result<>& done) { REQUIRE(done); });
    call("scene.add", "Model", Json{{"asset", "@demo/static.rlb:crate.msh"}});
    const project::Project& project = *editor.project().project();
    REQUIRE(duplicateScene(editor, project.open));
    REQUIRE(editor.project().goTo(project.scenes.back().id));
    call("scene.set", call("scene.find", "Model"), Json{{"asset", "@demo/static.rlb:pad.msh"}});
    host.settle(engine);
  }

  /// Opens the project file beside their own game, in which `others` differ.
  void handTo(EditorFixture& other, const Members& others = {}) {
    other.host.dropped.dropCalibration(other.engine.library());
    other.host.dropped.mountDemo(other.engine.library());
    for (const auto& [path, bytes] : others)
      other.host.dropped.drop(other.engine.library(), {other.host.dropped.inMemory(path, bytes)});
    DroppedFiles::List files;
    for (const project::Member& member : projectFileOf(editor))
      files.push_back(other.host.dropped.inMemory(member.path, *member.content.held));
    receiveDrop(other.editor, files, {}, {}).then([](const DropOutcome& outcome) {
      REQUIRE(outcome.problems.empty());
    });
    other.host.settle(other.engine);
  }
};

TEST_CASE_METHOD(Modder, "One zip holds all of a project's missions, and a second takes them off") {
  std::string note;
  const Members members = zipOf(*this, {}, ModZip::Mod, &note);
  const parkan::NresArchive prototypes = parkan::readNres(members.at("objects.rlb")).value();
  for (const std::string folder : {"Single.01", "Single.02"}) {
    const std::string stone = parkan::readMission(members.at("MISSIONS/" + folder + "/data.tma"))
                                  ->objects.back()
                                  .resource;
    CHECK(stone.starts_with(folder == "Single.01" ? "crate" : "pad"));
    CHECK(prototypes.find(stone) != nullptr);
  }
  CHECK(members.contains(archive));
  CHECK(!members.contains("sounds.lib"));
  CHECK(draft().header->folder() == "Single.02");
  CHECK_THAT(note,
             ContainsSubstring("ALL_AVAILABLE=1") && ContainsSubstring("\r\n  objects.rlb\r\n"));

  const Members originals = zipOf(*this, {}, ModZip::Originals, &note);
  for (const auto& [path, bytes] : members) {
    CAPTURE(path);
    const bool isNew = path.starts_with("MISSIONS/Single.02/");
    CHECK((isNew ? !originals.contains(path) : originals.at(path) == installed(path)));
    CHECK(note.contains(path));
  }

  const Members one = zipOf(*this, {.leftOut = {editor.project().project()->open}});
  CHECK(one.contains(kMission));
  CHECK(!one.contains("MISSIONS/Single.02/data.tma"));
}

TEST_CASE_METHOD(Modder, "A friend gets the same export from the project file") {
  const Members members = zipOf(*this);
  for (const project::Member& member : projectFileOf(editor))
    CHECK(member.content.held->size() < 40'000);
  EditorFixture other(missionFeature());

  SECTION("with the same game") {
    handTo(other);
    CHECK(zipOf(other) == members);
    CHECK(gathered(other).clashes.empty());
  }
  const auto withEntry = [&](const std::string& ref) {
    assets::Mod theirs = engine.library().blankMod(wear).value();
    theirs.ref = ref;
    theirs.bytes = std::make_shared<const Buffer>(parkan::writeWear({{"THEIRS"}}).value());
    return Members{{archive, applyMods(installed(archive), std::vector{theirs}).value()}};
  };
  SECTION("with another mod, which stays") {
    handTo(other, withEntry(archive + ":theirs.wea"));
    const Members own = zipOf(other);
    const parkan::NresArchive merged = parkan::readNres(own.at(archive)).value();
    CHECK(merged.find("theirs.wea") != nullptr);
    CHECK(parkan::readWear(*merged.payload(*merged.find(assets::leafOf(wear))))->materials.at(0) ==
          "MINE");
    CHECK(gathered(other).clashes.empty());
  }
  SECTION("and is told of each clash") {
    Members theirs = withEntry(wear);
    expected.objects.pop_back();
    theirs[kMission] = theirs["MISSIONS/Single.02/data.tma"] =
        parkan::writeMission(expected).value();
    handTo(other, theirs);
    const std::vector<std::string> clashes = gathered(other).clashes;
    REQUIRE(clashes.size() >= 3);
    CHECK_THAT(Json(clashes).dump(), ContainsSubstring("another " + wear) &&
                                         ContainsSubstring("another MISSIONS/Single.01/data.tma") &&
                                         ContainsSubstring("a mission in Single.02 already"));
  }
}

TEST_CASE_METHOD(MissionFixture, "A gap before a new mission is named") {
  call("scene.set", draft().header->id(), Json{{"folder", "Single.05"}});
  CHECK(gathered(*this).clashes ==
        std::vector<std::string>{
            "This game has no Single.04, so its menu will stop before Single.05."});
}

}  // namespace
}  // namespace hangar
