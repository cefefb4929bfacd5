#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "assets/uses.hpp"
#include "editor/assets/missing_files.hpp"
#include "project_fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

AskAboutClash answering(Clash choice, Names& asked) {
  return [choice, &asked](Names refs) {
    asked = std::move(refs);
    return Later<Clash>::from([choice](const auto& done) { done(choice); });
  };
}

struct FilesFixture : ProjectFixture {
  /// The own files that a placed model was made from.
  Names partsOf(const std::string& model) {
    Names refs;
    for (const std::string& key : library.usesOf(Names{model}).keys) {
      if (library.ownFiles().contains(key))
        refs.push_back(library.ownFiles().at(key).ref.substr(9));
    }
    return refs;
  }
};

}  // namespace

TEST_CASE_METHOD(FilesFixture, "A pack becomes own files in one step, and its FBX is named once") {
  const DropOutcome outcome = dropTexts({{"Kit/GLB/car.glb", glbOfWidth(2, "Textures/map.png")},
                                         {"Kit/GLB/Textures/map.png", pngHeader(4, 4)},
                                         {"Kit/GLB/car.glb.import", "[remap]"},
                                         {"Kit/GLB/._car.glb", "Mac"},
                                         {"Kit/UI/button.png", pngHeader(2, 2)},
                                         {"Kit/FBX/car.fbx", "a"},
                                         {"Kit/FBX/van.FBX", "b"},
                                         {"Kit/Data/License.txt", "CC0"}});
  CHECK(ownFiles() == Names{"Kit/GLB/car.glb", "Kit/GLB/Textures/map.png", "Kit/UI/button.png"});
  CHECK(library.mounts().empty());
  CHECK(outcome.summary == "3 files: 1 model, 2 textures; 1 problem");
  CHECK_THAT(outcome.problems.at(0).message(),
             ContainsSubstring("FBX") && ContainsSubstring("2 files"));
  CHECK(outcome.advice.empty());
  editor.history().undo();
  CHECK(ownFiles().empty());
}

TEST_CASE_METHOD(FilesFixture, "Music and pictures inside the game's folder are the game's") {
  DroppedFiles::List files = host.dropped.folder(corpusPath("calibration/install"), "Parkan/");
  for (const auto& file :
       filesOf({{"Parkan/shots/a.png", pngHeader(1, 1)}, {"mine.png", pngHeader(1, 1)}}))
    files.push_back(file);
  drop(files);
  CHECK(ownFiles() == Names{"mine.png"});
  CHECK(library.find("MUSIC/Track02.ogg"));
}

TEST_CASE_METHOD(FilesFixture,
                 "A damaged file fails alone, and other archives are to be unpacked") {
  const DropOutcome outcome =
      dropTexts({{"good.glb", glbOfWidth(1)}, {"bad.glb", "glTF"}, {"more.7z", "7z"}});
  REQUIRE(outcome.problems.size() == 2);
  CHECK_THAT(outcome.problems[0].message(),
             ContainsSubstring("more.7z") && ContainsSubstring("unpack"));
  CHECK(outcome.problems[1].ref == "@project/bad.glb");
  CHECK(widthOf(place("@project/good.glb")) == 1);
}

TEST_CASE_METHOD(FilesFixture, "A missing picture is named, and completes its model later") {
  const MissingFiles missing(editor);
  dropTexts({{"Other/tree.glb", glbOfWidth(1, "Textures/map.png")},
             {"Other/Textures/map.png", pngHeader(4, 4)}});
  const DropOutcome outcome = dropTexts({{"car.glb", glbOfWidth(2, "Textures/map.png")}});
  CHECK(outcome.problems.at(0).ref == "@project/Textures/map.png");
  place("@project/car.glb");
  host.settle(engine);
  CHECK(host.toldOf("missing").back()["files"] == Json::array({"Textures/map.png"}));

  const std::string path = GENERATE("MAP.png", "Textures/map.png", "Downloads/New/map.png");
  dropTexts({{path, pngHeader(8, 8)}});
  host.settle(engine);
  CHECK(host.toldOf("missing").back()["files"].empty());
  CHECK(std::ranges::contains(partsOf("@project/car.glb"), path));
}

TEST_CASE_METHOD(FilesFixture, "A different file of the same name is asked about") {
  dropTexts({{"model.glb", glbOfWidth(1)}});
  const NodeId node = place("@project/model.glb");
  REQUIRE(setImportSettings(editor, "@project/model.glb", {.scale = 10}));
  Names asked;

  SECTION("and the same one is not") {
    dropTexts({{"model.glb", glbOfWidth(1)}}, answering(Clash::Cancel, asked));
    CHECK(asked.empty());
  }
  SECTION("a newer one updates every instance and keeps its settings") {
    dropTexts({{"model.glb", glbOfWidth(2)}}, answering(Clash::Replace, asked));
    CHECK(asked == Names{"@project/model.glb"});
    CHECK(widthOf(node) == 20);
    editor.history().undo();
    CHECK(widthOf(node) == 10);
  }
  SECTION("also after it has been moved and renamed") {
    REQUIRE(renameFile(editor, "@project/model.glb", "cars/taxi"));
    dropTexts({{"model.glb", glbOfWidth(2)}}, answering(Clash::Replace, asked));
    CHECK(ownFiles() == Names{"cars/taxi.glb", "cars/taxi.glb.import"});
    CHECK(widthOf(node) == 20);
  }
  SECTION("both are kept") {
    dropTexts({{"model.glb", glbOfWidth(2)}}, answering(Clash::KeepBoth, asked));
    CHECK(widthOf(node) == 10);
    CHECK(widthOf(place("@project/model 2.glb")) == 2);
  }
  SECTION("or nothing changes") {
    const std::size_t steps = editor.history().steps().size();
    dropTexts({{"model.glb", glbOfWidth(2)}}, answering(Clash::Cancel, asked));
    CHECK(editor.history().steps().size() == steps);
  }
}

TEST_CASE_METHOD(FilesFixture, "Two kits with the same folders each keep their own picture") {
  Names asked;
  const std::string folder = GENERATE("Models/", "");
  for (const int kit : {1, 2}) {
    dropTexts({{text("{}thing{}.glb", folder, kit), glbOfWidth(1, "Textures/map.png")},
               {folder + "Textures/map.png", pngHeader(kit, kit)}},
              answering(Clash::KeepBoth, asked));
  }
  const std::string aside = folder.empty() ? "map 2/" : "Models 2/";
  place("@project/" + aside + "thing2.glb");
  CHECK(partsOf("@project/" + aside + "thing2.glb") ==
        Names{aside + "Textures/map.png", aside + "thing2.glb"});
  CHECK(textOf("@project/" + folder + "Textures/map.png") == pngHeader(1, 1));
}

TEST_CASE_METHOD(FilesFixture, "Two different files of one path in one drop are both kept") {
  dropTexts({{"model.glb", glbOfWidth(1)}, {"model.glb", glbOfWidth(2)}});
  CHECK(ownFiles() == Names{"model 2.glb", "model.glb"});
}

TEST_CASE_METHOD(FilesFixture, "Refs follow a rename, in every scene and in scripts") {
  dropTexts({{"Kit/car.glb", glbOfWidth(2, "map.png")}, {"Kit/map.png", pngHeader(4, 4)}});
  const NodeId first = place("@project/kit/CAR.glb");
  call("scene.rename", "Yard");
  editor.run("file.new");
  const NodeId second = place("@project/Kit/car.glb");
  const std::string source =
      "-- don't\nlocal a, b = '@project/Kit/car.glb', \"@project/Kit/\" .. n";
  const NodeId script = call("scene.add", "Script", Json{{"source", source}});
  const std::size_t before = editor.history().position();

  CHECK(renameFile(editor, "@project/Kit/car.glb", "Bob's") == "@project/Kit/Bob's.glb");
  CHECK(assetOf(second) == "@project/Kit/Bob's.glb");
  CHECK_THAT(call("scene.get", script)["source"].get<std::string>(),
             ContainsSubstring(R"('@project/Kit/Bob\'s.glb')"));
  CHECK(renameFile(editor, "@project/Kit/map.png", "Pictures/paint.png"));
  CHECK(renameFile(editor, "@project/Kit/", "Cars") == "@project/Cars/");
  CHECK(partsOf(assetOf(second)) == Names{"Cars/Bob's.glb", "Pictures/paint.png"});
  CHECK_THAT(call("scene.get", script)["source"].get<std::string>(),
             ContainsSubstring(R"('@project/Cars/Bob\'s.glb', "@project/Cars/" .. n)"));
  goTo("Yard");
  CHECK(assetOf(first) == "@project/Cars/Bob's.glb");
  CHECK(widthOf(first) == 2);
  CHECK(std::ranges::all_of(editor.console().lines(),
                            [](const auto& line) { return line.severity == Severity::Info; }));

  editor.history().goTo(before);
  CHECK(call("scene.get", script)["source"] == source);
  goTo("Yard");
  CHECK(assetOf(first) == "@project/kit/CAR.glb");
  CHECK(ownFiles() == Names{"Kit/car.glb", "Kit/map.png"});
}

TEST_CASE_METHOD(FilesFixture, "A name that is taken, empty or impossible is refused") {
  dropTexts({{"a.glb", glbOfWidth(1)}, {"b.glb", glbOfWidth(2)}, {"f/c.glb", glbOfWidth(3)}});
  for (const char* name : {"B", " ", "..", "a:b", "b.glb/x"}) {
    CAPTURE(name);
    CHECK_FALSE(renameFile(editor, "@project/a.glb", name));
  }
  CHECK(renameFile(editor, "@project/a.glb", "A") == "@project/A.glb");
  CHECK(ownFiles() == Names{"A.glb", "b.glb", "f/c.glb"});
}

TEST_CASE_METHOD(FilesFixture, "Files and folders are duplicated and deleted, with undo") {
  dropTexts({{"Kit/car.glb", glbOfWidth(2)}});
  REQUIRE(setImportSettings(editor, "@project/Kit/car.glb", {.scale = 3}));
  const NodeId copy = place(duplicateFile(editor, "@project/Kit/car.glb").value());
  CHECK(widthOf(copy) == 6);
  CHECK(library.ownFiles().at("@project/kit/car 2.glb").content ==
        library.ownFiles().at("@project/kit/car.glb").content);
  REQUIRE(deleteFile(editor, "@project/Kit/car.glb"));
  CHECK(ownFiles() == Names{"Kit/car 2.glb", "Kit/car 2.glb.import"});
  REQUIRE(deleteFile(editor, "@project/Kit/"));
  CHECK(ownFiles().empty());
  editor.history().undo();
  CHECK(widthOf(copy) == 6);
  CHECK_FALSE(setImportSettings(editor, assetOf(copy), {.scale = 0}));
}

}  // namespace hangar
