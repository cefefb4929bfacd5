#include "assets/importers/importing.hpp"

namespace hangar::assets {
namespace {

using Points = std::vector<Vec3>;

const std::string kVertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

}  // namespace

TEST_CASE_METHOD(Importing, "An OBJ reads the same however it is spelled") {
  const std::string file = GENERATE(
      kVertices + "f 1 2 3", kVertices + "f -3 -2 -1 # last\n", kVertices + "f 1/4/9 2// \\\n3\n",
      kVertices + "vt nan nan\nvn 0 0 1\nl 1 2\ng\ns off\nf 1/1/1 2//1 3/1\n",
      std::string("\xEF\xBB\xBFv 0 0 0\r\n  v\t1. 0 -0\r\nv 0 +10e-1 0 1.0\r\nf  1 2 3 \r\n"),
      std::string("v 0 0 0\rv 1 0 0 # no colour\rv 0 1 0\rf 1 2 3\r"));
  CAPTURE(file);
  const Shared<Model> asset = import("a.obj", file);
  CHECK(cornersOf(asset) == Points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
  CHECK(readied(asset).data.details.empty());
  CHECK(near(boxOf(asset).max, Vec3(1, 0, 1)));
  CHECK(told == kNothing);
}

TEST_CASE_METHOD(Importing, "A concave face keeps its area and its side") {
  const auto [face, side] =
      GENERATE(std::pair("f 1 2 3 4 5", 1.0F), std::pair("f 1 5 4 3 2", -1.0F));
  const Points corners =
      cornersOf(import("a.obj", text("v 7 0 0\nv 7 4 0\nv 7 4 4\nv 7 2 1\nv 7 0 4\n{}", face)));
  REQUIRE(corners.size() == 9);
  float area = 0;
  for (std::size_t i = 0; i < 9; i += 3) {
    const Vec3 normal = glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
    CHECK(normal.x * side > 0);
    area += glm::length(normal) / 2;
  }
  CHECK(area == 10);
}

TEST_CASE_METHOD(Importing, "Corners that are alike are one vertex, with v from the top") {
  const Shared<Model> asset =
      import("a.obj", kVertices + "vt 0.5 0.25\nvt 0 0\nf 1/1 2/1 3/1\nf 1/1 3/1 2/2\n");
  CHECK(readied(asset).data.vertices.size() == 4);
  CHECK(readied(asset).data.vertices.at(0).uv == Vec2(0.5F, 0.75F));
}

TEST_CASE_METHOD(Importing, "An OBJ's vertex colours run to 1 or to 255") {
  const Shared<Model> asset =
      import("a.obj", text("v 0 0 0 {} 0 0\nv 1 0 0 0 0 0\nv 0 1 0\nf 1 2 3", GENERATE(1, 255)));
  CHECK(near(readied(asset).data.details.at(0).colour, Vec4(1, 0, 0, 1)));
  CHECK(firstMaterialOf(asset).data.surface.baseColour == Vec4(1));
}

TEST_CASE("An MTL gives colours and pictures, also when it comes later") {
  Importing shelf(eitherWay());
  const Shared<Model> asset = shelf.import(
      "kit/a.obj",
      "mtllib old house.mtl b.mtl\n" + kVertices +
          "usemtl Red Paint\nf 1 2 3\nusemtl WOOD\nf 1 2 3\nusemtl Red Paint\nf 3 2 1");
  CHECK(readied(asset).data.batches.size() == 2);
  CHECK_THAT(shelf.told.at(0), ContainsSubstring("old house.mtl: "));

  shelf.add(
      {{"kit/old house.mtl", "newmtl Red Paint\r\nKd 1 0,5 0\r\nTr 0.25\r\nNs 250\r\n"},
       {"kit/b.mtl", "newmtl wood\nKd 0 0 0\nd 0\nmap_kd -s 2 4 1 -clamp on C:\\Art\\Oak 1.PNG"},
       {"kit/oak 1.png", pngHeader(2, 2)}});
  const model::Material& paint = firstMaterialOf(asset).data;
  CHECK(near(paint.surface.baseColour, Vec4(1, 0.214041F, 0, 0.75F)));
  CHECK(paint.blend == model::Blend::SeeThrough);
  CHECK(Vec2(paint.surface.metallic, paint.surface.roughness) == Vec2(0, 0.5F));

  const Material& wood = readied(readied(asset).materials.at(1));
  const model::Mapping& mapping = wood.data.surface.mapping(model::Map::BaseColour);
  CHECK(wood.data.surface.baseColour == Vec4(1));
  CHECK(readied(pictureIn(wood)).size() == Size(2, 2));
  CHECK(Vec4(mapping.scale, mapping.offset) == Vec4(2, 4, 0, -3));
  CHECK(mapping.sampler.u == Sampler::Wrap::Clamp);
}

TEST_CASE_METHOD(Importing, "An OBJ that was renamed with its MTL still finds it") {
  add({{"b.mtl", "newmtl m\nKd 0 1 0"}});
  const auto asset = import("b.obj", "mtllib a.mtl\nusemtl m\n" + kVertices + "f 1 2 3");
  CHECK(near(firstMaterialOf(asset).data.surface.baseColour, Vec4(0, 1, 0, 1)));
  CHECK(told == kNothing);
}

TEST_CASE_METHOD(Importing, "A material that the MTL lacks is named, also if the MTL is empty") {
  add({{"a.mtl", GENERATE("newmtl other", "")}});
  CHECK(import("a.obj", "mtllib a.mtl\nusemtl m\n" + kVertices + "f 1 2 3")->value != nullptr);
  CHECK_THAT(told.at(0), ContainsSubstring("a.obj: its MTL has no material \"m\""));
}

TEST_CASE_METHOD(Importing, "A damaged OBJ fails by name and cause") {
  const auto why = [&](const std::string& file) { return import("a.obj", file)->error.message(); };
  CHECK_THAT(why("# Blender\nv 1,5 0 0"),
             ContainsSubstring("a.obj: line 2: \"1,5\" is not a number"));
  CHECK_THAT(why("v 1 2"), ContainsSubstring("line 1: a vertex needs three numbers"));
  CHECK_THAT(why(kVertices + "f 0 1 2"), ContainsSubstring("line 4: \"0\" is not a corner"));
  CHECK_THAT(why(kVertices + "f 1 2 4"), ContainsSubstring("not among its 3 vertices"));
  CHECK_THAT(why(kVertices + "f 1 2 -9"), ContainsSubstring("not among its 3 vertices"));
  CHECK_THAT(why(kVertices), ContainsSubstring("it has no faces"));
  CHECK_THAT(why(""), ContainsSubstring("the file is empty"));
  std::string endless = kVertices + "f";
  for (int corner = 0; corner <= 2000; ++corner) endless += " 1";
  CHECK_THAT(why(endless), ContainsSubstring("limit of 2,000 corners in a face"));
}

}  // namespace hangar::assets
