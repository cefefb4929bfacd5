#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/limits.hpp"
#include "editor/api/image_json.hpp"
#include "editor/assets/missing_files.hpp"
#include "editor_fixture.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Names = std::vector<std::string>;

constexpr const char* kHero = "bases.rlb:R_H_02.msh";
constexpr std::string_view kYard =
    R"({"name": "Yard", "nodes": [{"type": "Model", "asset": "bases.rlb:R_H_02.msh"}],
        "format": "hangar-scene"})";

struct DocumentsFixture : EditorFixture {
  MissingFiles missingFiles{editor};

  assets::DroppedFile textFile(const std::string& path, std::string_view contents) {
    const Bytes bytes = bytesOf(contents);
    return host.dropped.inMemory(path, Buffer(bytes.begin(), bytes.end()));
  }
  assets::DroppedFile archive(const std::string& name) {
    return host.dropped.file(corpusPath("calibration/install/" + name));
  }
  Json drop(const DroppedFiles::List& files) {
    Json list = Json::array();
    for (const auto& file : files) {
      list.push_back({{"path", file.path}, {"id", file.id}, {"size", file.size}});
    }
    return call("files.add", list);
  }
  Names missing() {
    host.settle(engine);
    const std::vector<Json> told = host.toldOf("missing");
    return told.empty() ? Names{} : told.back()["files"].get<Names>();
  }
  const Node& first() const { return *editor.scene().root().children().front(); }
};

}  // namespace

TEST_CASE_METHOD(DocumentsFixture, "A scene file is the edited scene, under its name") {
  add("edited");
  call("scene.rename", " ..Двор: 1/2? ");
  const std::string file = saveScene(editor.scene());
  REQUIRE(engine.game().play());
  add("played");
  editor.run("file.saveScene");
  CHECK(host.toldOf("download") == std::vector{Json{{"name", "Двор_ 1_2_.hangar.json"},
                                                    {"contents", bytesToJson(bytesOf(file))}}});
}

TEST_CASE_METHOD(DocumentsFixture, "Renaming the scene is a step of the edited scene") {
  const auto title = [&] { return host.toldOf("title").back()["text"]; };
  REQUIRE(engine.game().play());
  call("scene.rename", "Yard");
  CHECK(title() == "Yard");
  engine.game().stop();
  CHECK(editor.scene().name() == "Yard");
  editor.history().undo();
  CHECK(title() == "Untitled");
  CHECK(refusal("scene.rename", " ") == "a scene needs a name");
}

TEST_CASE_METHOD(DocumentsFixture, "A scene file in a drop is known by its contents") {
  std::string wide = "\xFF\xFE";
  for (const char letter : kYard) wide += {letter, '\0'};
  const std::string padded = "{" + std::string(2 * limits::kMebibyte, ' ') += kYard.substr(1);

  assets::DroppedFile scene;
  SECTION("under any name") { scene = textFile("notes.txt", kYard); }
  SECTION("under an archive's name") { scene = textFile("yard.rlb", kYard); }
  SECTION("in UTF-16") { scene = textFile("yard", wide); }
  SECTION("with its format at the far end") { scene = textFile("yard", padded); }

  const Json report = drop({textFile("package.json", "{}"), scene, archive("bases.rlb")});
  CHECK_THAT(report["summary"].get<std::string>(),
             StartsWith("opened " + scene.path + "; 2 files"));
  CHECK(report["problems"].empty());
  CHECK(editor.scene().name() == "Yard");
  CHECK_FALSE(first().as<Drawn>()->item()->absent);
  CHECK_FALSE(engine.library().find(scene.path));
}

TEST_CASE_METHOD(DocumentsFixture, "A wrong scene file is named, and the open scene stays") {
  add("kept");
  const auto problemOf = [&](const assets::DroppedFile& file) {
    const Json problem = drop({file})["problems"].at(0);
    return text("{}: {}", problem["ref"].get<std::string>(), problem["message"].get<std::string>());
  };
  CHECK_THAT(problemOf(textFile("a.txt", "{\"format\": \"hangar-scene\",\n  ]")),
             StartsWith("a.txt: line 2, column 3: "));
  CHECK_THAT(problemOf(textFile("b.json", "{}")), StartsWith("b.json: this is not a Hangar scene"));
  CHECK(problemOf(textFile("c.hangar.json", "")) == "c.hangar.json: there is no text in it");
  CHECK_THAT(problemOf({"d.json", 0, limits::kSceneTextBytes + 1}), ContainsSubstring("128 MiB"));
  for (const std::string top : {"// My yard\n", "```json\n"}) {
    CHECK_THAT(problemOf(textFile("e.json", top + std::string(kYard))),
               StartsWith("e.json: line 1"));
  }
  CHECK(outline() == "kept");
}

TEST_CASE_METHOD(DocumentsFixture,
                 "Several scene files all join the project, and the first opens") {
  const Json report = drop({textFile("b.json", kYard), textFile("a.json", kYard)});
  CHECK(report["summary"] == "opened a.json and added 1 more scene");
  const project::Project& project = *editor.project().project();
  REQUIRE(project.scenes.size() == 2);
  CHECK(project.open == project.scenes.front().id);
}

TEST_CASE("Without the archives, models are boxes of their size") {
  DocumentsFixture owner;
  owner.drop({owner.archive("bases.rlb")});
  owner.call("scene.add", "Model", Json{{"asset", kHero}, {"scale", {2, 1, 1}}});
  const Box real = boundsOf(owner.first());
  const std::string file = saveScene(owner.editor.scene());

  DocumentsFixture visitor;
  visitor.call("links.open", owner.call("link")[0]);
  const auto fitsWithin = [&](float tolerance) {
    const Box box = boundsOf(visitor.first());
    return near(box.min, real.min, tolerance) && near(box.max, real.max, tolerance);
  };
  REQUIRE(visitor.first().as<Drawn>()->item()->absent);
  CHECK(fitsWithin(0.011F));
  CHECK(saveScene(visitor.editor.scene()) == file);

  SECTION("in Play too") {
    REQUIRE(visitor.engine.game().play());
    CHECK(fitsWithin(0.011F));
  }
  SECTION("until a drop fills them in") {
    visitor.drop({visitor.archive("bases.rlb")});
    CHECK_FALSE(visitor.first().as<Drawn>()->item()->absent);
    CHECK(fitsWithin(0));
  }
  SECTION("and a size is saved for as long as its ref is used") {
    visitor.call("scene.clear");
    CHECK_FALSE(saveScene(visitor.editor.scene()).contains(kHero));
    visitor.editor.history().undo();
    CHECK(saveScene(visitor.editor.scene()) == file);
  }
}

TEST_CASE_METHOD(DocumentsFixture, "Sizes that make no sense go, and a newer type's stay") {
  call("scene.load", R"({"format": "hangar-scene", "nodes": [{"type": "Later", "asset": "a"}],
    "editor": {"bounds": {"a": [0, 0, 0, 1, 2, 3], "b": [1, 0, 0, 0, 0, 0],
                          "c": [0, 0, 0, 1e30, 1, 1], "d": "large"}}})");
  CHECK(Json::parse(saveScene(editor.scene()))["editor"]["bounds"].dump() ==
        R"({"a":[0,0,0,1,2,3]})");
}

TEST_CASE_METHOD(DocumentsFixture, "The list of files to drop follows the scene and the drops") {
  call("scene.add", "Model", Json{{"asset", "@demo/bases.rlb:walker.msh"}});
  CHECK(missing().empty());
  const NodeId crate = add("crate", 0, {{"texture", "ui/ui.lib:crate.tex"}});
  CHECK(missing() == Names{"ui/ui.lib"});
  call("scene.remove", crate);
  CHECK(missing().empty());

  call("scene.load", kYard);
  CHECK(missing() == Names{"bases.rlb", "Material.lib", "Textures.lib"});
  drop({archive("bases.rlb")});
  CHECK(missing() == Names{"Material.lib", "Textures.lib"});
  drop({archive("Material.lib"), archive("Textures.lib")});
  CHECK(missing().empty());
  CHECK(filesNeededBy(editor.scene()) == Names{"bases.rlb", "Material.lib", "Textures.lib"});
}

}  // namespace hangar
