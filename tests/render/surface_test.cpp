#include "render/fixture.hpp"
#include "support/made_models.hpp"

namespace hangar {
namespace {

using model::Map;

assets::Shared<assets::Texture> picture() {
  return assets::ready(assets::pictureOf(Image::blank({3, 5})));
}

assets::Shared<assets::Texture> absent(assets::State state, Fault fault) {
  return std::make_shared<const assets::Asset<assets::Texture>>(
      assets::Status{state, {fault, "no"}}, nullptr);
}

struct Studio : RenderFixture {
  std::vector<gpu::RecordedDraw> drawsOf(std::string_view pass = "Opaque") {
    show();
    frame();
    return draws(pass);
  }

  gpu::RecordedDraw drawOf(assets::Material material, std::string_view pass = "Opaque") {
    Model& node = putModel(root, "only", madeModel(oneTriangle(), std::move(material)));
    gpu::RecordedDraw draw = drawsOf(pass).at(0);
    node.detach();
    return draw;
  }
};

}  // namespace

TEST_CASE_METHOD(Studio, "Instances share a draw, and mirrored ones have their front reversed") {
  model::Blueprint plan = oneTriangle();
  plan.nodes.push_back({.rest = {.scale = {-1, 1, 1}}, .shape = 0});
  plan.nodes.push_back({.shape = 0});
  const auto asset = madeModel(plan);
  putModel(root, "plain", asset);
  putModel(root, "flipped", asset, {{"scale", Vec3(1, 1, -1)}});
  const auto all = drawsOf();
  REQUIRE(all.size() == 2);
  CHECK(all[0].draw.state == gpu::State{.sides = gpu::Sides::Front});
  CHECK(all[1].draw.state == gpu::State{.sides = gpu::Sides::Front, .mirrored = true});
  CHECK(drawn() == Log{"plain", "plain", "flipped", "flipped", "flipped", "plain"});
}

TEST_CASE_METHOD(Studio, "Skinned instances share a draw, each with joints of its own") {
  const auto asset = madeModel(arm());
  putModel(root, "resting", asset);
  putModel(root, "bent", asset, {{"clip", "bend"}, {"clipTime", 1.0F}});
  const auto all = drawsOf();
  REQUIRE(all.size() == 1);
  CHECK(all[0].program == "surface, deformed");
  CHECK(all[0].draw.instanceCount == 2);
  CHECK(all[0].draw.constants);
  using Record = std::array<glm::uvec4, 8>;
  constexpr unsigned kCellsEach = 3 * 4;  // Two joints, and the morph weights.
  CHECK(all[0].instance<Record>(1)[4].x == all[0].instance<Record>(0)[4].x + kCellsEach);
}

TEST_CASE_METHOD(Studio, "A model is not culled where only its clip brings it into sight") {
  Model& node = putModel(root, "arm", madeModel(arm()), {{"position", Vec3(0, -7, -6)}});
  CHECK(drawsOf().empty());
  change(node, {{"clip", "stretch"}, {"clipTime", 2.0F}});
  CHECK(drawsOf().size() == 1);
}

TEST_CASE_METHOD(Studio, "The alpha mode chooses the queue and the test") {
  CHECK(drawOf(surfaceMaterial()).program == "surface");
  const gpu::RecordedDraw masked = drawOf(surfaceMaterial({.alphaCutoff = 0.25F}));
  CHECK(masked.program == "surface, alpha_tested");
  CHECK(masked.uniforms[1].w == 0.25F);

  assets::Material glass = surfaceMaterial({.doubleSided = true});
  glass.data.blend = model::Blend::SeeThrough;
  CHECK(drawOf(glass, "Blended").draw.state ==
        gpu::State{.blend = gpu::Blend::Alpha, .depthWrite = false, .sides = gpu::Sides::Back});
  CHECK(draws("Blended").at(1).draw.state.sides == gpu::Sides::Front);
}

TEST_CASE_METHOD(Studio,
                 "Each map has its own sampler and transform, and colours their own upload") {
  assets::Material material = surfaceMaterial();
  std::ranges::fill(material.textures, picture());
  material.data.surface.mapping(Map::Emissive) = {.uvSet = 1,
                                                  .offset = {5, 6},
                                                  .rotation = glm::half_pi<float>(),
                                                  .scale = {2, 3},
                                                  .sampler = {.u = Sampler::Wrap::Mirror}};
  const gpu::RecordedDraw recorded = drawOf(material);
  const auto [base, metal, normal, occlusion, emissive] = recorded.draw.textures;
  CHECK((base == emissive && metal == normal && metal == occlusion && base != metal));
  CHECK(recorded.samplers.at(4).u == Sampler::Wrap::Mirror);
  CHECK(near(recorded.uniforms.at(12), {0, 3, 5, 1}));
  CHECK(near(recorded.uniforms.at(13), {-2, 0, 6, 0}));
}

TEST_CASE_METHOD(Studio, "Only a damaged base colour shows stripes, and no absent picture glows") {
  const auto with = [&](const assets::Shared<assets::Texture>& texture) {
    assets::Material material = surfaceMaterial({.emissive = Vec3(1)});
    std::ranges::fill(material.textures, texture);
    return drawOf(material);
  };
  const gpu::RecordedDraw late = with(absent(assets::State::Missing, Fault::Missing));
  CHECK(late.draw.textures == gpu::Textures{});
  CHECK(Vec3(late.uniforms[1]) == Vec3(0));
  CHECK(with(absent(assets::State::Failed, Fault::Unsupported)).draw.textures == gpu::Textures{});
  const gpu::RecordedDraw damaged = with(absent(assets::State::Failed, Fault::Damaged));
  CHECK((damaged.draw.textures[0] && !damaged.draw.textures[2]));
}

TEST_CASE_METHOD(Studio, "Points and lines are drawn as such, and unlit without normals") {
  model::Blueprint plan = oneTriangle();
  plan.shapes[0].push_back({.topology = model::Topology::Lines, .positions = {Vec3(0), Vec3(1)}});
  plan.shapes[0].push_back({.topology = model::Topology::Points, .positions = {Vec3(0)}});
  putModel(root, "all", madeModel(plan));
  const auto all = drawsOf();
  REQUIRE(all.size() == 3);
  CHECK((all[0].draw.topology == gpu::Topology::Triangles && all[0].uniforms[3].y == 0));
  CHECK((all[1].draw.topology == gpu::Topology::Lines && all[1].uniforms[3].y == 1));
  CHECK(all[2].draw.topology == gpu::Topology::Points);
}

TEST_CASE_METHOD(Studio, "Shapes that tile a texture differently do not share a draw") {
  for (const Vec2 tiling : {Vec2(1), Vec2(4, 2), Vec2(4, 2)}) {
    put<Primitive>(root, "tiled", {{"texture", "bricks.png"}, {"tiling", tiling}});
  }
  const auto all = drawsOf();
  REQUIRE(all.size() == 2);
  CHECK(all[1].uniforms[0] == Vec4(4, 2, 0, 0));
  CHECK(all[1].draw.instanceCount == 2);
}

}  // namespace hangar
