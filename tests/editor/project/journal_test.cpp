#include "editor/project/journal.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "editor/editor_fixture.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor/random_user.hpp"

namespace hangar {
namespace {

/// An editor, and what would be stored of its scene.
struct AutosaveFixture : EditorFixture {
  OpenProject& open = editor.project();

  AutosaveFixture() { open.startJournal(); }

  const project::SceneRecord& record() const {
    return *open.project()->scene(open.project()->open);
  }
  std::string snapshot() const { return *record().snapshot; }
  std::string journal() const { return record().journal; }

  std::vector<std::string> records() const {
    std::vector<std::string> lines;
    for (const auto line : std::views::split(record().journal, '\n') | std::views::drop(1)) {
      if (!line.empty()) lines.emplace_back(std::string_view(line));
    }
    return lines;
  }

  /// The whole file, with its `editor` key.
  std::string edited() { return saveScene(*engine.game().edited()); }

  std::string replayed(std::string_view lines, std::size_t recordsLost = 0) {
    const Result<Replayed> result =
        replayJournal(snapshot(), lines, engine.nodeTypes(), engine.library());
    if (!result) FAIL(result.error().message());
    CHECK(result->recordsLost == recordsLost);
    return saveScene(*result->scene);
  }

  void checkReplay() {
    open.catchUp();
    REQUIRE(replayed(journal()) == edited());
  }

  void move(NodeId node, float x) { call("scene.set", node, Json{{"position", {x, 0, 0}}}); }
};

void openStored(Editor& editor, std::string snapshot, std::string journal) {
  const project::SceneRecord scene{
      .id = 1,
      .name = "Stored",
      .snapshot = std::make_shared<const std::string>(std::move(snapshot)),
      .journal = std::move(journal)};
  editor.project().open(
      std::make_shared<project::Project>(project::Project{.scenes = {scene}, .open = 1}));
}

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
        editor.view().camera() =
            EditorCamera::looking({static_cast<float>(random() % 999) / 7, 2, 3}, Vec3(0));
        break;
      case 5:
        if (random() % 6 == 0) open.compact();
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
  const std::size_t small = records().back().size();
  for (int i = 0; i < 500; ++i) add("filler", crowd);

  move(crate, 2);
  CHECK(records().back().size() == small);
  editor.selection().set({crowd});
  REQUIRE(moveSelection(editor.document(), crate, 0));
  CHECK(records().back().size() < 4 * small);
  CHECK_FALSE(snapshot().contains("crate"));
  checkReplay();
}

TEST_CASE_METHOD(AutosaveFixture, "A gesture reaches the journal only when it is committed") {
  const NodeId crate = add("crate");
  const std::string before = saved();
  Transaction drag = editor.history().begin("Drag");
  REQUIRE(drag.set(crate, "position", Vec3(1, 0, 0)));
  REQUIRE(drag.place((*sceneNodeTypes().find("Group"))->create(), crate));
  REQUIRE(drag.setRenderConfig(RenderConfig::standard()));

  CHECK_FALSE(open.compact());
  open.catchUp();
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
  editor.view().camera() = EditorCamera::looking({1, 2, 3}, Vec3(0));
  checkReplay();
  open.catchUp();
  REQUIRE(records().size() == 1);
  CHECK(open.project()->edits == 0);

  call("scene.rename", "Второй \"ангар\"");
  checkReplay();
  CHECK(open.project()->edits == 1);
  CHECK(record().name == editor.scene().name());
}

TEST_CASE_METHOD(AutosaveFixture, "The sizes of a scene's models are kept with it") {
  host.dropped.drop(engine.library(), host.dropped.folder(corpusPath("calibration/install")));
  const std::string ref = engine.library().list(assets::Kind::Model).front().ref;
  const auto held = engine.library().model(ref);
  host.dropped.pump();
  open.catchUp();
  call("scene.add", "Model", Json{{"asset", ref}});
  open.catchUp();

  EditorFixture withoutTheGame;
  openStored(withoutTheGame.editor, snapshot(), journal());
  const Json file = Json::parse(saveScene(withoutTheGame.editor.scene()));
  CHECK(file["editor"]["bounds"].size() == 1);
  CHECK(file == Json::parse(edited()));
}

TEST_CASE_METHOD(AutosaveFixture, "Nothing of the copy that plays is stored") {
  const NodeId crate = add("crate");
  open.catchUp();
  const std::string before = edited();
  const std::size_t written = records().size();

  call("game.play");
  move(crate, 9);
  add("debris");
  editor.view().camera() = EditorCamera::looking({1, 2, 3}, Vec3(0));
  open.catchUp();
  CHECK(records().size() == written);
  open.compact();
  CHECK(snapshot() == before);

  call("game.stop");
  move(crate, 1);
  checkReplay();
}

TEST_CASE_METHOD(AutosaveFixture, "Opening a scene finishes the last journal and starts another") {
  add("kept");
  editor.view().camera() = EditorCamera::looking({1, 2, 3}, Vec3(0));
  const std::string file = edited();
  call("scene.load", file);
  CHECK(*open.project()->scenes.front().snapshot == file);
  CHECK(records().empty());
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
    openStored(editor, snapshot(), whole.substr(0, whole.size() - 5));
    CHECK(outline() == "a b");
    CHECK(host.toldOf("notice").back()["text"] ==
          "the autosave of “Stored” is damaged, and is left as it is. This copy lacks 1 change");
  }
}

TEST_CASE_METHOD(AutosaveFixture, "The journal of a newer release is refused") {
  add("crate");
  openStored(editor, snapshot(), "hangar-journal 3\n");
  CHECK(host.toldOf("notice").back()["text"].get<std::string>().contains("a newer Hangar"));
  CHECK(open.project()->scenes.front().journal == "hangar-journal 3\n");
}

TEST_CASE_METHOD(AutosaveFixture, "A version 1 journal opens, for good") {
  openStored(editor, corpusText("journals/version_1.snapshot.json"),
             corpusText("journals/version_1.journal"));
  CHECK(host.toldOf("notice").empty());
  CHECK(editor.scene().name() == "Ангар 2");
  CHECK(outline() == "Shelf(Lamp Crate)");
  CHECK(spatial(1).local().position == Vec3(1.5F, -2, 0.1F));
  CHECK(call("displays.list") == Json::array({"Side"}));
  CHECK(editor.view().camera().viewpoint.eye == Vec3(3, -4, 5));
  CHECK(editor.view().camera().focusDistance == 7);
  CHECK(editor.scene().nextId() == 9);
}

TEST_CASE_METHOD(EditorFixture, "The store is not touched until the page asks") {
  add("crate");
  call("storage.catchUp");
  CHECK(host.toldOf("ask").empty());
}

}  // namespace hangar
