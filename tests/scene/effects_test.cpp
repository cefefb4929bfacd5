#include "scene/effects.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "scene/nodes/effect.hpp"
#include "support/dropped_files.hpp"
#include "support/scene_building.hpp"

namespace hangar {
namespace {

constexpr const char* kWalker = "@demo/bases.rlb:walker.msh";

struct Yard {
  DroppedFiles files{DroppedFiles::Answer::WhenPumped};
  assets::Library library{files};
  Scene scene{"Yard", library};

  Yard() {
    files.mountDemo(library);
    files.dropCalibration(library);
  }

  template <class T>
  T& loaded(const char* asset, Settings settings = {}) {
    T& node = put<T>(scene.root(), "", {{"asset", asset}});
    change(node, settings);
    files.pump();
    return node;
  }

  static void play(Scene& played, double seconds) {
    for (int tick = 0; tick < seconds * 10; ++tick) played.update(0.1F);
  }

  /// Of all that shows.
  static std::vector<Vec3> particlesOf(Scene& shown) {
    model::EffectShapes shapes;
    for (const LiveEffect& effect : shown.effects().all()) {
      if (effect.showsOn(kAllLayers)) effect.instance()->shapes({0, -30, 5}, shapes);
    }
    std::vector<Vec3> centres;
    centres.reserve(shapes.quads.size());
    for (const model::EffectQuad& quad : shapes.quads) centres.push_back(quad.centre);
    return centres;
  }
  std::vector<Vec3> particles() { return particlesOf(scene); }

  std::vector<std::uint64_t> running() {
    std::vector<std::uint64_t> serials;
    for (const LiveEffect& effect : scene.effects().all()) {
      if (effect.showsOn(kAllLayers)) serials.push_back(effect.serial());
    }
    std::ranges::sort(serials);
    return serials;
  }
};

TEST_CASE("Everything in the demo pack loads without a problem") {
  DroppedFiles own;
  assets::Library demo(own);
  own.mountDemo(demo);
  const assets::Report report = own.check(demo);
  CHECK(report.problems.empty());
  CHECK(report.count(assets::Kind::Effect) >= 8);
}

TEST_CASE_METHOD(Yard, "A placed effect shows a still, which moves with it and costs no frames") {
  const char* asset = GENERATE("@demo/effects.rlb:fire", "@demo/effects.rlb:explosion.exp",
                               "@demo/effects.rlb:beam", "effects.rlb:muzzle_flash",
                               "effects.rlb:smoke_stream", "effects.rlb:lamp");
  CAPTURE(asset);
  auto& effect = loaded<Effect>(asset);
  const std::vector<Vec3> still = particles();
  REQUIRE_FALSE(still.empty());
  CHECK_FALSE(scene.movesWhileStopped());

  change(effect, {{"position", Vec3(0, 0, 5)}});
  const std::vector<Vec3> moved = particles();
  REQUIRE(moved.size() == still.size());
  for (std::size_t i = 0; i < still.size(); ++i)
    CHECK(near(moved[i], still[i] + kUp * 5.0F, 1e-3F));

  change(effect, {{GENERATE("on", "visible"), false}});
  CHECK(particles().empty());
}

TEST_CASE_METHOD(Yard, "The seed alone decides the particles") {
  auto& effect = loaded<Effect>("@demo/effects.rlb:fire");
  const auto played = [&] {
    const std::unique_ptr<Scene> copy = scene.copy("copy");
    play(*copy, 1.5);
    return particlesOf(*copy);
  };
  const std::vector<Vec3> first = played();
  CHECK(first.size() > 20);
  CHECK(played() == first);
  change(effect, {{"seed", 2}});
  CHECK(played() != first);
}

TEST_CASE_METHOD(Yard, "An effect takes its coefficient and its mode from its properties") {
  auto& effect = loaded<Effect>("effects.rlb:Backwards");
  SECTION("its own mode") {
    play(scene, 1);
    CHECK(near(effect.live()->instance()->t(), 0.75));
  }
  SECTION("another mode") {
    change(effect, {{"timeMode", 1}});
    play(scene, 1);
    CHECK(near(effect.live()->instance()->t(), 0.25));
  }
  SECTION("a held coefficient") {
    change(effect, {{"t", 0.4F}});
    play(scene, 1);
    CHECK(near(effect.live()->instance()->t(), 0.4));
  }
}

TEST_CASE_METHOD(Yard, "An explosion plays again only while it loops, or when it is started") {
  const bool loops = GENERATE(true, false);
  auto& effect = loaded<Effect>("static.rlb:stone.exp", {{"loop", loops}});
  play(scene, 2.3);
  CHECK(particles().empty());
  play(scene, 1);
  CHECK(particles().empty() != loops);

  scene.effects().start(effect.id());
  play(scene, 0.5);
  CHECK(near(effect.live()->instance()->t(), 0.25));
}

TEST_CASE_METHOD(Yard, "An effect that waits for a start runs once, and a release idles it again") {
  auto& effect = loaded<Effect>("effects.rlb:muzzle_flash", {{"loop", false}});
  play(scene, 1);
  CHECK(particles().empty());
  scene.effects().start(effect.id());
  scene.effects().release(effect.id());
  play(scene, 0.2);
  CHECK(particles().size() == 1);
  play(scene, 1);
  CHECK(effect.live()->instance()->mode() == parkan::TimeMode::NodePosition);
  CHECK(effect.live()->instance()->t() == 0);
}

TEST_CASE_METHOD(Yard, "A model brings the effects of its controller, and takes them away") {
  loaded<Model>("@demo/static.rlb:pad.msh");
  CHECK(scene.effects().all().empty());

  auto& walker = loaded<Model>(kWalker);
  const std::vector<std::uint64_t> intact = running();
  CHECK(intact.size() == 4);  // Two jets, a beacon and a hum.

  SECTION("they follow its pose") {
    const std::vector<Vec3> atRest = particles();
    change(walker, {{"frame", 5.0F}});
    REQUIRE(particles().size() == atRest.size());
    CHECK(glm::distance(particles().front(), atRest.front()) > 0.05F);
  }
  SECTION("damage lights a fire, and the others run on") {
    play(scene, 1);
    const std::vector<std::uint64_t> before = running();
    change(walker, {{"state", 1}});
    CHECK(running().size() == 5);
    CHECK(std::ranges::includes(running(), before));
    change(walker, {{"state", 0}});
    CHECK(running() == before);
  }
  SECTION("another model has others") {
    change(walker, {{"asset", "bases.rlb:R_H_02.msh"}});
    CHECK(running().empty());
    files.pump();
    CHECK(running().size() == 1);
  }
  SECTION("they leave with it") {
    walker.detach();
    CHECK(running().empty());
  }
}

TEST_CASE_METHOD(Yard, "A model's explosions run once in a stopped scene, and are gone") {
  const auto& walker = loaded<Model>(kWalker);
  const std::size_t before = running().size();
  scene.effects().explode(*walker.item(), library);
  scene.editorUpdate(10);  // Time spent loading does not count.
  files.pump();
  scene.editorUpdate(0.2F);
  CHECK(running().size() == before + 3);
  for (int frame = 0; frame < 16; ++frame) scene.editorUpdate(0.25F);
  CHECK(running().size() == before);
  CHECK_FALSE(scene.movesWhileStopped());
}

TEST_CASE_METHOD(Yard,
                 "A preview runs effects and materials but no animation, and leaves no trace") {
  const auto& walker = loaded<Model>(kWalker);
  const std::vector<Vec3> still = particles();
  scene.setPreviewed(true);
  scene.editorUpdate(0.25F);
  CHECK(scene.clock().timeMs == 250);
  CHECK(walker.frame() == 0);
  CHECK(particles() != still);
  scene.setPreviewed(false);
  CHECK(scene.clock().timeMs == 0);
  CHECK(particles() == still);
}

TEST_CASE_METHOD(Yard, "A model offers the frames, states and levels of detail that it has") {
  const auto offerOf = [](const Node& node, std::string_view name) {
    return (*node.type().property(name))->hints.offer(node);
  };
  const auto& walker = loaded<Model>(kWalker);
  CHECK(offerOf(walker, "frame").max == 20);
  CHECK(offerOf(walker, "lod").choices.size() == 3);
  const auto& pad = loaded<Model>("@demo/static.rlb:pad.msh");
  CHECK(offerOf(pad, "state").choices.size() == 1);
  CHECK(offerOf(loaded<Model>("gone.rlb:gone.msh"), "lod").choices.size() == 5);
}

TEST_CASE_METHOD(Yard, "A model's bound holds every blend of two frames") {
  auto& model = loaded<Model>(GENERATE(kWalker, "bases.rlb:R_H_02.msh"), {{"blendWeight", 0.5F}});
  const model::Mesh& mesh = model.item()->model->data;
  std::vector<Mat4> pose;
  for (int frame = 0; frame < mesh.frameCount; frame += 3) {
    change(model, {{"blendFrame", static_cast<float>(frame)}});
    model.item()->pose(pose);
    const Sphere bound = scene.drawItems().bounds()[0];
    float farthest = 0;
    for (std::size_t part = 0; part < pose.size(); ++part) {
      const model::Slot* slot = mesh.slotOf(mesh.nodes[part], 0, 0);
      if (slot == nullptr) continue;
      for (const std::uint32_t index : mesh.indicesOf(mesh.batchesOf(*slot).front())) {
        const Vec3 corner = transformPoint(pose[part], mesh.vertices[index].position);
        farthest = std::max(farthest, glm::distance(corner, bound.centre));
      }
    }
    CHECK(farthest <= bound.radius);
  }
}

}  // namespace
}  // namespace hangar
