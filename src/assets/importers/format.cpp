#include "assets/importers/format.hpp"

#include <algorithm>
#include <array>

#include "assets/ref.hpp"
#include "core/text.hpp"

namespace hangar::assets {
namespace {

using enum Format::Role;

constexpr auto kFormats = std::to_array<Format>({
    {"glTF", Asset, Kind::Model, ".gltf .glb ", "glTF"},
    {"OBJ", Asset, Kind::Model, ".obj "},
    {"PNG", Asset, Kind::Texture, ".png ", "\x89PNG"},
    {"JPEG", Asset, Kind::Texture, ".jpg .jpeg ", "\xFF\xD8\xFF"},
    {"WebP", Asset, Kind::Texture, ".webp ", "RIFF????WEBP"},
    {"WAV", Asset, Kind::Sound, ".wav ", "RIFF????WAVE"},
    {"OGG", Asset, Kind::Sound, ".ogg .oga .opus ", "OggS"},
    {"MP3", Asset, Kind::Sound, ".mp3 "},
    {"prefab", Asset, Kind::Prefab, ".prefab "},

    {"glTF buffer", Companion, Kind::File, ".bin "},
    {"MTL", Companion, Kind::File, ".mtl "},
    {"import settings", Companion, Kind::File, ".import "},
    // Picture formats that cannot be decoded. The files are kept, so that a model can report why
    // its texture is missing.
    {"KTX2", Companion, Kind::File, ".ktx2 ", "\xABKTX 20"},
    {"DDS", Companion, Kind::File, ".dds "},
    {"TGA", Companion, Kind::File, ".tga "},
    {"BMP", Companion, Kind::File, ".bmp "},
    {"TIFF", Companion, Kind::File, ".tif .tiff "},
    {"AVIF", Companion, Kind::File, ".avif ", "????ftypavif"},

    {"FBX", UnsupportedModel, Kind::File, ".fbx ", "Kaydara FBX"},
    {"Blender", UnsupportedModel, Kind::File, ".blend .blend1 "},
    {"COLLADA", UnsupportedModel, Kind::File, ".dae "},
    {"3ds Max", UnsupportedModel, Kind::File, ".3ds .max "},
    {"Maya", UnsupportedModel, Kind::File, ".ma .mb "},
    {"Cinema 4D", UnsupportedModel, Kind::File, ".c4d "},
    {"SketchUp", UnsupportedModel, Kind::File, ".skp "},
    {"USD", UnsupportedModel, Kind::File, ".usd .usda .usdc .usdz "},
    {"STL", UnsupportedModel, Kind::File, ".stl "},
    {"PLY", UnsupportedModel, Kind::File, ".ply "},
    {"MagicaVoxel", UnsupportedModel, Kind::File, ".vox "},
});

bool startsWith(Bytes head, std::string_view signature) {
  const auto fits = [](char wanted, char found) { return wanted == '?' || wanted == found; };
  return !signature.empty() &&
         std::ranges::equal(signature, charactersOf(head).substr(0, signature.size()), fits);
}

}  // namespace

const Format* formatOf(std::string_view path, Bytes head) {
  for (const Format& format : kFormats) {
    if (startsWith(head, format.signature)) return &format;
  }
  const std::string extension = extensionOf(path);
  for (const Format& format : kFormats) {
    if (!extension.empty() && format.extensions.contains(extension + ' ')) return &format;
  }
  return nullptr;
}

}  // namespace hangar::assets
