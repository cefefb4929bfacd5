#include "render/passes/effects_pass.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <glm/gtc/packing.hpp>

#include "core/limits.hpp"
#include "fixture.hpp"
#include "scene/nodes/effect.hpp"
#include "support/made_effects.hpp"

namespace hangar {
namespace {

using Facet = EffectList::Facet;
using model::Blend;

Vec3 centreOf(const Facet& facet) { return (facet.corners[0] + facet.corners[3]) / 2.0F; }

struct Fireworks : RenderFixture {
  Fireworks() { show(); }

  std::vector<gpu::RecordedDraw> batches() {
    scene.touch();
    frame();
    return draws("Effects");
  }

  std::vector<Facet> facets() {
    std::vector<Facet> all;
    for (const gpu::RecordedDraw& draw : batches()) {
      for (std::size_t i = 0; i < draw.draw.instanceCount; ++i) {
        all.push_back(draw.instance<Facet>(i));
      }
    }
    return all;
  }

  void putWall() { put<Primitive>(root, "wall", {{"position", Vec3(0, -5, 0)}}); }
};

TEST_CASE_METHOD(Fireworks, "Fire and smoke go from far to near in one draw, after the models") {
  const std::array materials{glowing(Blend::Additive), glowing(Blend::SeeThrough)};
  for (const int y : {3, 0, 5, 2, 4, 1}) putEffect(scene, {0, y, 0}, {square(materials[y % 2])});
  put<Primitive>(root, "box", {{"position", Vec3(2, 0, 0)}});

  const std::vector<Facet> all = facets();
  REQUIRE(all.size() == 6);
  for (int i = 0; i < 6; ++i) {
    CHECK(near(centreOf(all[i]), {0, 5 - i, 0}));
    CHECK(all[i].style[0] == i % 2);
  }
  REQUIRE(draws("Effects").size() == 1);
  CHECK(device.draws().back().label == "Effects");
  CHECK(draws("Effects")[0].draw.state == gpu::State{gpu::Blend::Premultiplied, true, false});
  CHECK(rendering.stats().effectBatches == 1);
  CHECK(rendering.stats().particles == 6);
}

TEST_CASE_METHOD(Fireworks, "A draw ends only at a fifth texture or at another state") {
  for (int y = 0; y < 5; ++y) putEffect(scene, {0, y, 0}, {square(glowing(Blend::Additive))});
  CHECK(batches().size() == 2);
  putEffect(scene, {0, -1, 0}, {square(glowing(Blend::Multiply))});
  REQUIRE(batches().size() == 3);
  CHECK(batches().back().draw.state.blend == gpu::Blend::Multiply);
}

TEST_CASE_METHOD(Fireworks, "An effect has its material's ambient colour at its own phase") {
  assets::Material material{
      .data = {.blend = Blend::Additive,
               .phases = {{.colours = {.ambient = {1, 0, 0}}}, {.colours = {.ambient = {0, 0, 1}}}},
               .tracks = {{.mask = model::Track::kAmbient, .keys = {{0, 100}, {1, 200}}}}},
      .textures = {nullptr, nullptr}};
  const auto index = putEffect(
      scene, Vec3(0), {{{.layer = parkan::SpriteLayer{}}, assets::ready(std::move(material))}});
  scene.effects().control(index, {.layer = 1, .t = 0.125F});
  CHECK(near(glm::unpackUnorm4x8(facets().at(0).colour), {0.75F, 0, 0.25F, 0.875F}, 0.005F));
}

TEST_CASE_METHOD(Fireworks, "Each blend fogs to the colour that hides it, unless told not to fog") {
  put<Environment>(root, "air", {{"horizon", Vec3(1, 0, 0)}});
  putEffect(scene, {0, 3, 0}, {square(glowing(Blend::SeeThrough))});
  putEffect(scene, {0, 2, 0}, {square(glowing(Blend::Additive))});
  putEffect(scene, {0, 1, 0}, {square(glowing(Blend::Multiply))});
  putEffect(scene, {0, 0, 0}, {square(glowing(Blend::Additive))},
            {.flags = parkan::Effect::kNoFog});
  std::vector<Vec4> fogs;
  for (const Facet& facet : facets()) fogs.push_back(glm::unpackUnorm4x8(facet.fog));
  CHECK(fogs == std::vector<Vec4>{{1, 0, 0, 1}, {0, 0, 0, 1}, Vec4(1), Vec4(0)});
}

TEST_CASE_METHOD(Fireworks, "An overlay loses the depth test only while its probe is in sight") {
  putEffect(scene, Vec3(0), {square(glowing(Blend::Additive), true)});
  // A probe on the surface of the floor is not behind it.
  put<Primitive>(root, "floor", {{"shape", "plane"}});
  change(camera, {{"position", Vec3(0, -10, 0.5F)}});
  CHECK_FALSE(batches().at(0).draw.state.depthTest);
  putWall();
  CHECK(batches().at(0).draw.state.depthTest);
}

TEST_CASE_METHOD(Fireworks, "An effect that hides with its probe draws nothing behind a wall") {
  putEffect(scene, Vec3(0), {square(glowing(Blend::Additive))},
            {.flags = parkan::Effect::kHiddenWithProbe});
  CHECK(facets().size() == 1);
  putWall();
  CHECK(facets().empty());
  change(*root.find("wall"), {{"visible", false}});
  CHECK(facets().size() == 1);
}

TEST_CASE_METHOD(Fireworks, "A dome is drawn facet by facet, and a beam repeats inside its cell") {
  SECTION("dome") {
    const parkan::SpriteLayer dome{.shape = parkan::SpriteLayer::Shape::Dome, .domeDetail = 0};
    putEffect(scene, Vec3(0), {{{.layer = dome}, glowing(Blend::Additive)}});
    CHECK(facets().size() == model::domeMesh(0, false).size() / 3);
  }
  SECTION("beam") {
    files.mountDemo(library);
    put<Effect>(root, "beam", {{"asset", "@demo/effects.rlb:beam"}});
    const auto repeats = [](const Facet& facet) { return facet.style[1] == 1; };
    const std::vector<Facet> all = facets();
    const auto shaft = std::ranges::find_if(all, repeats);
    REQUIRE(shaft != all.end());
    CHECK(shaft->corners[1].w > 1);
    CHECK(centreOf(*shaft).z > 0);
  }
}

TEST_CASE_METHOD(Fireworks, "A light lays a pool on the ground that is below it and in its range") {
  const bool pooled = GENERATE(true, false);
  const parkan::LightLayer light{
      .kind = pooled ? model::LightKind::Pooled : model::LightKind::Point,
      .colour = {{3, 0, 4, 1}, {3, 0, 4, 1}},
      .range = {5, 5}};
  putEffect(scene, {0, 0, 3.5F}, {{{.layer = light}}});
  CHECK(facets().empty());

  put<Primitive>(root, "floor");
  const std::vector<Facet> pool = facets();
  REQUIRE(pool.size() == (pooled ? 4 : 0));  // The box's top and bottom.
  if (!pooled) return;
  CHECK(near(glm::unpackUnorm4x8(pool[0].colour), {0.6F, 0, 0.8F, 0.5F}, 0.005F));
  // From 3 units up the square is 8 across, so the top of the box takes an eighth of it.
  const auto top =
      std::ranges::find_if(pool, [](const Facet& each) { return each.corners[0].z > 0; });
  REQUIRE(top != pool.end());
  CHECK(near(std::abs(top->corners[0].w - 0.5F), 1.0 / 16));

  change(*root.find("floor"), {{"position", Vec3(0, 0, -3)}});
  CHECK(facets().empty());
}

TEST_CASE_METHOD(Fireworks,
                 "The lights of effects reach the models, unless a view leaves them out") {
  putEffect(scene, {0, 0, 2}, {{{.layer = parkan::LightLayer{}}}});
  View view{.scene = &scene, .viewpoint = camera.viewpoint(), .size = Size(64)};
  const SceneFrame published = SceneFrame::of(scene, &root);
  const auto lights = [&] {
    return Shot(rendering.renderer(), published, view, {}).lighting.lights;
  };
  REQUIRE(lights().size() == 3);
  CHECK(near(lights().back().position, {0, 0, 2}));
  CHECK(lights().back().range == 10);
  view.effects = false;
  CHECK(lights().size() == 2);
}

TEST_CASE_METHOD(Fireworks, "Past the limit the farthest particles are left out, with one note") {
  const parkan::BurstLayer swarm{.fade = {1, 1, 1}, .perWave = limits::kParticles};
  putEffect(scene, {0, 9, 0}, {square(glowing(Blend::Additive))});
  putEffect(scene, Vec3(0), {{{.layer = swarm}, glowing(Blend::Additive)}});
  REQUIRE(batches().size() == 1);
  CHECK(draws("Effects")[0].draw.instanceCount == limits::kParticles);
  CHECK(near(centreOf(draws("Effects")[0].instance<Facet>(0)), Vec3(0)));
  batches();
  CHECK(problems ==
        Log{"the farthest particles are left out: a picture may have 200,000 particles"});
}

TEST_CASE_METHOD(Fireworks, "A missing effect shows as a marked square") {
  put<Effect>(root, "empty");
  CHECK(facets().empty());
  put<Effect>(root, "gone", {{"asset", "effects.rlb:gone"}});
  CHECK(facets().size() == 1);
}

TEST_CASE_METHOD(Fireworks, "Textures are uploaded once, again at another quality, and freed") {
  frame();
  const std::size_t before = device.count(Kind::Texture);
  files.mountDemo(library);
  for (const char* name : {"a", "b"})
    put<Model>(root, name, {{"asset", "@demo/bases.rlb:walker.msh"}});
  frame();
  CHECK(device.count(Kind::Texture) == before + 2);  // The trim sheet and the sprites.
  const auto hull = [&] { return draws("Opaque").at(0).draw.textures[0]; };
  const Handle<gpu::Texture> first = hull();
  batches();
  CHECK(hull() == first);

  rendering.renderer().setTextureQuality(TextureQuality::Half);
  frame();
  CHECK(hull() != first);
  CHECK(device.count(Kind::Texture) == before + 2);

  for (const char* name : {"a", "b"}) root.find(name)->detach();
  frame();
  CHECK(device.count(Kind::Texture) == before);
}

TEST_CASE_METHOD(Fireworks, "A damaged texture or material is striped, and a missing one plain") {
  Renderer& renderer = rendering.renderer();
  const auto& stripes = placeholderMaterial()->value;
  const assets::Asset<assets::Texture> damaged{{.state = assets::State::Failed}, nullptr};
  const assets::Asset<assets::Texture> missing{{.state = assets::State::Missing}, nullptr};
  CHECK(textureToDraw(renderer, &damaged, 3).texture ==
        renderer.texture(stripes->textures[0].get()));
  CHECK_FALSE(textureToDraw(renderer, &missing, 3).texture);
  CHECK(&materialToDraw({{.state = assets::State::Failed}, nullptr}) == stripes.get());
  CHECK(materialToDraw({{.state = assets::State::Missing}, nullptr}).textures[0] == nullptr);
}

}  // namespace
}  // namespace hangar
