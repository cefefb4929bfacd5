#include "assets/asset_type.hpp"
#include "assets/importers/format.hpp"
#include "assets/importers/import_settings.hpp"
#include "assets/importers/importing.hpp"

namespace hangar::assets {

using namespace std::string_literals;

TEST_CASE("Each kind of asset has its row") {
  for (std::size_t index = 0; index < kKindCount; ++index) {
    const auto kind = static_cast<Kind>(index);
    CHECK(typeOf(kind).kind == kind);
    CHECK(kindNamed(typeOf(kind).name) == kind);
  }
}

TEST_CASE("A file's signature tells its format, and otherwise its name does") {
  const auto nameOf = [](std::string_view path, std::string_view head) {
    const Format* format = formatOf(path, bytesOf(head));
    return format != nullptr ? format->name : "none";
  };
  CHECK(nameOf("photo.png", "\xFF\xD8\xFF\xE0") == "JPEG");
  CHECK(nameOf("avatar.vrm", "glTF\2") == "glTF");
  CHECK(nameOf("a", "RIFF1234WEBPVP8 ") == "WebP");
  CHECK(nameOf("a", "RIFF1234") == "none");
  CHECK(nameOf("Kit/A.OBJ", "# Blender") == "OBJ");
  CHECK(nameOf("a.ob", "") == "none");
  CHECK(formatOf("a.glb.import", {})->role == Format::Role::Companion);
  CHECK(formatOf("a.fbx", {})->role == Format::Role::UnsupportedModel);
}

TEST_CASE("A picture is measured by its header") {
  const auto measure = [](const std::string& file) {
    return measurePicture(bytesOf(file), "a.tga");
  };
  CHECK(measure(pngHeader(3, 2)) == Size(3, 2));
  // A thumbnail's frame inside the first segment, and then a progressive one.
  CHECK(
      measure("\xFF\xD8\xFF\xE1\0\x0B\xFF\xC0\0\x11\x08\0\1\0\1\xFF\xFF\xC2\0\x11\x08\0\2\1\0"s) ==
      Size(256, 2));
  CHECK(measure("RIFF....WEBPVP8 .......\x9D\1\x2A\3\0\2\0"s) == Size(3, 2));
  CHECK(measure("RIFF....WEBPVP8L..../\2\x40\0\0"s) == Size(3, 2));
  CHECK(measure("RIFF....WEBPVP8X........\2\0\0\1\0\0"s) == Size(3, 2));
  CHECK(measure(pngHeader(3, 2).substr(0, 22)).error().fault == Fault::CutOff);
  CHECK(measure(pngHeader(8193, 1)).error().fault == Fault::OverLimit);
  CHECK(measure("....").error().cause ==
        "its format is TGA, and a picture must be PNG, JPEG or WebP");
}

TEST_CASE("A picture that the models of a pack share is decoded once") {
  Importing shelf(eitherWay());
  int decodings = 0;
  shelf.files.decoder = [&, plain = shelf.files.decoder](Codec codec, Bytes bytes) {
    ++decodings;
    return plain(codec, bytes);
  };
  MadeGltf made;
  made.paint({{"uri", "Textures/colormap.png"}});
  shelf.add(
      {{"a.glb", made.glb()}, {"b.glb", made.glb()}, {"Textures/colormap.png", pngHeader(2, 2)}});
  // Each is let go before the next is asked for, as for thumbnails.
  for (const char* ref : {"a.glb", "b.glb"}) {
    CHECK(pictureIn(firstMaterialOf(shelf.ownModel(ref)))->state == State::Ready);
  }
  CHECK(decodings == 1);
}

TEST_CASE("A file that is replaced while it is being decoded gives the newer picture") {
  Importing shelf(Answer::WhenPumped);
  shelf.add({{"a.png", pngHeader(2, 2)}});
  const Shared<Texture> texture = shelf.library.texture(ownRef("a.png"));
  shelf.files.answerOne(0);
  shelf.add({{"a.png", pngHeader(4, 4)}});
  CHECK(readied(texture).size() == Size(4, 4));
}

TEST_CASE_METHOD(Importing, "The host decodes the sounds that the game's reader does not know") {
  const parkan::Sound hosts{2, 44'100, {1, 2}};
  files.decoder = [&](Codec /*codec*/, Bytes bytes) -> Result<Decoded> {
    if (bytes.size() < 6) return fail(Fault::Damaged, "it is noise");
    return Decoded{hosts};
  };
  const parkan::Sound own{1, 8000, {3}};
  const std::string plain(charactersOf(parkan::writeSound(own).value()));
  std::string floats = plain;
  floats[20] = 3;
  add({{"a.wav", plain}, {"b.wav", floats}, {"c.ogg", "OggS...."}, {"d.mp3", "ID3"}});
  CHECK(readied(library.sound(ownRef("a.wav"))) == own);
  CHECK(readied(library.sound(ownRef("b.wav"))) == hosts);
  CHECK(readied(library.sound(ownRef("c.ogg"))) == hosts);
  CHECK(library.sound(ownRef("d.mp3"))->error.message().ends_with("d.mp3: it is noise"));
}

TEST_CASE_METHOD(Importing, "Import settings stand a model in the world, and outlast its file") {
  const Shared<Model> asset = import("a.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3");
  const ImportSettings settings{.scale = 10, .up = ImportSettings::Up::Z, .turnDegrees = 90};
  add({{settingsRefOf("a.obj"), std::string(charactersOf(writeImportSettings(settings)))}});
  CHECK(near(boxOf(asset).min, Vec3(-20, 0, 0)));
  add({{"a.obj", "v 0 0 0\nv 3 0 0\nv 0 1 0\nf 1 2 3"}});
  CHECK(near(boxOf(asset).max, Vec3(0, 30, 0)));

  add({{"a.obj.import", "[remap]\n\nimporter=\"wavefront_obj\""}});
  CHECK(told == kNothing);
  add({{"a.obj.import", R"({"scale": 0})"}});
  CHECK_THAT(told.at(0), ContainsSubstring("a.obj.import: its \"scale\" is not a number from"));
  CHECK(near(boxOf(asset).max, Vec3(3, 0, 1)));
}

TEST_CASE_METHOD(Importing,
                 "A model that nobody holds any more is not read again for its next use") {
  CHECK(import("one.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")->state == State::Ready);
  const std::uint64_t read = library.bytesRead();
  const std::uint64_t revision = library.revision();
  CHECK(ownModel("one.obj")->state == State::Ready);
  CHECK(library.bytesRead() == read);
  CHECK(library.revision() == revision);
}

}  // namespace hangar::assets
