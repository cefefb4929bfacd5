#include "project/link.hpp"

#include <bit>
#include <random>

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/deflate.hpp"
#include "core/limits.hpp"
#include "editor_fixture.hpp"
#include "project/json_packing.hpp"
#include "random_user.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Scene files with every node type, and with much that this version does not know.
class RandomScenes {
 public:
  explicit RandomScenes(unsigned seed) : random_(seed) {}

  std::string next() {
    Json nodes = Json::array();
    for (const NodeType* type : sceneNodeTypes().types()) {
      nodes.push_back({{"type", type->name}, {"position", floats(3)}, {"later", value(3)}});
    }
    nodes.push_back({{"type", "Later" + words()},
                     {"name", words()},
                     {"position", floats(3)},
                     {"x" + words(), value(3)},
                     {"children", Json::array({{{"type", "Model"}, {"asset", words() + ":a"}}})}});
    return Json{{"format", "hangar-scene"}, {"name", words()},   {"nodes", nodes},
                {"render", render()},       {"later", value(3)}, {"editor", {{"later", value(2)}}}}
        .dump();
  }

 private:
  Json render() {
    Json config{{"later", value(2)}};
    for (std::size_t i = 0, count = 1 + below(4); i < count; ++i) {
      const std::string name = text("{}{}", i, words());
      config["targets"].push_back({{"name", name},
                                   {"camera", below(9)},
                                   {"size", {1 + below(64), 1 + below(64)}},
                                   {"antialiased", below(2) == 0}});
      config["viewports"].push_back({{"name", name},
                                     {"display", text("Screen {}", below(3))},
                                     {"rect", {share(), share(), share(), share()}},
                                     {"depth", below(5)},
                                     {"target", below(2) == 0 ? name : ""},
                                     {"layers", random_()},
                                     {"later", value(1)}});
      config["pipelines"].push_back({{"name", name},
                                     {"viewports", Json::array({name})},
                                     {"subtree", below(4)},
                                     {"passes", below(4)}});
    }
    return config;
  }

  Json value(int depth) {
    switch (below(depth > 0 ? 8 : 6)) {
      case 0:
        return below(3) == 0 ? Json() : Json(below(2) == 0);
      case 1:
        return words();
      case 2:
        return static_cast<std::int64_t>(random_()) - (std::int64_t{1} << 31);
      case 3:
        return std::uniform_real_distribution<double>(-1e3, 1e3)(random_);
      case 4:
        return below(2) == 0 ? Json(-0.0) : Json(UINT64_MAX - below(9));
      case 5:
        return floats(below(4));
      case 6:
        return Json::array({value(depth - 1), value(depth - 1)});
      default:
        return {{"a" + words(), value(depth - 1)}, {"b" + words(), value(depth - 1)}};
    }
  }

  /// Of any bits that make a position.
  Json floats(std::size_t count) {
    Json list = Json::array();
    while (list.size() < count) {
      const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random_()));
      if (std::abs(number) < 1e9F) list.push_back(below(2) == 0 ? number : share() * 2000);
    }
    return list;
  }

  std::string words() {
    constexpr std::array kPieces{"\"", "\\", " ",        "\1", "\2", "\n",
                                 "Ж",  "🚀", "1.234567", ",",  "<b>"};
    std::string joined;
    for (std::size_t left = below(5); left > 0; --left) joined += kPieces[below(kPieces.size())];
    return joined;
  }

  float share() { return std::uniform_real_distribution<float>(0, 1)(random_); }
  std::size_t below(std::size_t limit) { return random_() % limit; }

  std::mt19937 random_;
};

/// Models strewn over a map, with names, refs and sizes like the game's.
std::string placedModels(int count, int differentModels) {
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  const auto upTo = [&](float most) {
    return std::uniform_real_distribution<float>(0, most)(random);
  };
  const auto metres = [&](float most) { return std::round(upTo(most) * 100.0) / 100; };
  constexpr std::array kStems{"bases.rlb:R_", "static.rlb:s_tree_", "fortif.rlb:fr_plant_",
                              "turrets.rlb:o_tur_"};
  Json file{{"format", "hangar-scene"}};
  for (int i = 0; i < count; ++i) {
    const int model = i < differentModels ? i : static_cast<int>(random() % differentModels);
    const std::string stem =
        text("{}{}_{:02}", kStems[model % kStems.size()], "HLMBT"[model % 5], model * 37 % 100);
    const float half = upTo(3.14F);
    file["nodes"].push_back({{"type", "Model"},
                             {"name", text("{} {}", stem.substr(stem.find(':') + 1), random() % 9)},
                             {"asset", stem + ".msh"},
                             {"position", {upTo(2000), upTo(2000), upTo(90)}},
                             {"rotation", {0, 0, std::sin(half), std::cos(half)}}});
    file["editor"]["bounds"][stem + ".msh"] = {-metres(9), -metres(9), -metres(1),
                                               metres(9),  metres(9),  metres(9)};
  }
  return file.dump();
}

/// As `packJson` lays them out, but with any contents.
Buffer packedParts(const std::array<std::string, 4>& parts) {
  ByteWriter writer;
  for (const std::string& part : parts) {
    Buffer stream(part.size() + 64);
    stream.resize(libdeflate_deflate_compress(deflater(1).get(), part.data(), part.size(),
                                              stream.data(), stream.size()));
    writer.u32(part.size());
    writer.bytes(stream);
  }
  return writer.finish();
}

struct LinkFixture : EditorFixture {
  std::string whole() const { return saveScene(editor.scene()); }
  std::string link() { return call("link")[0].get<std::string>(); }
};

}  // namespace

TEST_CASE_METHOD(LinkFixture, "Random scenes go through file and link unchanged") {
  const unsigned seed = GENERATE(1U, 2U, 3U);
  RandomScenes scenes(seed);
  RandomUser user(editor, seed);
  for (int round = 0; round < 10; ++round) {
    CAPTURE(seed, round);
    call("scene.load", scenes.next());
    for (int step = 0; step < 8 * round; ++step) user.act();
    editor.view().camera() = EditorCamera::looking(Vec3(round + 1) / 7.0F, Vec3(0));
    const std::string file = whole();
    const std::string fragment = link();

    editor.run("file.new");
    call("scene.load", file);
    REQUIRE(whole() == file);
    editor.run("file.new");
    call("links.open", fragment);
    REQUIRE(whole() == file);
  }
}

TEST_CASE_METHOD(LinkFixture, "A link to 100 placed models is under 6,500 characters") {
  const int differentModels = GENERATE(20, 100);
  call("scene.load", placedModels(100, differentModels));
  REQUIRE(Json::parse(whole())["editor"]["bounds"].size() == std::size_t(differentModels));
  constexpr std::size_t kAddress = 100;
  CHECK(kAddress + link().size() < 6500);
}

TEST_CASE_METHOD(LinkFixture, "The version 1 file and link open whole") {
  const Buffer file = readFile(corpusPath("scenes/version-1-shared.hangar.json"));
  const Buffer fragment = readFile(corpusPath("scenes/version-1-shared.link"));
  SECTION("the file") { call("scene.load", charactersOf(file)); }
  SECTION("the link") { call("links.open", charactersOf(fragment)); }
  CHECK(whole() == charactersOf(readFile(corpusPath("scenes/version-2-shared.hangar.json"))));
}

TEST_CASE_METHOD(LinkFixture, "A link opens after what chat programs do to it") {
  add("crate", 0, {{"position", {1.2345678, 2, 3}}});
  const std::string file = whole();
  const std::string sent = link();
  const std::string data = sent.substr(sent.find('=') + 1);
  CHECK(std::ranges::all_of(data, [](char letter) { return std::isalnum(letter) != 0; }));

  const std::vector<std::string> received{
      sent + ").",
      sent + ")…",
      sent + ">,see/play/for=yourself",
      "#scene/v1/option-of-the-future=" + data,
      "#scene/v1=" + data.substr(0, 70) + "\r\n> " + data.substr(70),
  };
  for (const std::string& fragment : received) {
    CAPTURE(fragment);
    editor.run("file.new");
    call("links.open", fragment);
    CHECK(whole() == file);
    CHECK(engine.game().state() == GameState::Editing);
  }
}

TEST_CASE_METHOD(LinkFixture, "A bad link says what is wrong and leaves the scene alone") {
  add("sent");
  const std::string sent = link();
  add("kept");
  const std::string before = whole();

  SECTION("cut at any length") {
    for (std::size_t size = std::string_view("#scene/").size(); size < sent.size(); ++size) {
      CHECK_THAT(refusal("links.open", sent.substr(0, size)), ContainsSubstring("cut off"));
    }
  }
  SECTION("with any character changed") {
    // The first few hold the length, and the last may hold little but padding.
    for (std::size_t at = sent.find('=') + 8; at + 1 < sent.size(); ++at) {
      std::string changed = sent;
      changed[at] = sent[at] == 'x' ? 'y' : 'x';
      CHECK_THAT(refusal("links.open", changed), ContainsSubstring("damaged"));
    }
  }
  SECTION("from a newer Hangar") {
    CHECK_THAT(refusal("links.open", "#scene/v3/who/knows"), ContainsSubstring("newer Hangar"));
  }
  SECTION("that holds a wrong scene") {
    const auto wrong = Link::of({R"({"format": "hangar-scene", "nodes": [7]})"}, {});
    CHECK_THAT(refusal("links.open", wrong.value().fragment()),
               ContainsSubstring("nodes[0]: a node must be an object"));
  }
  CHECK(whole() == before);
}

TEST_CASE_METHOD(LinkFixture, "A link carries its options, and never the copy that plays") {
  add("edited");
  REQUIRE(engine.game().play());
  add("played");
  const EditorCamera view = editor.view().camera() = EditorCamera::looking({1, 2, 3}, Vec3(0));
  const std::string fragment = call("link", Json{{"play", true}, {"player", true}})[0];
  CHECK(fragment.starts_with("#scene/v1/player/play="));
  CHECK(Link::in(fragment.substr(0, 40)).value().options == LinkOptions{true, true});
  CHECK_FALSE(Link::in("#top"));
  CHECK_THAT(refusal("link", true), ContainsSubstring("must be an object"));

  engine.game().stop();
  call("links.open", fragment);
  CHECK(engine.game().state() == GameState::Playing);
  CHECK(outline() == "edited Camera");  // A player needs one.
  CHECK(editor.view().camera() == view);
}

TEST_CASE("A link holds at most 16 MiB") {
  const auto faultOf = [](const auto& result) { return result ? Fault{} : result.error().fault; };
  const std::string largest = '"' + std::string(limits::kLinkBytes - 2, 'a') + '"';
  CHECK((unpackJson(packJson(largest).value()) == largest));
  CHECK(faultOf(packJson('[' + largest + ']')) == Fault::OverLimit);

  SECTION("in all its parts together") {
    CHECK(faultOf(unpackJson(packedParts({largest, "1,", "", ""}))) == Fault::OverLimit);
  }
  SECTION("once its floats are spelled out") {
    constexpr std::size_t kFloats = 500'000;
    const Buffer packed = packedParts({std::string(kFloats, '\2'), "", std::string(kFloats, '\0'),
                                       std::string(3 * kFloats, '\1')});
    CHECK(faultOf(unpackJson(packed)) == Fault::OverLimit);
  }
}

TEST_CASE("Parts that do not fit together are refused") {
  CHECK(unpackJson(packedParts({"[\1,\2]", "12,", "?", std::string("\0\0\xC0", 3)})) == "[12,1.5]");
  CHECK_FALSE(unpackJson(packedParts({"[\1]", "12", "", ""})));
  CHECK_FALSE(unpackJson(packedParts({"[\2]", "", "?", "ab"})));

  const Buffer packed = packJson(R"({"a": [1.2345678, 12, "text"]})").value();
  for (std::size_t size = 0; size < packed.size(); ++size) {
    const Bytes start = Bytes(packed).first(size);
    CHECK_FALSE(unpackJson(Buffer(start.begin(), start.end())));
  }
}

TEST_CASE_METHOD(EditorFixture, "A player gets a display and a camera if its scene has none") {
  add("Crate");
  REQUIRE(editor.scene().renderConfig().viewports.empty());
  const bool player = GENERATE(false, true);
  call("links.open", call("link", Json{{"player", player}})[0]);
  CHECK(editor.scene().renderConfig().displays().size() == (player ? 1 : 0));
  CHECK(outline() == (player ? "Crate Camera" : "Crate"));
}

}  // namespace hangar
