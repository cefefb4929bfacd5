#include <random>

#include <catch2/generators/catch_generators.hpp>

#include "core/limits.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor/random_user.hpp"
#include "project_fixture.hpp"

namespace hangar {

TEST_CASE_METHOD(ProjectFixture, "Scenes are added, renamed, duplicated and deleted, with undo") {
  add("crate");
  call("scene.rename", "Yard");
  const std::string yard = saved();
  editor.run("file.new");
  add("barrel");
  REQUIRE(duplicateScene(editor, idOf("Yard")));
  REQUIRE(renameScene(editor, idOf("Yard 2"), " Dock "));
  CHECK(scenes() == Names{"Yard", "Dock", "Untitled*"});
  REQUIRE(deleteScene(editor, idOf("Untitled")));
  CHECK(scenes() == Names{"Yard*", "Dock"});
  goTo("Dock");
  CHECK(outline() == "crate");
  CHECK(editor.scene().name() == "Dock");

  editor.history().undo();
  CHECK(scenes() == Names{"Yard", "Dock", "Untitled*"});
  CHECK(outline().ends_with("barrel"));
  editor.history().goTo(2);
  CHECK(scenes() == Names{"Yard*"});
  CHECK(saved() == yard);
  editor.history().goTo(editor.history().steps().size());
  CHECK(scenes() == Names{"Yard*", "Dock"});
  CHECK(notices().empty());
}

TEST_CASE_METHOD(ProjectFixture, "Undo goes to the scene that a step was made in") {
  const NodeId crate = add("crate");
  call("scene.rename", "Yard");
  editor.run("file.new");
  goTo("Yard");
  call("scene.remove", crate);
  goTo("Untitled");
  editor.history().undo();
  CHECK(scenes() == Names{"Yard*", "Untitled"});
  CHECK(outline() == "crate");
}

TEST_CASE_METHOD(ProjectFixture, "The last scene gives way to a new one, and comes back") {
  add("crate");
  call("scene.rename", "Yard");
  REQUIRE(deleteScene(editor, idOf("Yard")));
  CHECK(scenes() == Names{"Untitled*"});
  editor.history().undo();
  CHECK(scenes() == Names{"Yard*"});
  CHECK(outline() == "crate");
  editor.history().redo();
  CHECK(scenes() == Names{"Untitled*"});
}

TEST_CASE_METHOD(ProjectFixture, "A scene that was only looked at gives way to the next") {
  const auto load = [&](const char* name) {
    call("scene.load", text(R"({{"format": "hangar-scene", "name": "{}"}})", name));
  };
  load("One");
  load("Two");
  CHECK(scenes() == Names{"Two*"});
  add("crate");
  load("Three");
  CHECK(scenes() == Names{"Two", "Three*"});
  CHECK_FALSE(editor.history().canUndo());
}

TEST_CASE_METHOD(ProjectFixture, "Random work across scenes is undone and redone exactly") {
  const unsigned seed = GENERATE(1U, 2U, 3U);
  std::mt19937 random(seed);
  RandomUser user(editor, seed);
  editor.project().startJournal();
  dropTexts({{"kit/a.glb", glbOfWidth(1)}});
  place("@project/kit/a.glb");

  // Each scene as its snapshot and journal give it, which is what the store would have.
  const auto everything = [&] {
    Names all = ownFiles();
    for (const project::SceneRecord& record : project().scenes) {
      const Replayed replayed =
          replayJournal(*record.snapshot, record.journal, engine.nodeTypes(), library).value();
      REQUIRE(replayed.recordsLost == 0);
      const std::string file = saveScene(*replayed.scene);
      all.push_back(file.substr(0, file.find("\n  \"editor\"")));
      if (record.id == project().open) REQUIRE(all.back() == saved());
    }
    return all;
  };
  const auto anyScene = [&] { return project().scenes[random() % project().scenes.size()].id; };
  History& history = editor.history();
  const std::size_t start = history.position();
  std::vector<Names> states{everything()};
  for (int round = 0; round < 70; ++round) {
    switch (random() % 12) {
      case 0:
        editor.run("file.new");
        break;
      case 1:
        REQUIRE(duplicateScene(editor, anyScene()));
        break;
      case 2:
        REQUIRE(deleteScene(editor, anyScene()));
        break;
      case 3:
        REQUIRE(renameScene(editor, anyScene(), text("Scene {}", round)));
        break;
      case 4:
        REQUIRE(renameFile(editor, library.ownFiles().begin()->second.ref, text("m{}", round)));
        break;
      case 5:
        place(library.ownFiles().begin()->second.ref);
        break;
      case 6:
      case 7:
        REQUIRE(editor.project().goTo(anyScene()));
        break;
      default:
        user.act();
    }
    states.resize(history.position() - start + 1);
    states.back() = everything();
  }
  for (int round = 0; round < 25; ++round) {
    const std::size_t wanted = random() % states.size();
    if (states[wanted].empty()) continue;
    REQUIRE(editor.project().goTo(anyScene()));
    history.goTo(start + wanted);
    CAPTURE(seed, round, wanted);
    REQUIRE(everything() == states[wanted]);
  }
}

TEST_CASE_METHOD(ProjectFixture, "History forgets its oldest steps, past its budget") {
  dropGame();
  const auto megabytes = [](std::size_t count) {
    return std::make_shared<const Buffer>(count * limits::kMebibyte);
  };
  assets::Mod mod = library.blankMod("Textures.lib:ROCK.0").value();
  std::vector<std::weak_ptr<const Buffer>> made;
  for (int round = 0; round < 40; ++round) {
    made.push_back(mod.bytes = megabytes(16));
    Transaction edit = editor.history().begin("Replace");
    REQUIRE(edit.setMod(mod.ref, mod));
    edit.commit();
  }
  const auto alive = std::ranges::count_if(made, [](const auto& each) { return !each.expired(); });
  CHECK(alive * 16 * limits::kMebibyte <= limits::kHistoryBytes + 16 * limits::kMebibyte);
  CHECK(editor.history().hasForgotten());
  REQUIRE(editor.history().steps().size() >= 12);
  editor.history().goTo(editor.history().position() - 12);
  CHECK(library.mods().begin()->second.bytes == made[27].lock());
}

}  // namespace hangar
