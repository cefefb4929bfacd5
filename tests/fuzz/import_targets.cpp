#include <array>

#include "assets/importers/import_settings.hpp"
#include "assets/importers/picture.hpp"
#include "fuzz/target.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "support/imported_files.hpp"
#include "support/made_gltf.hpp"

namespace hangar::fuzz {
namespace {

using Floats = MadeGltf::Floats;

/// A stranger's Draco mesh need not fit its accessors, so this one is the bytes themselves.
Result<assets::Decoded> decode(assets::Codec codec, Bytes bytes) {
  if (codec != assets::Codec::Draco) return assets::Decoded{Image::blank({1, 1})};
  assets::DracoMesh mesh;
  for (const std::byte byte : bytes) {
    mesh.indices.push_back(std::to_integer<std::uint32_t>(byte));
    mesh.attributes[0].insert(mesh.attributes[0].end(), 3, std::to_integer<int>(byte) * 0.5F);
  }
  return assets::Decoded{std::move(mesh)};
}

/// Drops the input under each of `names`, and loads and poses the first.
bool import(Bytes input, std::initializer_list<const char*> names) {
  DroppedFiles files;
  files.decoder = decode;
  assets::Library library(files);
  ImportedFiles list;
  for (const char* name : names) list.emplace_back(name, charactersOf(input));
  importFiles(files, library, list);

  const auto asset = library.model(ownRef(*names.begin()));
  promise(!asset->loading, "it never settles");
  const assets::Model* model = assets::valueOf(asset);
  if (model == nullptr) return false;
  const model::Mesh& mesh = model->data;
  for (const model::Batch& batch : mesh.batches) {
    promise(batch.material < model->materials.size(), "a batch has no material");
    for (const std::uint32_t index : mesh.indicesOf(batch)) {
      promise(index < mesh.vertices.size(), "an index has no vertex");
    }
  }
  std::vector<Mat4> matrices(mesh.nodes.size());
  for (const model::Clip& clip : mesh.clips) {
    const std::array layers{model::ClipLayer{&clip, clip.duration / 3}};
    model::poseByClips(mesh, layers, matrices);
    model::boxOf({mesh, matrices, model::morphWeights(mesh, layers)});
  }
  return true;
}

std::vector<Buffer> buffersOf(std::initializer_list<std::string> files) {
  std::vector<Buffer> buffers;
  for (const std::string& file : files) buffers.push_back(bufferWith(bytesOf(file)));
  return buffers;
}

std::vector<Buffer> gltfSeeds(const std::filesystem::path& /*corpus*/) {
  MadeGltf moving;
  moving.skin();
  moving.animate(1, "rotation", "LINEAR", moving.accessor(Floats{0, 0, 0, 1, 0, 0, 1, 0}, "VEC4"));
  const std::size_t sparse = moving.accessor(Floats(9), "VEC3");
  moving.json["accessors"][sparse]["sparse"] = {
      {"count", 1},
      {"indices", {{"bufferView", sparse + 1}, {"componentType", 5123}}},
      {"values", {{"bufferView", 0}}}};
  moving.view(MadeGltf::Shorts{2});
  moving.primitive()["targets"] = Json::array({{{"POSITION", sparse}}});
  moving.animate(0, "weights", "CUBICSPLINE", moving.accessor(Floats(6, 0.5F), "SCALAR"));

  MadeGltf packed;
  packed.paint({{"bufferView", packed.view(pngHeader(2, 2))}});
  const std::size_t strip = packed.accessor(MadeGltf::Shorts{0, 1, 2, 0}, "SCALAR");
  packed.primitive().update({{"indices", strip}, {"mode", 5}});
  packed.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["SCALE"] = 0;
  packed.compress();
  packed.add("nodes", {{"children", {0}}});

  MadeGltf draco;
  const std::size_t view = draco.view(std::array<std::uint8_t, 3>{0, 1, 2});
  draco.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", view}, {"attributes", {{"POSITION", 0}}}};

  MadeGltf plain;
  plain.paint({{"uri", "a%20b.png"}});
  plain.json["accessors"][0]["componentType"] = 5121;  // Any bytes will do for these.
  return buffersOf({moving.glb(), packed.glb(), draco.glb(), plain.gltf("a.bin"),
                    plain.gltf("data:;base64," + std::string(48, 'A'))});
}

/// One file serves as both, since each reader skips the other's lines.
std::vector<Buffer> objSeeds(const std::filesystem::path& /*corpus*/) {
  return buffersOf({R"(mtllib a.mtl
newmtl red
Kd 1 0 0
d 0.5
map_Kd -s 2 2 1 -clamp on C:\art\a b.png
v 0 0 0 1 0 0
v 2 0 0
v 2 2 0 1
v 1 0.5 0
v 0 2e0 0
vt 0 1
vn 0 0 1
usemtl red
f 1/1/1 2//1 3/1 \
 4 -1
)"});
}

bool settings(Bytes input) {
  const Result<assets::ImportSettings> read = assets::readImportSettings(input);
  if (!read) return false;
  promise(promised(assets::readImportSettings(assets::writeImportSettings(*read))) == *read,
          "they change");
  return true;
}

}  // namespace

std::span<const Target> importTargets() {
  using namespace std::string_literals;
  static const std::array kTargets{
      Target{"gltf", [](Bytes input) { return import(input, {"a.glb", "a.bin"}); }, gltfSeeds},
      Target{"obj", [](Bytes input) { return import(input, {"a.obj", "a.mtl"}); }, objSeeds},
      Target{"picture", [](Bytes input) { return assets::measurePicture(input).has_value(); },
             [](const auto&) {
               return buffersOf({pngHeader(3, 2), "\xFF\xD8\xFF\xE0\0\2\xFF\xC0\0\x11\x08\0\2\0\3"s,
                                 "RIFF\0\0\0\0WEBPVP8L\0\0\0\0/\2\x40\0\0"s});
             }},
      Target{"settings", settings, [](const auto&) {
               return buffersOf({R"({"scale": 0.01, "up": "z", "turn": -90})"});
             }}};
  return kTargets;
}

}  // namespace hangar::fuzz
