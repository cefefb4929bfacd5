#include "editor/project/journal_replay.hpp"
#include "mission_fixture.hpp"

namespace hangar {

// The release `ac14daf` wrote these files, and exported the same mission as `data.tma`.
TEST_CASE_METHOD(MissionFixture, "A mission stored as version 1 exports as it did then") {
  const auto stored = [](const std::string& name) {
    return readFile(corpusPath("scenes/version-1-mission/" + name));
  };
  const auto words = [&](const std::string& name) {
    return std::string(charactersOf(stored(name)));
  };
  SECTION("from a link") {
    const std::string link = words("edited.link");
    call("links.open", link.substr(0, link.find('\n')));
  }
  SECTION("from a snapshot and its journal") {
    const Replayed replayed = replayJournal(words("snapshot.json"), words("edits.journal"),
                                            engine.nodeTypes(), engine.library())
                                  .value();
    REQUIRE(replayed.recordsLost == 0);
    call("scene.load", saveScene(*replayed.scene));
  }
  host.settle(engine);
  CHECK(exported() == stored("data.tma"));
  CHECK_FALSE(saved().contains("\"stances\""));
  CHECK_FALSE(saved().contains("\"objects\""));
  call("scene.load", call("scene.save"));
  CHECK(exported() == stored("data.tma"));

  // From now on its ids are given once.
  const std::uint32_t last = draft().mission.objects.back().id;
  run("edit.delete", object(draft().firstNewObject));
  CHECK(draft().mission.objects.back().id == last);
}

}  // namespace hangar
