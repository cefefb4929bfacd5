#include "render/shadows.hpp"

#include <set>

#include <catch2/generators/catch_generators.hpp>

#include "render/fixture.hpp"
#include "scene/nodes/light.hpp"

namespace hangar {
namespace {

const Quat kDown = glm::angleAxis(-glm::half_pi<float>(), kRight);

struct Shaded : RenderFixture {
  Shaded() {
    put<Primitive>(root, "box");
    show();
  }
  std::string shadowMapOfModels() const { return draws("Opaque").at(0).shadowMap; }
};

TEST_CASE_METHOD(Shaded, "A sun") {
  auto& sun = put<Light>(root, "sun", {{"rotation", kDown}});

  SECTION("without shadows draws as the game does") {
    CHECK(frame().front() == "pass Game 640x480");
    CHECK(draws("Opaque").at(0).program == "mesh");
    CHECK(shadowMapOfModels().empty());
  }
  SECTION("with shadows draws what can shade the picture, near and far") {
    change(sun, {{"shadows", true}});
    put<Primitive>(root, "overhead", {{"position", Vec3(0, 0, 50)}});
    put<Primitive>(root, "far", {{"position", Vec3(0, 300, 0)}, {"scale", Vec3(4)}});
    put<Primitive>(root, "behind", {{"position", Vec3(0, -14, 0)}});
    put<Primitive>(root, "hidden", {{"visible", false}});
    CHECK(frame().front() == "pass shadows 2048x2048");
    CHECK(drawn() == Log{"box", "far"});
    CHECK(drawn("shadow") == Log{"box", "overhead", "far"});
    CHECK(draws("Opaque").at(0).program == "mesh, sun_shadows");
    CHECK(shadowMapOfModels() == "shadows");
    CHECK(rendering.stats().objectsTested == 4);
  }
  SECTION("that becomes a lamp has none") {
    change(sun, {{"shadows", true}, {"kind", "point"}});
    frame();
    CHECK(draws("shadow").empty());
  }
}

TEST_CASE_METHOD(Shaded, "The four nearest spot lights have shadows, each in a tile of its own") {
  for (int spot = 0; spot < 6; ++spot) {
    put<Light>(root, "",
               {{"kind", "spot"},
                {"shadows", true},
                {"rotation", kDown},
                {"position", Vec3(0, 0, 2 + spot)}});
  }
  frame();
  std::set<std::pair<int, int>> tiles;
  for (const gpu::RecordedDraw& draw : draws("shadow")) {
    tiles.emplace(draw.draw.scissor.value().origin.x, draw.draw.scissor.value().origin.y);
  }
  CHECK(draws("shadow").size() == 4);
  CHECK(tiles.size() == 4);
}

TEST_CASE("As the camera moves and turns, a point keeps its place within a texel of the shadows") {
  constexpr int kSide = 1024;
  const Vec3 direction = glm::normalize(Vec3(-0.5F, -0.45F, -0.75F));
  const auto withinTexel = [&](const Viewpoint& camera, std::size_t cascade) {
    const std::array spheres = cascadesOf(Projector(camera, {640, 480}));
    const Projector sun(sunsViewOf(spheres.at(cascade), direction, kSide, spheres.back()),
                        Vec2(kSide));
    return sun.pixelOf({3.21F, 7.65F, 0.4F}).value();
  };
  for (std::size_t cascade = 0; cascade < Lights::kCascades; ++cascade) {
    const Vec2 first = withinTexel({}, cascade);
    for (int step = 1; step < 20; ++step) {
      const Viewpoint camera{Vec3(0.37F, 0.11F, 0.05F) * static_cast<float>(step),
                             glm::angleAxis(0.3F * static_cast<float>(step), kUp)};
      const Vec2 moved = withinTexel(camera, cascade) - first;
      CHECK(glm::length(moved - glm::round(moved)) < 0.02F);
    }
  }
}

TEST_CASE("The cascades hold all that the camera sees, as far as they reach") {
  const Projector camera({.eye = {5, 6, 7}, .lens = {.fovDegrees = GENERATE(20.0F, 50.0F, 110.0F)}},
                         {1600, 900});
  const std::array spheres = cascadesOf(camera);
  const Ray corner = camera.rayThrough({0, 0});
  for (const float depth : {0.1F, 13.9F, 14.1F, 69.0F, 71.0F, 419.0F}) {
    const Vec3 point = corner.at(depth / glm::dot(corner.direction, camera.viewpoint().forward()));
    CHECK(std::ranges::any_of(spheres, [&](const Sphere& sphere) {
      return glm::distance(point, sphere.centre) <= sphere.radius;
    }));
  }
}

}  // namespace
}  // namespace hangar
