#include <catch2/generators/catch_generators.hpp>

#include "editor/project/journal.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor_fixture.hpp"
#include "random_user.hpp"

namespace hangar {
namespace {

/// An editor, and what a page would have stored of it.
struct AutosaveFixture : EditorFixture {
  AutosaveFixture() { call("autosave.start"); }

  std::string snapshot() const { return host.toldOf("snapshot").back()["snapshot"]; }

  std::string journal() const {
    std::string lines;
    for (const auto& [topic, detail] : host.told) {
      if (topic == "snapshot") lines = detail["journal"];
      if (topic == "journal") lines += detail["record"].get<std::string>();
    }
    return lines;
  }

  std::vector<Json> records() const { return host.toldOf("journal"); }

  /// The whole file, with its `editor` key.
  std::string edited() { return saveScene(*engine.game().edited()); }

  std::string replayed(std::string_view lines, std::size_t recordsLost = 0) {
    const Result<Replayed> result = replayJournal(snapshot(), lines, engine.library());
    if (!result) FAIL(result.error().message());
    CHECK(result->recordsLost == recordsLost);
    return saveScene(*result->scene);
  }

  void checkReplay() {
    call("autosave.catchUp");
    REQUIRE(replayed(journal()) == edited());
  }

  void move(NodeId node, float x) { call("scene.set", node, Json{{"position", {x, 0, 0}}}); }
};

std::string corpusText(std::string_view path) {
  return std::string(charactersOf(readFile(corpusPath(path))));
}

}  // namespace

TEST_CASE_METHOD(AutosaveFixture, "Snapshot and journal replay random work to the same bytes") {
  const unsigned seed = GENERATE(1U, 1998U, 77'777U);
  RandomUser user(editor, seed);
  std::mt19937 random(seed);
  History& history = editor.history();
  for (int round = 0; round < 400; ++round) {
    switch (random() % 16) {
      case 0:
      case 1:
        history.goTo(history.position() - std::min<std::size_t>(history.position(), random() % 9));
        break;
      case 2:
      case 3:
        history.goTo(history.position() + random() % 9);
        break;
      case 4:
        editor.workspace().camera =
            EditorCamera::looking({static_cast<float>(random() % 999) / 7, 2, 3}, Vec3(0));
        break;
      case 5:
        if (random() % 6 == 0) call("autosave.compact");
        break;
      default:
        user.act();
    }
    if (round % 20 == 19) checkReplay();
  }
}

TEST_CASE_METHOD(AutosaveFixture, "A record is as small as its edit, however large the scene") {
  const NodeId crowd = add("crowd");
  const NodeId crate = add("crate");
  move(crate, 1);
  const std::size_t small = records().back()["record"].get<std::string>().size();
  for (int i = 0; i < 500; ++i) add("filler", crowd);

  move(crate, 2);
  CHECK(records().back()["record"].get<std::string>().size() == small);
  editor.selection().set({crowd});
  REQUIRE(moveSelection(editor, crate, 0));
  CHECK(records().back()["record"].get<std::string>().size() < 4 * small);
  CHECK(host.toldOf("snapshot").size() == 1);
  checkReplay();
}

TEST_CASE_METHOD(AutosaveFixture, "A gesture reaches the journal only when it is committed") {
  const NodeId crate = add("crate");
  const std::string before = saved();
  Transaction drag = editor.history().begin("Drag");
  REQUIRE(drag.set(crate, "position", Vec3(1, 0, 0)));
  REQUIRE(drag.place((*sceneNodeTypes().find("Group"))->create(), crate));
  REQUIRE(drag.setRenderConfig(RenderConfig::standard()));

  CHECK(call("autosave.compact") == false);
  call("autosave.catchUp");
  CHECK(replayed(journal()).starts_with(before));

  SECTION("committed") { drag.commit(); }
  SECTION("cancelled") {
    drag.cancel();
    move(crate, 5);
    CHECK_FALSE(journal().contains("Group"));
  }
  checkReplay();
}

TEST_CASE_METHOD(AutosaveFixture, "Looking around is recorded once, and is no edit") {
  editor.workspace().camera = EditorCamera::looking({1, 2, 3}, Vec3(0));
  checkReplay();
  call("autosave.catchUp");
  REQUIRE(records().size() == 1);
  CHECK(records().back()["edit"] == false);

  call("scene.rename", "Второй \"ангар\"");
  checkReplay();
  CHECK(records().back()["edit"] == true);
  CHECK(records().back()["name"] == editor.scene().name());
}

TEST_CASE_METHOD(AutosaveFixture, "The sizes of a scene's models are kept with it") {
  host.dropped.drop(engine.library(), host.dropped.folder(corpusPath("calibration/install")));
  const std::string ref = engine.library().list(assets::Kind::Model).front().ref;
  const auto held = engine.library().model(ref);
  host.dropped.pump();
  call("autosave.catchUp");
  call("scene.add", "Model", Json{{"asset", ref}});
  call("autosave.catchUp");

  EditorFixture withoutTheGame;
  withoutTheGame.call("autosave.open", snapshot(), journal());
  const Json file = Json::parse(saveScene(withoutTheGame.editor.scene()));
  CHECK(file["editor"]["bounds"].size() == 1);
  CHECK(file == Json::parse(edited()));
}

TEST_CASE_METHOD(AutosaveFixture, "Nothing of the copy that plays is stored") {
  const NodeId crate = add("crate");
  call("autosave.catchUp");
  const std::string before = edited();
  const std::size_t written = records().size();

  call("game.play");
  move(crate, 9);
  add("debris");
  editor.workspace().camera = EditorCamera::looking({1, 2, 3}, Vec3(0));
  call("autosave.catchUp");
  call("autosave.compact");
  CHECK(records().size() == written);
  CHECK(snapshot() == before);

  call("game.stop");
  CHECK(host.toldOf("snapshot").size() == 2);
  move(crate, 1);
  checkReplay();
}

TEST_CASE_METHOD(AutosaveFixture, "Opening a scene finishes the last journal and starts another") {
  const std::string file = edited();
  editor.workspace().camera = EditorCamera::looking({1, 2, 3}, Vec3(0));
  host.told.clear();
  call("scene.load", file);
  CHECK(records().size() == 1);
  REQUIRE(host.toldOf("snapshot").size() == 1);
  CHECK(host.toldOf("snapshot").back()["opened"] == true);
  add("crate");
  checkReplay();
}

TEST_CASE_METHOD(AutosaveFixture, "What this version does not know survives the journal") {
  call("scene.load", R"({"format": "hangar-scene", "weather": "rain", "editor": {"grid": 2},
    "nodes": [{"type": "Portal", "id": 4, "leadsTo": [1, {"a": null}]}]})");
  move(4, 3);
  call("scene.remove", 4);
  call("history.undo");
  checkReplay();
  CHECK(replayed(journal()).contains("leadsTo"));
}

TEST_CASE_METHOD(AutosaveFixture, "A damaged journal loses only its tail") {
  std::vector<std::string> files{edited()};
  std::vector<std::size_t> ends{journal().size()};
  for (const char* name : {"a", "b", "c"}) {
    add(name);
    files.push_back(edited());
    ends.push_back(journal().size());
  }
  const std::string whole = journal();
  const auto recordsWithin = [&](std::size_t length) {
    return static_cast<std::size_t>(std::ranges::upper_bound(ends, length) - ends.begin()) - 1;
  };

  SECTION("cut at any length") {
    for (std::size_t length = ends.front(); length <= whole.size(); ++length) {
      const std::size_t kept = recordsWithin(length);
      REQUIRE(replayed(whole.substr(0, length), length == ends[kept] ? 0 : 1) == files[kept]);
    }
  }
  SECTION("with any character changed") {
    for (std::size_t at = ends.front(); at < whole.size(); ++at) {
      if (whole[at] == '\n') continue;
      std::string damaged = whole;
      damaged[at] ^= 1;
      const std::size_t kept = recordsWithin(at);
      REQUIRE(replayed(damaged, 3 - kept) == files[kept]);
    }
  }
  SECTION("with a record missing") {
    CHECK(replayed(whole.substr(0, ends[1]) + whole.substr(ends[2]), 1) == files[1]);
  }
  SECTION("with a record that does not fit the scene, none of which is applied") {
    const std::string record = R"([{"name":"Other"},{"remove":1},{"remove":99}])";
    const auto last = static_cast<std::uint32_t>(std::stoul(whole.substr(ends[2], 8), nullptr, 16));
    CHECK(replayed(whole + text("{:08x} {}\n", checksumOf(record, last), record), 1) == files[3]);
  }
  SECTION("and says so") {
    call("autosave.open", snapshot(), whole.substr(0, whole.size() - 5));
    CHECK(outline() == "a b");
    CHECK(host.toldOf("notice").back()["text"] ==
          "the end of this scene's autosave was damaged: 1 change is lost, and the rest is back");
  }
}

TEST_CASE_METHOD(AutosaveFixture, "The journal of a newer release is refused") {
  add("crate");
  CHECK(refusal("autosave.open", snapshot(), "hangar-journal 2\n").contains("a newer Hangar"));
  CHECK(outline() == "crate");
}

TEST_CASE_METHOD(AutosaveFixture, "A version 1 journal opens, for good") {
  call("autosave.open", corpusText("journals/version_1.snapshot.json"),
       corpusText("journals/version_1.journal"));
  CHECK(host.toldOf("notice").empty());
  CHECK(editor.scene().name() == "Ангар 2");
  CHECK(outline() == "Shelf(Lamp Crate)");
  CHECK(spatial(1).local().position == Vec3(1.5F, -2, 0.1F));
  CHECK(call("displays.list") == Json::array({"Side"}));
  CHECK(editor.workspace().camera.viewpoint.eye == Vec3(3, -4, 5));
  CHECK(editor.workspace().camera.focusDistance == 7);
  CHECK(editor.scene().nextId() == 9);
}

TEST_CASE_METHOD(EditorFixture, "Nothing is handed over for storing until the page asks") {
  add("crate");
  call("autosave.catchUp");
  CHECK(call("autosave.compact") == false);
  CHECK(host.toldOf("snapshot").empty());
  CHECK(host.toldOf("journal").empty());
}

}  // namespace hangar
