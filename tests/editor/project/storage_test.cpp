#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/api/image_json.hpp"
#include "editor/project/autosave.hpp"
#include "exchange/png.hpp"
#include "project_fixture.hpp"
#include "support/memory_store.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr const char* kTexture = "Textures.lib:ROCK.0";
constexpr std::uint64_t kAWhile = 10'000;

/// It starts as the page does. `requests` closes it in the middle of that.
struct Tab : ProjectFixture {
  MemoryStore store;
  Autosave autosave{editor, store, [this] {
                      return Later<std::string>::from([this](const auto& done) {
                        done("picture of " + editor.scene().name());
                      });
                    }};
  bool started = false;

  explicit Tab(Profile& profile, const std::string& had = {}, std::size_t requests = SIZE_MAX)
      : store(profile, host.dropped) {
    autosave.restore(had).then([this, had](bool) {
      autosave.reopen(had).then([this](bool) {
        autosave.start();
        started = true;
      });
    });
    store.pump(requests);
  }

  const project::Keeper::Status& status() { return autosave.keeper().status(); }
  std::string id() { return status().project; }

  template <class T>
  T await(Later<T> later) {
    std::optional<T> value;
    later.then([&](T given) { value.emplace(std::move(given)); });
    store.pump();
    return std::move(value.value());
  }

  Names recent() {
    Names titles;
    for (const auto& listed : await(autosave.list()).value()) titles.push_back(listed.entry.title);
    return titles;
  }

  void edit(const std::string& name) {
    add(name);
    store.pump();
  }
  void repaint(int side) {
    call("mods.replace", kTexture, bytesToJson(writePng(Image::blank({side, side}))));
    store.pump();
  }
  int textureSide() { return library.texture(kTexture)->value->size().x; }
};

/// Makes a tab, lets `work` have it, and closes it once all is stored. Gives its project's id.
std::string visit(Profile& profile, const std::function<void(Tab&)>& work) {
  Tab tab(profile);
  work(tab);
  tab.store.pump();
  CHECK_FALSE(tab.status().unsaved);
  return tab.id();
}

Json version1() {
  return Json::parse(charactersOf(readFile(corpusPath("storage/version-1.json"))));
}

/// As `shell/storage/version_1.js` reads it.
Profile profileOfVersion1() {
  Profile profile;
  const Json databases = version1()["databases"];
  for (const Json& entry : databases["hangar-scenes"]["entries"]) {
    Json scene = entry["value"];
    for (const Json& part : databases["hangar-scenes"]["parts"]) {
      if (part["key"][0] == entry["key"]) scene["parts"].push_back(part["value"]);
    }
    profile.oldWork["scenes"].push_back(scene);
  }
  for (const Json& record : databases["hangar-mods"]["mods"]) {
    Json mod = record["value"];
    if (!mod["bytes"].is_null())
      mod["bytes"] = Json::binary(mod["bytes"].get<std::vector<std::uint8_t>>());
    profile.oldWork["mods"].push_back(mod);
  }
  for (const Json& record : databases["hangar-files"]["files"]) {
    const Json& blob = record["value"]["blob"];
    const std::string words = blob.value("text", "");
    profile.oldFiles[record["value"]["path"]] =
        blob.contains("file") ? readFile(corpusPath(blob["file"].get<std::string>()))
                              : Buffer(bytesOf(words).begin(), bytesOf(words).end());
  }
  return profile;
}

void checkMigrated(Tab& tab) {
  REQUIRE(tab.scenes().size() == 3);
  CHECK(tab.recent() == Names{"My scenes"});
  for (const Json fixture = version1(); const Json& file : fixture["scenesAsSaved"]) {
    Json expected = Json::parse(file.get<std::string>());
    expected["version"] = 2;
    tab.goTo(expected["name"].get<std::string>());
    CHECK(Json::parse(saveScene(tab.editor.scene())) == expected);
  }
  CHECK(tab.textureSide() == 8);
  CHECK(tab.textOf("static.rlb:notes.txt") == "Привет");
  CHECK_FALSE(tab.library.find("sounds.lib:beep.wav"));
  CHECK(tab.textOf("notes.txt") == "a loose file");
  REQUIRE(tab.library.mounts().size() == 1);
  CHECK(tab.library.mounts()[0].role == assets::Mount::Role::Install);
  CHECK(tab.library.mounts()[0].files.size() == 18);
}

}  // namespace

TEST_CASE("A reload brings back scenes, own files, mods and the game, in silence") {
  Profile profile;
  Texts before;
  const std::string id = visit(profile, [&](Tab& tab) {
    tab.dropGame();
    tab.dropTexts({{"Kit/car.glb", glbOfWidth(2)}});
    tab.place("@project/Kit/car.glb");
    tab.repaint(8);
    tab.editor.run("file.new");
    tab.add("barrel");
    REQUIRE(renameFile(tab.editor, "@project/Kit/car.glb", "taxi"));
    tab.autosave.flush();
    before = tab.projectFile();
  });
  Tab tab(profile, id);
  CHECK(tab.projectFile() == before);
  CHECK(tab.textureSide() == 8);
  CHECK(tab.notices().empty());
  CHECK(tab.id() == id);
}

TEST_CASE("An edit writes only itself, and the journal is compacted when all is quiet") {
  Profile profile;
  Tab tab(profile);
  for (int count = 0; count < 300; ++count) tab.add("filler");
  tab.store.wait(kAWhile);
  CHECK(tab.project().scenes[0].journal == "hangar-journal 2\n");
  CHECK(profile.count("parts/") == 2);

  profile.bytesWritten = 0;
  tab.edit("one");
  CHECK(profile.bytesWritten < 500);
  CHECK(tab.await(tab.autosave.list())->at(0).picture == "picture of Untitled");
}

TEST_CASE("Edits are with the page before any earlier write has been answered") {
  Profile profile;
  std::string id;
  {
    Tab tab(profile);
    id = tab.id();
    tab.add("a");
    tab.add("b");
    CHECK(tab.status().unsaved);
    tab.store.pump(2);
  }
  CHECK(Tab(profile, id).outline() == "a b");
}

TEST_CASE("Two tabs repaint one texture, and one undoes") {
  Profile profile;
  visit(profile, [](Tab& tab) {
    tab.dropGame();
    tab.edit("shared");
  });
  std::string firstId;
  std::string secondId;
  {
    Tab first(profile);
    Tab second(profile);
    CHECK_THAT(second.notices(), ContainsSubstring("this is a copy"));
    first.repaint(8);
    second.repaint(8);
    second.editor.history().undo();
    second.store.wait(kAWhile);
    CHECK(second.recent() == Names{"Untitled (2)", "Untitled"});
    CHECK_FALSE(second.await(second.autosave.keeper().remove(first.id())));
    firstId = first.id();
    secondId = second.id();
  }
  CHECK(Tab(profile, firstId).textureSide() == 8);
  CHECK(Tab(profile, secondId).library.mods().empty());
}

TEST_CASE("Bytes are stored once, and collected when no project or undo step has them") {
  Profile profile;
  const std::string id = visit(profile, [&](Tab& tab) {
    tab.dropTexts({{"a.glb", glbOfWidth(1)}, {"b.glb", glbOfWidth(1)}, {"c.glb", glbOfWidth(2)}});
    tab.store.pump();
    CHECK(profile.count("content/") == 2);
    REQUIRE(deleteFile(tab.editor, "@project/c.glb"));
    tab.store.wait(kAWhile);
    Tab(profile).store.wait(kAWhile);
    tab.editor.history().undo();
    CHECK(tab.textOf("@project/c.glb") == glbOfWidth(2));
    tab.editor.history().redo();
  });
  Tab tab(profile, id);
  tab.store.wait(kAWhile);
  CHECK(profile.count("content/") == 1);
  tab.call("project.create");
  tab.store.pump();
  REQUIRE(tab.await(tab.autosave.keeper().remove(id)));
  CHECK(profile.files.empty());
  CHECK(profile.count("project/") == 1);
}

TEST_CASE("A repainted texture leaves no earlier version behind") {
  Profile profile;
  Tab tab(profile);
  tab.dropGame();
  for (const int side : {2, 4, 8, 16}) tab.repaint(side);
  tab.store.wait(kAWhile);
  CHECK(profile.count("content/") == 1);
  tab.editor.history().undo();
  tab.store.wait(kAWhile);
  CHECK(Tab(profile).textureSide() == 8);
}

TEST_CASE("A tab that closes while a newer file is stored has one version whole, and a word") {
  for (std::size_t requests = 0;; ++requests) {
    Profile profile;
    const std::string id =
        visit(profile, [](Tab& tab) { tab.dropTexts({{"a.glb", glbOfWidth(1)}}); });
    bool interrupted = false;
    {
      Tab tab(profile, id);
      tab.dropTexts({{"a.glb", glbOfWidth(2)}});
      interrupted = tab.store.pump(requests);
      CHECK(tab.status().unsaved == interrupted);
    }
    Tab tab(profile, id);
    tab.store.wait(kAWhile);
    CHECK(tab.textOf("@project/a.glb") == glbOfWidth(interrupted ? 1 : 2));
    if (!interrupted) break;
    if (requests > 0) CHECK_THAT(tab.notices(), ContainsSubstring("1 file had not been stored"));
  }
}

TEST_CASE("A full quota is told, loses nothing, and is tried again") {
  Profile profile;
  Tab tab(profile);
  tab.edit("a");
  profile.full = true;
  tab.add("b");
  tab.dropTexts({{"a.glb", glbOfWidth(1)}});
  tab.editor.project().compact();
  tab.edit("c");
  CHECK(tab.status().error.value().fault == Fault::OverLimit);
  CHECK(tab.status().unsaved);
  CHECK(Tab(profile, tab.id()).outline() == "a");

  SECTION("in the same project") {}
  SECTION("after it was left") { tab.call("project.create"); }
  profile.full = false;
  tab.store.wait(kAWhile);
  CHECK_FALSE(tab.status().error);
  CHECK_FALSE(tab.status().unsaved);
  Tab other(profile);
  CHECK(other.outline() == "a b c");
  CHECK(other.textOf("@project/a.glb") == glbOfWidth(1));
}

TEST_CASE("Files that do not fit hold up no edit") {
  Profile profile;
  Tab tab(profile);
  profile.filesFull = true;
  tab.dropTexts({{"a.glb", glbOfWidth(1)}});
  tab.edit("a");
  CHECK(tab.status().unsaved);
  CHECK(tab.status().error);
  CHECK(Tab(profile).outline() == "a");
}

TEST_CASE("A project is stored afresh after the site's data is cleared") {
  Profile profile;
  Tab tab(profile);
  tab.edit("a");
  tab.editor.run("file.new");
  tab.store.pump();
  profile.texts.clear();
  tab.edit("b");
  CHECK(Tab(profile).projectFile().size() == 3);
  CHECK(Tab(profile).outline().ends_with("b"));
}

TEST_CASE("A journal with a bad record is kept, and a copy opens") {
  Profile profile;
  const std::string id = visit(profile, [](Tab& tab) {
    for (const char* name : {"first", "second", "third"}) tab.edit(name);
  });
  std::string& journal = profile.texts.at(project::keys::piece(id, 1, 1));
  journal[journal.find("second")] = 'S';
  const std::string damaged = journal;

  Tab tab(profile, id);
  CHECK(tab.scenes() == Names{"Untitled", "Untitled (recovered)*"});
  CHECK(tab.outline() == "first");
  CHECK_THAT(tab.notices(), ContainsSubstring("This copy lacks 2 changes"));
  tab.edit("more");
  tab.store.wait(kAWhile);
  CHECK(profile.texts.at(project::keys::piece(id, 1, 1)) == damaged);
  CHECK(tab.projectFile().at(1).second == damaged);
}

TEST_CASE("A draft survives a reload, is not listed, and goes when it is left or old") {
  Profile profile;
  const std::string id = visit(profile, [](Tab& tab) {
    tab.call("scene.load", R"({"format": "hangar-scene", "name": "Looked at"})");
  });
  SECTION("left") {
    Tab tab(profile, id);
    CHECK(tab.scenes() == Names{"Looked at*"});
    CHECK(tab.recent().empty());
    tab.call("project.create");
    tab.store.pump();
  }
  SECTION("old") {
    CHECK(Tab(profile).scenes() == Names{"Untitled*"});
    CHECK(profile.texts.contains("project/" + id));
    profile.now += std::uint64_t{31} * 24 * 3'600'000;
    const Tab later(profile);
  }
  CHECK_FALSE(profile.texts.contains("project/" + id));
}

TEST_CASE("A mount that is removed or replaced goes from the store at once") {
  Profile profile;
  visit(profile, [&](Tab& tab) {
    tab.dropGame("calibration/install");
    tab.store.pump();
    tab.dropGame();
    tab.dropTexts({{"notes.txt", "one"}});
    tab.store.pump();
    tab.library.unmount(tab.library.mounts().back().id);
  });
  CHECK(profile.files.size() == 17);
  Tab tab(profile);
  CHECK(tab.library.mounts().size() == 1);
  CHECK_FALSE(tab.library.find("bases.rlb"));
  CHECK(tab.host.dropped.check(tab.library).problems.empty());
}

TEST_CASE("A reload while the game is being stored never brings back a part in silence") {
  Texts game{{"Game/iron_3d.exe", "MZ"}};
  for (int number = 0; number < 250; ++number) game.emplace_back(text("Game/{}.txt", number), "a");
  int partial = 0;
  for (std::size_t requests = 1; requests < 8; ++requests) {
    Profile profile;
    {
      Tab tab(profile);
      tab.dropTexts(game);
      CHECK(tab.status().filesToGo == 250);
      tab.store.pump(requests);
    }
    Tab tab(profile);
    const std::size_t files = tab.library.list().size();
    CHECK(tab.notices().contains("did not get stored; drop it again") == (files < 250));
    partial += files > 0 && files < 250;
  }
  CHECK(partial == 2);
}

TEST_CASE("A file that changed on disk before it was copied is named") {
  Profile profile;
  Tab tab(profile);
  const std::string path = GENERATE("a.glb", "a.txt");
  const DroppedFiles::List files = tab.filesOf({{path, glbOfWidth(1)}});
  tab.store.changedOnDisk.insert(files[0].id);
  tab.drop(files);
  tab.store.wait(kAWhile);
  CHECK_THAT(tab.notices(), ContainsSubstring(path + ": it has changed"));
  CHECK_FALSE(tab.status().busy);
}

TEST_CASE("What the first release stored migrates whole, into one project") {
  Profile profile = profileOfVersion1();
  const bool sameTab = GENERATE(false, true);
  {
    Tab tab(profile, sameTab ? version1()["sessionStorage"]["hangar.entry"] : "");
    CHECK(tab.editor.scene().name() == (sameTab ? "Only looked at" : "Двор"));
    checkMigrated(tab);
    CHECK(tab.notices().empty());
  }
  CHECK(profile.oldWork.empty());
  CHECK(profile.oldFiles.empty());
  Tab again(profile);
  checkMigrated(again);
}

TEST_CASE("A migration that is interrupted after any request loses nothing") {
  for (std::size_t requests = 1;; ++requests) {
    CAPTURE(requests);
    Profile profile = profileOfVersion1();
    const bool interrupted = Tab(profile, "", requests).store.pump(0);
    Tab tab(profile);
    checkMigrated(tab);
    CHECK(tab.notices().empty());
    if (!interrupted) break;
  }
}

TEST_CASE("With no room to migrate, the work opens and the old copy stays") {
  Profile profile = profileOfVersion1();
  (GENERATE(false, true) ? profile.full : profile.filesFull) = true;
  Tab tab(profile);
  checkMigrated(tab);
  CHECK(tab.status().error);
  CHECK_FALSE(profile.oldWork.empty());
  CHECK_FALSE(profile.oldFiles.empty());

  profile.full = profile.filesFull = false;
  tab.autosave.flush();
  tab.store.wait(kAWhile);
  CHECK(profile.oldWork.empty());
  CHECK(profile.oldFiles.empty());
}

}  // namespace hangar
