#include "scene/file/scene_file.hpp"

#include <bit>
#include <random>
#include <set>

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/limits.hpp"
#include "scene/file/value_json.hpp"
#include "scene/fixture.hpp"
#include "scene/nodes/unknown.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

struct FileFixture : SceneFixture {
  const NodeRegistry types{
      &Spatial::nodeType(), &Model::nodeType(), &Primitive::nodeType(),
      &Camera::nodeType(),  &Light::nodeType(), &Environment::nodeType(),
      &Text::nodeType(),    &Font::nodeType(),  &WindowCoordinates::nodeType()};
  const std::string versionOne{charactersOf(readFile(corpusPath("scenes/version-1.json")))};
  Json editor;

  std::unique_ptr<Scene> load(std::string_view file) {
    auto loaded = readScene(file, types, library, editor);
    if (!loaded) FAIL(loaded.error().message());
    return std::move(*loaded);
  }
  std::string resaved(std::string_view file) {
    const auto loaded = load(file);
    return writeScene(*loaded, editor);
  }
  Error refusal(std::string_view file) {
    const auto loaded = readScene(file, types, library, editor);
    REQUIRE_FALSE(loaded.has_value());
    return loaded.error();
  }
};

std::string fileWith(std::string_view members) {
  return text(R"({{"format": "hangar-scene", "version": 1, {}}})", members);
}

std::string fileOf(std::string_view nodes) { return fileWith(text(R"("nodes": [{}])", nodes)); }

std::string repeated(std::string_view part, std::size_t count) {
  std::string whole;
  for (std::size_t i = 0; i < count; ++i) whole += part;
  return whole;
}

std::string chain(std::size_t depth, std::string_view innermost = R"({"type": "Group"})") {
  return fileOf(repeated(R"({"type": "Group", "children": [)", depth - 1) + std::string(innermost) +
                repeated("]}", depth - 1));
}

std::string utf16(std::string_view utf8, bool bigEndian) {
  std::string bytes;
  while (!utf8.empty()) {
    const char32_t unit = takeCodePoint(utf8);
    bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

std::string asVersionTwo(std::string file) {
  return file.replace(file.find("\"version\": 1"), 12, "\"version\": 2");
}

TEST_CASE_METHOD(FileFixture,
                 "The version 1 file loads, and saves as the same bytes but for its version") {
  const auto loaded = load(versionOne);
  CHECK(loaded->name() == "Ангар \"One\"");
  CHECK(loaded->nodeCount() == 9);
  CHECK(loaded->nextId() == 12);
  CHECK(loaded->node(3)->as<Model>()->frame() == 1.25F);
  CHECK(loaded->node(7)->parent() == loaded->node(1));
  CHECK(near(loaded->node(1)->as<Spatial>()->worldRotation() * kRight, kForward));
  CHECK(loaded->renderConfig().targets.at(0).size == Size(256, 128));
  CHECK(loaded->renderConfig().viewports.at(0).layers == 9);
  CHECK(editor["note"] == true);
  CHECK(writeScene(*loaded, editor) == asVersionTwo(versionOne));
  CHECK(writeScene(*loaded->copy(loaded->name()), editor) == asVersionTwo(versionOne));
}

TEST_CASE_METHOD(FileFixture, "A file saved by hand or by another tool loads the same") {
  std::string windows;
  for (const char byte : versionOne) windows += byte == '\n' ? "\r\n" : std::string(1, byte);
  const std::string clean = resaved(versionOne);

  CHECK(resaved("\xEF\xBB\xBF" + windows) == clean);
  CHECK(resaved(utf16("\uFEFF" + windows, false)) == clean);
  CHECK(resaved(utf16("\uFEFF" + versionOne, true)) == clean);
  // On one line, with the keys sorted and Cyrillic escaped.
  CHECK(resaved(nlohmann::json::parse(versionOne).dump(-1, ' ', true)) == clean);

  CHECK(resaved(fileOf(R"({"type": "Primitive", "id": 2.0, "layer": 2.0, "scale": [1.0, 2e0, -0],
                           "colour": [1, 0, 0, 1], "visible": true, "children": []})")) ==
        resaved(fileOf(R"({"type": "Primitive", "id": 2, "layer": 2, "scale": [1, 2, -0.0],
                           "colour": [1, 0, 0]})")));
}

TEST_CASE_METHOD(FileFixture,
                 "Text that is not Unicode is refused with its place, and not guessed at") {
  const std::string file = "{\"format\": \"hangar-scene\",\n \"name\": \"Ангар\xFF\"}";
  CHECK_THAT(refusal(file).message(),
             ContainsSubstring("line 2, column 16") && ContainsSubstring("UTF-8"));
  const Buffer codePage = encodeWindows1251(versionOne).value();
  CHECK_THAT(refusal(charactersOf(codePage)).message(), ContainsSubstring("UTF-8"));
}

TEST_CASE_METHOD(FileFixture, "All keys but the format are optional") {
  const auto loaded = load(R"({"format": "hangar-scene"})");
  CHECK(loaded->name() == "Untitled");
  CHECK(loaded->nodeCount() == 0);
  CHECK(loaded->renderConfig() == RenderConfig::standard());
  CHECK(editor.is_object());
  CHECK(load(resaved(fileWith(R"("render": {})")))->renderConfig() == RenderConfig{});
}

TEST_CASE("Every float comes back bit for bit") {
  std::vector<float> numbers{0,
                             -0.0F,
                             7.038531e-26F,
                             16777216,
                             1e15F,
                             std::numeric_limits<float>::max(),
                             std::numeric_limits<float>::denorm_min()};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  while (numbers.size() < 5000) {
    const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
    if (std::isfinite(number)) numbers.push_back(number);
  }
  std::vector<float> read(numbers.size());
  REQUIRE(numbersFromJson(parseJson(layOutJson(numbersToJson(numbers))).value(), read, "numbers"));
  CHECK(std::ranges::equal(std::as_bytes(std::span(read)), std::as_bytes(std::span(numbers))));
  CHECK(layOutJson(toJson(Vec3(0.1F, 1.0F / 3, 3e20F))) == "[0.1, 0.33333334, 3e+20]\n");
}

TEST_CASE_METHOD(FileFixture, "Any name can be saved and loaded") {
  const std::string controls("a\0\x1A\r\n\t\"\\ \xF0\x9F\x9A\x80", 13);
  put<Spatial>(root, controls);
  put<Spatial>(root, "Я\xFF\xED\xA0\x80");
  const auto loaded = load(writeScene(scene, {}));
  CHECK(loaded->node(1)->name() == controls);
  CHECK(loaded->node(2)->name() == "Я\uFFFD\uFFFD");
}

TEST_CASE_METHOD(FileFixture, "What a later version wrote survives") {
  const std::string file = R"({"format": "hangar-scene", "version": 2, "name": "Later",
    "nodes": [
      {"type": "Drone", "id": 1, "position": [1, 0, 0], "scale": "huge", "visible": true,
       "route": {"stops": [[0.1, 1e300], null], "seed": 18446744073709551615},
       "children": [{"type": "Primitive", "id": 2, "position": [0, 2, 0], "foreign": 3}]}],
    "render": {"viewports": [{"name": "A", "display": "B", "hdr": true}], "bloom": 2},
    "weather": ["rain"], "editor": {"nextId": 3, "grid": 8}})";
  const auto meaning = [](std::string_view json) { return nlohmann::json::parse(json); };
  const auto loaded = load(file);
  const std::string saved = writeScene(*loaded, {});

  SECTION("saving") {
    CHECK(meaning(saved) == meaning(file));
    CHECK(resaved(saved) == saved);
  }
  SECTION("copying the scene") { CHECK(writeScene(*loaded->copy("Later"), {}) == saved); }
  SECTION("the clipboard") {
    const std::string clipboard = writeClipping({{clone(*loaded->node(1))}});
    CHECK_THAT(clipboard, ContainsSubstring("18446744073709551615") && ContainsSubstring("Drone"));
    CHECK(writeClipping(readClipping(clipboard, types).value()) == clipboard);
  }
  SECTION("and a node of an unknown type works as a group") {
    CHECK(loaded->node(1)->as<Unknown>()->typeName() == "Drone");
    CHECK(near(Vec3(loaded->node(2)->as<Spatial>()->world()[3]), {1, 2, 0}));
    change(*loaded->node(1), {{"visible", false}});
    CHECK_FALSE(load(writeScene(*loaded, {}))->node(2)->as<Spatial>()->shown());
  }
}

TEST_CASE_METHOD(FileFixture, "Pasted nodes may come from a whole scene") {
  const Clipping clipping = readClipping(versionOne, types).value();
  REQUIRE(clipping.nodes.size() == 6);
  CHECK(clipping.source.empty());
  CHECK(clipping.nodes[0]->parent() == nullptr);
  CHECK(clipping.nodes[0]->find("Screen") != nullptr);
  CHECK_FALSE(readClipping("some other text", types).has_value());
}

TEST_CASE_METHOD(FileFixture, "Ids") {
  SECTION("that are missing or repeated get new ones, and take none that the file has") {
    const auto loaded = load(fileOf(R"({"type": "Group", "name": "none"},
        {"type": "Group", "name": "first", "id": 1}, {"type": "Group", "name": "again", "id": 1},
        {"type": "Group", "name": "last", "id": 2})"));
    CHECK(loaded->node(1)->name() == "first");
    CHECK(loaded->node(2)->name() == "last");
    CHECK(loaded->node(3)->name() == "none");
    CHECK(loaded->node(4)->name() == "again");
  }
  SECTION("that would wrap the counter are renumbered, and cameras follow") {
    const auto loaded = load(fileWith(R"(
        "nodes": [{"type": "Camera", "id": 9}, {"type": "Camera", "id": 4294967295}],
        "render": {"targets": [{"name": "T", "camera": 4294967295}]})"));
    CHECK(loaded->renderConfig().targets.at(0).camera == 2);
    CHECK(loaded->node(2) == loaded->root().children()[1].get());
    CHECK(loaded->nextId() == 3);
  }
  SECTION("go on from the largest when the counter is too small, too large or no number") {
    const std::string counter = GENERATE("2", "4294967295", "\"x\"");
    const auto loaded = load(fileWith(
        R"("nodes": [{"type": "Group", "id": 5}], "editor": {"nextId": )" + counter + "}"));
    CHECK(loaded->nextId() == 6);
  }
}

TEST_CASE_METHOD(FileFixture, "A wrong file is refused with the place and the cause") {
  const auto message = [&](std::string_view file) { return refusal(file).message(); };
  CHECK(message(" \n") == "there is no text in it");
  CHECK(message("{\n  \"имя\": 1,\n  \"ещё\": 2 3\n}") ==
        "line 3, column 12: unexpected number literal; expected '}'");
  CHECK(message("{\"a\": [1,\n").starts_with("line 2, column 1: unexpected end of input"));
  CHECK(message("<html>") == "line 1, column 1: invalid literal");
  CHECK(message("// Mine\n{}") == "line 1, column 1: invalid literal");
  CHECK(message("[1,\n]").starts_with("line 2, column 1: unexpected ']'"));
  CHECK(message("]").starts_with("line 1, column 1: unexpected ']'"));
  CHECK(message("[1e999]") == "line 1, column 6: number overflow");
  CHECK(message("[1]") == R"(this is not a Hangar scene: it lacks "format": "hangar-scene")");
  CHECK(message(fileWith(R"("nodes": {})")) == "nodes: it must be a list");
  CHECK(message(fileOf("1")) == "nodes[0]: a node must be an object");
  CHECK(message(fileOf("{}")) == R"(nodes[0].type: a node needs a type, such as "Group")");
  CHECK(message(fileOf(R"({"type": "Group", "layer": 1, "layer": 2})")) ==
        R"(nodes[0]: "layer" is given twice)");
  CHECK(message(fileOf(R"({"type": "Group"}, {"type": "Group", "children": [
                          {"type": "Group", "position": [1, 2], "name": "Crate"}]})")) ==
        R"(nodes[1].children[0].position ("Crate"): position must be a list of 3 numbers)");
  CHECK(message(fileOf(R"({"type": "Group", "layer": 1.5})")) ==
        "nodes[0].layer: layer must be a whole number");
  CHECK(message(fileOf(R"({"type": "Group", "layer": 32})")) ==
        "nodes[0].layer: layer must be at most 31");
  CHECK(message(fileOf(R"({"type": "Group", "id": -1})")) ==
        "nodes[0].id: id must be from 0 to 4294967295");
  CHECK(message(fileOf(R"({"type": "Light", "range": 1e39})")) ==
        "nodes[0].range: range must be a finite number");
  CHECK(message(fileOf(R"({"type": "Light", "colour": [1, 1, 1, 0.5]})")) ==
        "nodes[0].colour: colour cannot be transparent: a fourth number must be 1");
  CHECK(message(fileWith(R"("render": {"viewports": [{"name": "A", "rect": 1}]})")) ==
        "render.viewports[0].rect: rect must be a list of 4 numbers");
  CHECK(message(fileWith(R"("render": {"viewports": [{"name": "A"}]})")) ==
        "render: a display needs a name");
  CHECK(editor.is_null());
}

TEST_CASE_METHOD(FileFixture, "A newer format is refused as that, whatever else is in the file") {
  const Error error = refusal(R"({"nodes": 7, "format": "hangar-scene", "version": 3})");
  CHECK(error.fault == Fault::Unsupported);
  CHECK_THAT(error.cause, ContainsSubstring("newer Hangar") && ContainsSubstring("version 3"));
}

TEST_CASE_METHOD(FileFixture, "A file cut off anywhere is refused") {
  const std::string whole = fileOf(R"({"type": "Light", "name": "a\n", "scale": [-1.5e1, 1, 1]})");
  for (std::size_t length = 0; length < whole.size(); ++length) {
    CHECK(refusal(whole.substr(0, length)).fault == Fault::CutOff);
  }
}

TEST_CASE_METHOD(FileFixture, "A value of the wrong type, wherever it stands, throws nothing") {
  const Json original = Json::parse(versionOne);
  const Json leaves = original.flatten();
  std::set<std::string> places;
  for (const auto& leaf : leaves.items()) {
    for (Json::json_pointer at(leaf.key()); !at.empty(); at.pop_back())
      places.insert(at.to_string());
  }
  for (const std::string& place : places) {
    Json damaged = original;
    Json& value = damaged[Json::json_pointer(place)];
    value = value.is_number() ? Json("7") : Json(7);
    CAPTURE(place);
    // These are kept unread: the second for the upgrade of Passes, which takes any value.
    const bool unread = place.starts_with("/editor/") || place.contains("/passesOff");
    CHECK(readScene(damaged.dump(), types, library, editor).has_value() == unread);
  }
}

TEST_CASE_METHOD(FileFixture, "A scene file has limits") {
  const auto overLimit = [&](std::string_view file) {
    const Error error = refusal(file);
    CHECK(error.fault == Fault::OverLimit);
    return error.cause;
  };
  SECTION("on depth") {
    const std::string deepest =
        R"({"type": "Group", "x": )" + repeated("[", 64) + repeated("]", 64) + "}";
    CHECK(load(resaved(chain(limits::kTreeDepth, deepest)))->nodeCount() == 256);
    CHECK(overLimit(chain(limits::kTreeDepth + 1)) == "a scene can be at most 256 levels deep");
    CHECK_THAT(overLimit(repeated("[", 100'000)), ContainsSubstring("256 levels"));
    CHECK(overLimit(fileWith(R"("x": )" + repeated("[", 65) + repeated("]", 65))) ==
          R"("x" can be nested at most 64 levels deep)");
  }
  SECTION("on nodes") {
    CHECK(overLimit(fileOf(repeated("0,", limits::kSceneNodes) + "0")) ==
          "a scene can hold at most 250,000 nodes");
  }
  SECTION("on its text") {
    CHECK(overLimit(std::string(limits::kSceneTextBytes + 1, ' ')) ==
          "a scene's text can be at most 128 MiB");
  }
}

}  // namespace hangar
