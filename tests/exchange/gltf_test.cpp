#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "exchange/gltf_export.hpp"
#include "scene/nodes/light.hpp"
#include "support/dropped_files.hpp"
#include "support/made_models.hpp"

namespace hangar {
namespace {

struct Exporting {
  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Test", library};

  Json exported() {
    const Result<Buffer> glb = exportGlb(scene, std::array{&scene.root()});
    REQUIRE(glb);
    ByteReader reader(*glb);
    reader.skip(12);
    const std::uint32_t size = reader.u32();
    reader.skip(4);
    return Json::parse(charactersOf(reader.take(size)));
  }
};

}  // namespace

TEST_CASE_METHOD(Exporting, "Instances of a skinned model share a mesh, and each clip moves all") {
  const auto asset = madeModel(arm());
  putModel(scene.root(), "left", asset);
  putModel(scene.root(), "right", asset);
  const Json file = exported();
  REQUIRE(file["meshes"].size() == 1);
  const Json& primitive = file["meshes"][0]["primitives"][0];
  CHECK(primitive["attributes"].contains("JOINTS_0"));
  CHECK_FALSE(primitive["attributes"].contains("NORMAL"));
  CHECK(primitive["targets"].size() == 1);

  const auto node = [&](const Json& index) { return file["nodes"][index.get<std::size_t>()]; };
  REQUIRE(file["skins"].size() == 2);
  CHECK(node(file["skins"][1]["joints"][1])["name"] == "elbow");
  CHECK(node(file["scenes"][0]["nodes"].back())["skin"] == 1);

  REQUIRE(file["animations"].size() == 3);
  const Json& bend = file["animations"][0];
  CHECK(bend["name"] == "bend");
  CHECK(bend["samplers"].size() == 1);
  CHECK(bend["channels"][1]["target"]["node"] == file["skins"][1]["joints"][1]);
  CHECK(node(file["animations"][2]["channels"][0]["target"]["node"])["mesh"] == 0);
}

TEST_CASE_METHOD(Exporting, "A surface keeps its maps, and names the extensions that it needs") {
  assets::Material material = surfaceMaterial({.emissive = {4, 2, 0}, .alphaCutoff = 0.25F});
  material.textures[std::to_underlying(model::Map::Normal)] =
      assets::ready(assets::pictureOf(Image::blank(Size(2))));
  material.data.surface.mapping(model::Map::Normal) = {
      .uvSet = 1, .scale = Vec2(3), .sampler = {.v = Sampler::Wrap::Clamp}};
  putModel(scene.root(), "lamp", madeModel(oneTriangle(), material));
  const Json file = exported();
  const Json& written = file["materials"][0];
  CHECK(written["alphaMode"] == "MASK");
  CHECK(written["emissiveFactor"] == Json{1, 0.5, 0});
  CHECK(written["normalTexture"]["texCoord"] == 1);
  CHECK(file["samplers"][0]["wrapT"] == 33071);
  CHECK(file["meshes"][0]["primitives"][0]["attributes"].contains("TEXCOORD_1"));
  CHECK(file["extensionsUsed"] ==
        Json::array({"KHR_materials_emissive_strength", "KHR_texture_transform"}));
}

TEST_CASE_METHOD(Exporting, "Lights go along") {
  put<Light>(scene.root(), "sun");
  put<Light>(scene.root(), "lamp", {{"kind", "point"}, {"colour", Vec3(1, 0, 0)}, {"range", 8.0F}});
  const Json file = exported();
  const Json& lights = file["extensions"]["KHR_lights_punctual"]["lights"];
  REQUIRE(lights.size() == 2);
  CHECK(lights[0]["type"] == "directional");
  CHECK(lights[1]["range"] == 8);
  CHECK(lights[1]["color"][1] == 0);
  CHECK(file["nodes"][1]["extensions"]["KHR_lights_punctual"]["light"] == 1);
  CHECK(file["extensionsUsed"] == Json::array({"KHR_lights_punctual"}));
}

}  // namespace hangar
