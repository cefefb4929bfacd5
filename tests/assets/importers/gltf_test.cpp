#include "assets/importers/importing.hpp"
#include "core/limits.hpp"

namespace hangar::assets {
namespace {

using Floats = MadeGltf::Floats;
using Shorts = MadeGltf::Shorts;
using Points = std::vector<Vec3>;

const Points kTriangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

struct GltfImport : Importing {
  Shared<Model> open() { return import("a.glb", made.glb()); }
  /// Why it is refused.
  std::string refusal() {
    const Shared<Model> asset = open();
    CHECK(asset->state == State::Failed);
    CHECK(asset->error.ref.ends_with("a.glb"));
    return asset->error.cause;
  }

  MadeGltf made;
};

}  // namespace

TEST_CASE_METHOD(GltfImport, "A glTF's buffer may be anywhere") {
  SECTION("in the GLB") { CHECK(cornersOf(open()) == kTriangle); }
  SECTION("in a file whose name is percent-encoded, with a byte order mark before the JSON") {
    add({{"kit/é b.bin", made.buffer}, {"kit/a.gltf", "\xEF\xBB\xBF" + made.gltf("é%20b.bin")}});
    CHECK(cornersOf(ownModel("kit/a.gltf")) == kTriangle);
  }
  SECTION("in a data URI") {
    const std::string uri =
        "data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
    CHECK(cornersOf(import("a.gltf", made.gltf(uri))) == kTriangle);
  }
  SECTION("compressed with meshopt, whose fallback is not looked for") {
    made.compress();
    CHECK(cornersOf(open()) == kTriangle);
  }
  CHECK(told == kNothing);
}

TEST_CASE("A missing buffer or picture is named, and completes the model when it comes") {
  Importing shelf(eitherWay());
  MadeGltf made;
  made.paint({{"uri", "https://example.invalid/art/skin.png?v=2"}});
  const Shared<Model> asset = shelf.import("a.gltf", made.gltf("a.bin"));
  CHECK(asset->state == State::Missing);
  CHECK_THAT(asset->error.message(), ContainsSubstring("a.bin: ") && ContainsSubstring("a.gltf)"));

  shelf.add({{"a.bin", made.buffer}});
  CHECK(pictureIn(firstMaterialOf(asset))->state == State::Missing);
  CHECK_THAT(shelf.told.back(), ContainsSubstring("skin.png: ") && ContainsSubstring("a.gltf)"));

  shelf.add({{"skin.png", pngHeader(4, 2)}});
  CHECK(readied(pictureIn(firstMaterialOf(asset))).size() == Size(4, 2));
  CHECK(shelf.told.size() == 2);
}

TEST_CASE_METHOD(GltfImport, "Accessors of every form are read") {
  SECTION("interleaved") {
    const std::size_t view = made.view(Floats{9, 0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0});
    made.json["bufferViews"][view]["byteStride"] = 16;
    made.json["accessors"][0].update({{"bufferView", view}, {"byteOffset", 4}});
    CHECK(cornersOf(open()) == kTriangle);
  }
  SECTION("quantised, where the least value is -1 too") {
    const std::vector<std::int8_t> corners{-128, 0, 0, 127, 0, 0, 0, -127, 0};
    const std::size_t positions = made.accessor(corners, "VEC3", true);
    made.attributes()["POSITION"] = positions;
    CHECK(cornersOf(open()) == Points{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}});
  }
  SECTION("sparse, over zeros") {
    const std::size_t places = made.view(std::vector<std::uint8_t>{1, 2});
    made.json["accessors"][0].erase("bufferView");
    made.json["accessors"][0]["sparse"] = {
        {"count", 2},
        {"indices", {{"bufferView", places}, {"componentType", 5121}}},
        {"values", {{"bufferView", 0}, {"byteOffset", 12}}}};
    CHECK(cornersOf(open()) == kTriangle);
  }
  SECTION("a colour without alpha is opaque") {
    const std::size_t colours = made.accessor(Shorts{65535, 0, 0, 0, 0, 0, 0, 0, 0}, "VEC3", true);
    made.attributes()["COLOR_0"] = colours;
    CHECK(readied(open()).data.details.at(0).colour == Vec4(1, 0, 0, 1));
  }
}

TEST_CASE_METHOD(GltfImport, "Strips, fans and loops become lists") {
  const std::size_t row = made.accessor(Floats{0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0}, "VEC3");
  made.attributes()["POSITION"] = row;
  const auto orderIn = [&](int mode) {
    made.primitive()["mode"] = mode;
    std::string order;
    for (const Vec3 corner : cornersOf(open())) order += text("{}", static_cast<int>(corner.x));
    return order;
  };
  const Lines orders{"0123", "0123", "01122330", "011223", "012", "012132", "012023"};
  for (int mode = 0; mode < 7; ++mode) CHECK(orderIn(mode) == orders[mode]);
}

TEST_CASE_METHOD(GltfImport, "Primitives that share an accessor keep only their own vertices") {
  Floats many(300);
  many[3 * 70] = 5;
  const std::size_t positions = made.accessor(many, "VEC3");
  const std::size_t indices = made.accessor(std::vector<std::uint32_t>{99, 70, 3}, "SCALAR");
  made.primitive() = {{"attributes", {{"POSITION", positions}}}, {"indices", indices}};
  const Shared<Model> asset = open();
  CHECK(readied(asset).data.vertices.size() == 3);
  CHECK(cornersOf(asset) == Points{{0, 0, 0}, {5, 0, 0}, {0, 0, 0}});
}

TEST_CASE_METHOD(GltfImport, "The default scene is shown, with Y up turned to Z up") {
  made.add("nodes", {{"mesh", 0}, {"matrix", {-2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 3, 1}}});
  made.add("scenes", {{"nodes", {1}}});
  made.json["scene"] = 1;
  const Box box = boxOf(open());
  CHECK(near(box.min, Vec3(-2, -3, 0)));
  CHECK(near(box.max, Vec3(0, -3, 1)));

  made.json.erase("scene");
  made.json.erase("scenes");
  CHECK(readied(open()).data.triangleCount() == 2);
}

TEST_CASE_METHOD(GltfImport, "What UniGLTF writes against the specification is passed over") {
  SECTION("a parent above the scene's root") {
    made.add("nodes", {{"children", {0}}, {"scale", {5, 5, 5}}});
  }
  SECTION("-1 for an absent attribute") { made.attributes()["NORMAL"] = -1; }
  CHECK(near(boxOf(open()).max, Vec3(1, 0, 1)));
}

TEST_CASE_METHOD(GltfImport, "Each instance of a node is drawn") {
  const std::size_t places = made.accessor(Floats{0, 0, 0, 10, 0, 0}, "VEC3");
  made.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
      places;
  const Shared<Model> asset = open();
  CHECK(readied(asset).data.triangleCount() == 2);
  CHECK(near(boxOf(asset).max, Vec3(11, 0, 1)));
}

TEST_CASE_METHOD(GltfImport, "A clip bends a skin, in each interpolation") {
  made.skin();
  const auto [interpolation, values, height] =
      GENERATE(std::tuple("STEP", Floats{0, 1, 0, 0, 5, 0}, 1.0F),
               std::tuple("LINEAR", Floats{0, 1, 0, 0, 5, 0}, 2.0F),
               std::tuple("CUBICSPLINE",
                          Floats{0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0}, 1.625F));
  made.animate(1, "translation", interpolation, made.accessor(values, "VEC3"));
  made.json["animations"][0]["name"] = "wave \"👋\"";
  const Shared<Model> asset = open();
  CHECK(readied(asset).data.clips.at(0).name == "wave \"👋\"");
  CHECK(readied(asset).data.clips.at(0).duration == 2);
  CHECK(near(boxOf(asset, 0.5F).max, Vec3(1, 0, height)));
}

TEST_CASE_METHOD(GltfImport, "Of eight joints, a vertex keeps the four that pull hardest") {
  made.skin();
  const std::size_t joints = made.accessor(Shorts(12, 1), "VEC4");
  const std::size_t weights = made.accessor(Floats{0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0}, "VEC4");
  made.attributes().update({{"JOINTS_1", joints}, {"WEIGHTS_1", weights}});
  const model::VertexDetail detail = readied(open()).data.details.at(0);
  CHECK(detail.weights == Vec4(0.25F, 0.75F, 0, 0));
  CHECK(detail.joints == glm::u16vec4(0, 1, 0, 0));
}

TEST_CASE_METHOD(GltfImport, "Morph targets have the node's weights, or else the mesh's") {
  const std::size_t moves = made.accessor(Floats{0, 0, 0, 0, 0, 0, 0, 4, 0}, "VEC3");
  made.primitive()["targets"] = Json::array({{{"POSITION", moves}}});
  made.json["meshes"][0]["weights"] = {0.5};
  CHECK(readied(open()).data.weights == Floats{0.5F});
  CHECK(readied(open()).data.deltas.at(2).position == Vec4(0, 4, 0, 0));
  made.json["nodes"][0]["weights"] = {0.25};
  CHECK(readied(open()).data.weights == Floats{0.25F});
}

TEST_CASE_METHOD(GltfImport, "A Draco mesh comes from the host") {
  const std::size_t colours = made.add(
      "accessors", {{"componentType", 5121}, {"normalized", true}, {"count", 3}, {"type", "VEC3"}});
  made.attributes()["COLOR_0"] = colours;
  const std::size_t view = made.view(std::string("DRACO"));
  made.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", view}, {"attributes", {{"POSITION", 1}, {"COLOR_0", 0}}}};
  CHECK_FALSE(refusal().empty());

  files.decoder = [](Codec codec, Bytes bytes) -> Result<Decoded> {
    CHECK(codec == Codec::Draco);
    CHECK(charactersOf(bytes) == "DRACO");
    return Decoded{DracoMesh{{2, 1, 0}, {{0, Floats(9, 51)}, {1, {0, 0, 0, 2, 0, 0, 0, 2, 0}}}}};
  };
  const Shared<Model> asset = open();
  CHECK(cornersOf(asset) == Points{{0, 2, 0}, {2, 0, 0}, {0, 0, 0}});
  CHECK(readied(asset).data.details.at(0).colour == Vec4(0.2F, 0.2F, 0.2F, 1));
}

TEST_CASE_METHOD(GltfImport, "A glTF's material keeps its factors, mappings and samplers") {
  made.paint({{"bufferView", made.view(pngHeader(8, 4))}});
  made.json["samplers"] =
      Json::parse(R"([{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728, "minFilter": 9729}])");
  made.json["textures"][0]["sampler"] = 0;
  made.json["materials"][0] = Json::parse(R"({
    "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 0.25], "roughnessFactor": 0.5},
    "emissiveTexture": {"index": 0, "extensions": {"KHR_texture_transform":
      {"offset": [0.5, 0], "rotation": 1, "scale": [2, 3], "texCoord": 2}}},
    "normalTexture": {"index": 0, "scale": 2},
    "emissiveFactor": [1, 0, 0], "alphaMode": "MASK", "doubleSided": true,
    "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4},
                   "KHR_materials_unlit": {}}})");
  const std::size_t uvs = made.accessor(Floats(6, 7), "VEC2");
  made.attributes()["TEXCOORD_2"] = uvs;

  const Shared<Model> asset = open();
  const Material& material = firstMaterialOf(asset);
  const model::Surface& surface = material.data.surface;
  CHECK(material.data.shading == model::Shading::Unlit);
  CHECK(surface.baseColour == Vec4(1, 0.5F, 0, 0.25F));
  CHECK(Vec3(surface.metallic, surface.roughness, surface.normalScale) == Vec3(1, 0.5F, 2));
  CHECK(surface.emissive == Vec3(4, 0, 0));
  CHECK(surface.alphaCutoff == 0.5F);
  CHECK(surface.doubleSided);

  const model::Mapping& mapping = surface.mapping(model::Map::Emissive);
  CHECK(Vec4(mapping.offset, mapping.scale) == Vec4(0.5F, 0, 2, 3));
  CHECK(mapping.rotation == 1);
  CHECK(mapping.uvSet == 1);
  CHECK(readied(asset).data.vertices.at(0).secondUv == Vec2(7));
  CHECK(mapping.sampler == Sampler{Sampler::Wrap::Clamp, Sampler::Wrap::Mirror,
                                   Sampler::Filter::Nearest, Sampler::Filter::Linear,
                                   Sampler::Levels::None});
  CHECK(pictureIn(material) == nullptr);
  CHECK(readied(pictureIn(material, model::Map::Emissive)).size() == Size(8, 4));
  CHECK(pictureIn(material, model::Map::Normal) == pictureIn(material, model::Map::Emissive));
}

TEST_CASE_METHOD(GltfImport, "A picture that cannot be had costs only itself") {
  SECTION("KTX2") {
    made.paint({{"uri", "wood.ktx2"}});
    made.json["textures"][0] = {{"extensions", {{"KHR_texture_basisu", {{"source", 0}}}}}};
    made.json["extensionsRequired"] = {"KHR_texture_basisu"};
    CHECK(pictureIn(firstMaterialOf(open())) == nullptr);
    CHECK_THAT(told.at(0), ContainsSubstring("1 KTX2 picture") && ContainsSubstring("wood.ktx2"));
  }
  SECTION("too large") {
    made.paint({{"name", "wall"}, {"bufferView", made.view(pngHeader(30'000, 2))}});
    CHECK(pictureIn(firstMaterialOf(open()))->state == State::Failed);
    CHECK_THAT(told.at(0), ContainsSubstring("a.glb: image \"wall\": it measures 30000 by 2"));
  }
}

TEST_CASE_METHOD(GltfImport, "A glTF past a limit is refused before its buffers are read") {
  made.json["buffers"][0]["uri"] = "absent.bin";
  SECTION("triangles") {
    made.json["accessors"][0]["count"] = 3 * limits::kModelTriangles + 3;
    CHECK(refusal() == "it has more than the limit of 2,000,000 triangles");
  }
  SECTION("joints") {
    made.add("skins", {{"joints", std::vector<int>(limits::kModelJoints + 1)}});
    CHECK(refusal() == "it has more than the limit of 1,024 joints in a skin");
  }
}

TEST_CASE_METHOD(GltfImport, "A damaged glTF fails by name and cause") {
  SECTION("cut at any length") {
    const std::string whole = made.glb();
    for (std::size_t size = 0; size < whole.size(); size += 7) {
      CHECK(import("a.glb", whole.substr(0, size))->state == State::Failed);
    }
  }
  SECTION("an accessor whose end wraps") {
    made.json["accessors"][0]["byteOffset"] = 0xFFFFFFF0U;
    CHECK(refusal() == "elements reach past the end of their buffer view (accessor 0)");
  }
  SECTION("an accessor of zeros without end") {
    made.animate(
        0, "scale", "STEP",
        made.add("accessors", {{"componentType", 5126}, {"count", 1 << 30}, {"type", "VEC3"}}));
    CHECK_THAT(refusal(), ContainsSubstring("limit of 768 MiB"));
  }
  SECTION("an index out of range") {
    const std::size_t indices = made.accessor(Shorts{0, 1, 3}, "SCALAR");
    made.primitive()["indices"] = indices;
    CHECK(refusal() == "an index is past the last of 3 vertices");
  }
  SECTION("an unknown extension that it requires") {
    made.json["extensionsRequired"] = {"ACME_voxels"};
    CHECK_THAT(refusal(), ContainsSubstring("ACME_voxels"));
  }
  SECTION("not the model at all") {
    CHECK_THAT(import("a.glb", "version https://git-lfs.github.com/spec/v1\n")->error.cause,
               ContainsSubstring("Git LFS"));
    CHECK_THAT(import("a.gltf", "{\n\"asset\": {\"version\": \"2.0\"")->error.cause,
               ContainsSubstring("line 2"));
  }
}

}  // namespace hangar::assets
