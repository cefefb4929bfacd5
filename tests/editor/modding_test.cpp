#include "editor/assets/modding.hpp"

#include <algorithm>

#include <catch2/generators/catch_generators.hpp>

#include "assets/ref.hpp"
#include "editor/api/image_json.hpp"
#include "editor/editor_fixture.hpp"
#include "exchange/png.hpp"
#include "parkan/archive/rsli.hpp"

namespace hangar {
namespace {

using Pixel = std::array<std::uint8_t, 4>;

constexpr std::string_view kMap = "DATA/MAPS/Calib_1/Land.msh";

Image filled(Size size, Pixel pixel) {
  Image image = Image::blank(size);
  for (std::size_t at = 0; at < image.rgba.size(); ++at) image.rgba[at] = pixel.at(at % 4);
  return image;
}

Json pngOf(const Image& image) { return bytesToJson(writePng(image)); }

struct Modder : EditorFixture {
  assets::Library& library = engine.library();

  Modder() { host.dropped.dropCalibration(library); }

  assets::Texture texture(std::string_view ref) { return *library.texture(ref)->value; }
  Buffer dropped(std::string_view ref) { return host.dropped.bytes(library, ref).value(); }
  Buffer save(std::string_view file) {
    const Json answer = call("mods.save", file);
    const Bytes bytes = std::as_bytes(std::span(answer.get_binary()));
    return {bytes.begin(), bytes.end()};
  }
};

TEST_CASE_METHOD(Modder, "A texture replaced by its own picture is the same, in every format") {
  const std::vector<assets::Listed> all = library.list(assets::Kind::Texture);
  REQUIRE(all.size() > 40);
  for (const assets::Listed& listed : all) {
    CAPTURE(listed.ref);
    const assets::Texture before = texture(listed.ref);
    call("mods.replace", listed.ref, pngOf(before.levels.front()));
    const assets::Texture after = texture(listed.ref);
    CHECK(after.stored->format == before.stored->format);
    CHECK(after.levels.size() == before.levels.size());
    CHECK(after.cells == before.cells);
    // The smaller levels of a paletted one bring colours of their own.
    if (before.stored->format != parkan::PixelFormat::Paletted || before.levels.size() == 1) {
      CHECK(after.levels.front().rgba == before.levels.front().rgba);
    }
  }
  CHECK(library.mods().size() == all.size());
}

TEST_CASE_METHOD(Modder, "An opaque picture keeps the old alpha, and any other brings its own") {
  const std::string ref = "Textures.lib:ALPHAS.0";
  Image wanted = texture(ref).levels.front();
  REQUIRE_FALSE(wanted.isOpaque());
  for (std::size_t at = 0; at < wanted.rgba.size(); at += 4) std::fill_n(&wanted.rgba[at], 3, 9);
  call("mods.replace", ref, pngOf(filled(wanted.size, {9, 9, 9, 255})));
  CHECK(texture(ref).levels.front().rgba == wanted.rgba);

  wanted = filled(wanted.size, {1, 2, 3, 4});
  call("mods.replace", ref, pngOf(wanted));
  CHECK(texture(ref).levels.front().rgba == wanted.rgba);
}

TEST_CASE_METHOD(Modder, "An opaque picture is opaque where no skin has a detail map") {
  const std::string ref = GENERATE("sprites.lib:COCKPIT.TEX", "Textures.lib:ALPHAS.0");
  call("mods.remove", "Material.lib:SKIN");
  const Image old = texture(ref).levels.front();
  REQUIRE_FALSE(old.isOpaque());
  call("mods.replace", ref, pngOf(filled(old.size, {255, 0, 0, 255})));
  CHECK(texture(ref).levels.front().isOpaque());
}

TEST_CASE_METHOD(Modder, "A second repaint owes nothing to the first") {
  const std::string ref = GENERATE("Textures.lib:ATLAS.0", "Textures.lib:ALPHAS.0");
  const Json picture = pngOf(filled(texture(ref).levels.front().size, {1, 2, 3, 255}));
  call("mods.replace", ref, picture);
  const Buffer once = dropped(ref);
  call("mods.replace", ref, pngOf(filled({1, 1}, {9, 9, 9, 9})));
  call("mods.replace", ref, picture);
  CHECK(dropped(ref) == once);
}

TEST_CASE_METHOD(Modder, "A new material is opaque, whichever comes first in its archive") {
  const Json bytes = call("assets.bytes", "Material.lib:GREEN");
  FieldEdit edit;
  for (const assets::Listed& listed : std::vector(library.list(assets::Kind::Material))) {
    if (!listed.ref.starts_with("Material.lib:")) continue;
    parkan::Material material = *library.material("Material.lib:GREEN")->value->stored;
    material.setBlend(parkan::Blend::Additive);
    REQUIRE(setMaterial(editor, edit, listed.ref, material));
  }
  edit.commit();
  call("mods.add", "Material.lib", "MOSS", bytes);
  CHECK(library.material("Material.lib:MOSS")->value->stored->blend() == parkan::Blend::Opaque);
}

TEST_CASE_METHOD(Modder, "A larger picture takes the atlas along") {
  const std::string ref = "Textures.lib:ATLAS.0";
  const assets::Texture before = texture(ref);
  call("mods.replace", ref, pngOf(filled({128, 256}, {1, 2, 3, 4})));
  const assets::Texture after = texture(ref);
  CHECK(after.levels.at(1).rgba == filled({64, 128}, {1, 2, 3, 4}).rgba);
  for (int cell = 0; cell < 3; ++cell) {
    CHECK(after.cellTransform(cell) == before.cellTransform(cell));
  }
}

TEST_CASE_METHOD(Modder, "A photograph fits a palette closely") {
  Image picture = Image::blank({64, 64});
  for (std::size_t at = 0; at < picture.rgba.size(); at += 4) {
    const std::size_t pixel = at / 4;
    picture.rgba[at] = static_cast<std::uint8_t>(pixel % 64 * 4);
    picture.rgba[at + 1] = static_cast<std::uint8_t>(pixel / 64 * 4);
    picture.rgba[at + 3] = 255;
  }
  call("mods.replace", "Textures.lib:WATER0.0", pngOf(picture));
  const Image stored = texture("Textures.lib:WATER0.0").levels.front();
  int worst = 0;
  for (std::size_t at = 0; at < picture.rgba.size(); ++at) {
    if (at % 4 != 3) worst = std::max(worst, std::abs(picture.rgba[at] - stored.rgba.at(at)));
  }
  CHECK(worst <= 16);
}

TEST_CASE_METHOD(Modder, "Whoever holds an asset sees a mod come and go") {
  const auto held = library.texture("Textures.lib:GREEN.0");
  const Image before = held->value->levels.front();
  const Image red = filled({8, 8}, {200, 0, 0, 255});
  call("mods.replace", "textures.LIB:green.0", pngOf(red));
  CHECK(held->value->levels.front().rgba == red.rgba);
  call("mods.remove", "Textures.lib:GREEN.0");
  CHECK(held->state != assets::State::Ready);
  call("history.undo");
  CHECK(held->value->levels.front().rgba == red.rgba);
  call("history.undo");
  CHECK(held->value->levels.front().rgba == before.rgba);
  CHECK(library.mods().empty());
}

TEST_CASE_METHOD(Modder, "An archive without mods is saved byte for byte") {
  const char* file = GENERATE("bases.rlb", "Material.lib", "sprites.lib", "gamefont.rlb");
  CHECK(save(file) == readFile(corpusPath("calibration/install") / file));
}

TEST_CASE_METHOD(Modder, "A modded RsLi archive keeps its other entries as they were packed") {
  const Buffer old = dropped("sprites.lib");
  call("mods.replace", "sprites.lib:LOGO.TEX", pngOf(filled({64, 64}, {17, 34, 51, 68})));
  call("mods.remove", "sprites.lib:COCKPIT.TEX");
  CHECK(call("mods.add", "sprites.lib", "aaa.txt", bytesToJson(bytesOf("first"))) ==
        "sprites.lib:AAA.TXT");
  const Buffer saved = save("sprites.lib");

  std::map<std::string, std::pair<parkan::Packing, Result<Buffer>>> before;
  std::map<std::string, std::pair<parkan::Packing, Result<Buffer>>> after;
  for (const auto& [file, entries] : {std::pair{&old, &before}, {&saved, &after}}) {
    for (const parkan::RsliEntry& entry : parkan::readRsli(*file).value()) {
      (*entries)[entry.name] = {entry.packing, unpackRsli(entry, slice(*file, *entry.payload))};
    }
  }
  CHECK(charactersOf(after.at("AAA.TXT").second.value()) == "first");
  CHECK(after.at("LOGO.TEX").second == dropped("sprites.lib:LOGO.TEX"));
  for (const char* name : {"AAA.TXT", "LOGO.TEX"}) after.erase(name);
  for (const char* name : {"COCKPIT.TEX", "LOGO.TEX"}) before.erase(name);
  CHECK(after.size() == 5);
  CHECK(after == before);
}

TEST_CASE_METHOD(Modder, "A new PNG becomes a texture that materials can name") {
  const Image picture = filled({16, 4}, {5, 6, 7, 8});
  CHECK(call("mods.add", "Textures.lib", "moss.png", pngOf(picture)) == "Textures.lib:moss.0");
  const auto held = library.material("Material.lib:GREEN");
  parkan::Material edited = *held->value->stored;
  edited.phases.at(0).texture = "moss.0";
  FieldEdit edit;
  REQUIRE(setMaterial(editor, edit, "Material.lib:GREEN", edited));
  edit.commit();
  CHECK(held->value->textures.at(0)->value->levels.front().rgba == picture.rgba);

  EditorFixture other;
  DroppedFiles& files = other.host.dropped;
  files.drop(other.engine.library(), {files.inMemory("Textures.lib", save("Textures.lib")),
                                      files.inMemory("Material.lib", save("Material.lib"))});
  const auto again = other.engine.library().material("Material.lib:GREEN");
  CHECK(*again->value->stored == edited);
  CHECK(again->value->textures.at(0)->value->levels.size() == 5);
}

TEST_CASE_METHOD(Modder, "A wrong mod is refused with its cause, and leaves no trace") {
  const Json junk = bytesToJson(bytesOf("this is not a model at all"));
  CHECK(refusal("mods.replace", "bases.rlb:additive.msh", junk)
            .starts_with("bases.rlb:additive.msh: that file is no model"));
  CHECK(refusal("mods.replace", "Textures.lib:GREEN.0", junk).contains("PNG"));
  CHECK(refusal("mods.replace", "Textures.lib:GREEN.0", pngOf(Image::blank({5, 8})))
            .contains("5 by 8"));
  CHECK(refusal("mods.add", "bases.rlb", "ADDITIVE.MSH", junk).contains("has it already"));
  CHECK(refusal("mods.add", "bases.rlb", std::string(40, 'a'), junk).contains("35"));
  CHECK(refusal("mods.add", "Textures.lib", "moss.jpg", junk).contains("as a PNG"));
  CHECK(refusal("mods.add", "iron_3d.exe", "a.txt", junk).starts_with("iron_3d.exe"));
  CHECK(refusal("mods.remove", "bases.rlb").contains("only an entry"));
  CHECK(refusal("mods.replace", kMap, junk).contains("no map"));
  call("game.play");
  CHECK(refusal("mods.remove", "bases.rlb:additive.msh").contains("stop playing"));
  CHECK(library.mods().empty());
}

TEST_CASE_METHOD(Modder, "An entry that is removed and added again has its attributes") {
  const Buffer before = dropped("Material.lib");
  const Json bytes = call("assets.bytes", "Material.lib:MULTIPLY");
  call("mods.remove", "Material.lib:MULTIPLY");
  call("mods.add", "Material.lib", "MULTIPLY", bytes);
  CHECK(save("Material.lib") == before);
}

TEST_CASE_METHOD(Modder, "Removing the first of a repeated name leaves the next alone") {
  const Buffer file =
      parkan::writeNres(std::vector<parkan::NresItem>{{.name = "tree", .payload = bytesOf("one")},
                                                      {.name = "tree", .payload = bytesOf("two")}})
          .value();
  host.dropped.drop(library, {host.dropped.inMemory("a.trf", file)});
  CHECK(call("mods.add", "a.trf", "a_long_name_in_lower_case", bytesToJson(file)) ==
        "a.trf:a_long_name_in_lower_case");
  call("mods.remove", "a.trf:tree");
  host.dropped.drop(library, {host.dropped.inMemory("a.trf", save("a.trf"))});
  CHECK(charactersOf(dropped("a.trf:tree")) == "two");
}

TEST_CASE_METHOD(Modder, "Stored mods wait for their archive") {
  call("mods.replace", "Textures.lib:GREEN.0", pngOf(filled({8, 8}, {200, 0, 0, 255})));
  call("mods.remove", "Textures.lib:MINT.0");
  call("mods.replace", kMap, call("assets.bytes", kMap));

  EditorFixture later;
  assets::Library& restored = later.engine.library();
  restored.setProject({}, library.mods());
  CHECK(restored.list().empty());
  later.host.dropped.dropCalibration(restored);
  CHECK(restored.texture("Textures.lib:GREEN.0")->value->levels.front().rgba.at(0) == 200);
  CHECK_FALSE(restored.find("Textures.lib:MINT.0"));
  CHECK(restored.find(kMap)->kind == assets::Kind::Map);
}

}  // namespace
}  // namespace hangar
