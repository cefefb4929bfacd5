#include <random>

#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/limits.hpp"
#include "editor/api/image_json.hpp"
#include "exchange/png.hpp"
#include "project_fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr const char* kTexture = "Textures.lib:ROCK.0";

/// Bytes that do not deflate.
std::string noise(std::size_t size, unsigned seed) {
  std::mt19937 random(seed);
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

struct Author : ProjectFixture {
  NodeId car = 0;

  Author() {
    dropGame();
    dropTexts({{"Kit/car.glb", glbOfWidth(2, "map.png")},
               {"Kit/map.png", pngHeader(4, 4)},
               {"Kit/unused.glb", glbOfWidth(5)}});
    REQUIRE(setImportSettings(editor, "@project/Kit/car.glb", {.scale = 3}));
    REQUIRE(renameFile(editor, "@project/Kit/map.png", "paint"));
    call("mods.replace", kTexture, bytesToJson(writePng(Image::blank({8, 8}))));
    call("mods.remove", "sounds.lib:beep.wav");
    car = place("@project/Kit/car.glb");
    place("static.rlb:rock.msh");
    call("scene.rename", "Двор");
  }
};

}  // namespace

TEST_CASE_METHOD(Author, "A link carries the own files and mods that its scene uses, and no more") {
  const Json link = call("link");
  CHECK(link[1].empty());
  ProjectFixture visitor;
  visitor.dropTexts({{"theirs.glb", glbOfWidth(1)}});
  visitor.place("@project/theirs.glb");
  visitor.call("links.open", link[0]);

  CHECK(visitor.saved() == saved());
  CHECK(visitor.scenes() == Names{"Двор*"});
  CHECK(visitor.ownFiles() == Names{"Kit/car.glb", "Kit/car.glb.import", "Kit/paint.png"});
  CHECK(visitor.widthOf(car) == 6);
  CHECK(visitor.call("mods.list") == Json::array({kTexture}));
  visitor.dropGame();
  CHECK(visitor.textOf(kTexture) == textOf(kTexture));
  CHECK(std::ranges::none_of(visitor.editor.console().lines(),
                             [](const auto& line) { return line.ref.starts_with("@project"); }));
}

TEST_CASE_METHOD(Author, "A link carries what a script names") {
  call("scene.add", "Script", Json{{"source", "local asset = '@project/Kit/unused.glb'"}});
  ProjectFixture visitor;
  visitor.call("links.open", call("link")[0]);
  CHECK(visitor.library.find("@project/Kit/unused.glb"));
}

TEST_CASE_METHOD(ProjectFixture, "A link stays within 1 MiB, and names what it leaves out") {
  const Texts pictures{{"a.png", noise(300'000, 1)},
                       {"b.png", noise(470'000, 2)},
                       {"c.png", noise(480'000, 3)},
                       {"d.png", std::string(limits::kLinkBytes + 1, 'a')}};
  dropTexts(pictures);
  for (const auto& [path, bytes] : pictures) add(path, 0, {{"texture", "@project/" + path}});
  const Json link = call("link");
  CHECK(link[0].get<std::string>().size() <= limits::kLinkCharacters - 1000);
  CHECK(link[1] == Json::array({"@project/c.png", "@project/d.png"}));
  ProjectFixture visitor;
  visitor.call("links.open", link[0]);
  CHECK((visitor.textOf("@project/b.png") == pictures[1].second));
}

TEST_CASE_METHOD(Author,
                 "The project file opens as the same project, with none of the game's data") {
  editor.run("file.new");
  REQUIRE(renameProject(editor, "Street"));
  goTo("Двор");
  const Texts members = projectFile();
  Names paths;
  for (const auto& [path, bytes] : members) paths.push_back(path.substr(13));
  CHECK(paths == Names{"scenes/Двор.hangar.json", "scenes/Untitled.hangar.json",
                       "files/Kit/car.glb", "files/Kit/car.glb.import", "files/Kit/paint.png",
                       "files/Kit/unused.glb", "mods/Textures.lib_ROCK.0", "hangar-project.json"});

  ProjectFixture friends;
  const DropOutcome outcome = friends.dropTexts(members);
  CHECK(outcome.summary == "opened the project Street");
  CHECK(outcome.problems.empty());
  CHECK(friends.widthOf(car) == 6);
  CHECK(friends.projectFile() == members);
  friends.dropGame();
  CHECK(friends.textOf(kTexture) == textOf(kTexture));
  CHECK_FALSE(friends.library.find("sounds.lib:beep.wav"));
}

TEST_CASE_METHOD(Author, "What is wrong with a project file is named") {
  Texts members = projectFile();
  ProjectFixture friends;
  friends.add("theirs");
  SECTION("a lost member costs only itself, and an added one is taken") {
    std::erase_if(members, [](const auto& member) { return member.first.ends_with("unused.glb"); });
    members.emplace_back("Saved.hangar/files/new.png", pngHeader(1, 1));
    CHECK(friends.dropTexts(members).problems.at(0).ref == "files/Kit/unused.glb");
    CHECK(friends.widthOf(car) == 6);
    CHECK(friends.library.find("@project/new.png"));
  }
  SECTION("one from a newer Hangar leaves the open project alone") {
    members.back().second = R"({"format": "hangar-project", "version": 2})";
    CHECK_THAT(friends.dropTexts(members).problems.at(0).message(),
               ContainsSubstring("hangar-project.json") && ContainsSubstring("newer Hangar"));
    CHECK(friends.outline() == "theirs");
  }
  SECTION("a scene that cannot be read stays in the project") {
    members.front().second = "{";
    friends.dropTexts(members);
    CHECK_THAT(friends.notices(), ContainsSubstring("“Двор” could not be opened"));
    CHECK(friends.projectFile().front() == members.front());
  }
}

TEST_CASE_METHOD(ProjectFixture,
                 "The version 2 link and the version 1 project file open, for good") {
  dropGame();
  SECTION("the link") {
    call("links.open", charactersOf(readFile(corpusPath("projects/version-2.link"))));
  }
  SECTION("the project file") {
    CHECK(drop(host.dropped.folder(corpusPath("projects/version-1"), "a/")).problems.empty());
    CHECK(scenes() == Names{"Двор*", "Untitled"});
    CHECK_FALSE(library.find("sounds.lib:beep.wav"));
  }
  CHECK(widthOf(1) == 6);
  CHECK(library.ownFiles().at("@project/kit/paint.png").formerRefs ==
        Names{"@project/Kit/map.png"});
  CHECK(library.texture(kTexture)->value->size() == Size(8, 8));
}

}  // namespace hangar
