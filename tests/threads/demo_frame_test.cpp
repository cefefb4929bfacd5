// Built with ThreadSanitizer, which fails the run if a pass reads what an update writes.

#include <algorithm>
#include <thread>

#include <catch2/catch_test_macros.hpp>

#include "assets/types/mission.hpp"
#include "render/passes.hpp"
#include "render/passes/bloom_pass.hpp"
#include "render/passes/colour_grading_pass.hpp"
#include "render/pipeline.hpp"
#include "render/renderer.hpp"
#include "scene/nodes/effect.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"
#include "support/dropped_files.hpp"
#include "support/recording_device.hpp"
#include "support/scene_building.hpp"

namespace hangar {
namespace {

using namespace std::string_literals;

constexpr Vec3 kEye{257, 142, 12};
constexpr Vec3 kYard{241, 168, 6};

/// A device with all that draws on it.
struct Painter {
  void paint(const SceneFrame& frame, const View& view) {
    device.clearLog();
    pipeline.draw(renderer, frame, view, {target.handle()});
    renderer.sweep();
  }

  gpu::RecordingDevice device;
  Renderer renderer{device};
  Pipeline pipeline{PipelineConfig{.name = "demo"}};
  gpu::Owned<gpu::Target> target =
      device.create(gpu::TargetDescription{.size = {640, 360}, .samplesItself = true});
};

bool alike(const gpu::RecordedDraw& a, const gpu::RecordedDraw& b) {
  const auto fields = [](const gpu::RecordedDraw& each) {
    return std::tie(each.program, each.draw.count, each.textures, each.uniforms, each.instances,
                    each.view);
  };
  return fields(a) == fields(b);
}

struct DemoWorld {
  DemoWorld() {
    files.mountDemo(library);
    const auto mission = library.mission("@demo/MISSIONS/Demo.01/data.tma")->value;
    REQUIRE(mission);
    put<Terrain>(root, "land", {{"asset", mission->map}});
    put<Sky>(root, "sky", {{"asset", mission->sky}, {"shadows", true}});
    for (const parkan::MissionObject& object : mission->data.objects) {
      const Transform place = object.transform();
      put<Unit>(units, "unit",
                {{"asset", assets::refOf(object, "@demo/")},
                 {"position", place.position},
                 {"rotation", place.rotation}});
    }
    put<Light>(root, "spot", {{"kind", "spot"s}, {"position", kYard}, {"shadows", true}});
    put<Model>(root, "missing",
               {{"asset", "gone.rlb:gone.msh"s}, {"position", kEye + Vec3(-3, 5, -1)}});
    const std::shared_ptr<Passes> passes = Passes::standard();
    passes->add(make<BloomPass>("Bloom"));
    passes->add(make<ColourGradingPass>("Grading"));
    root.add(passes);
  }

  /// A tick in which things move, come, go and load anew.
  void play(int cycle) {
    for (const NodePtr& unit : units.children()) {
      if (unit->id() % 8 != 0) continue;
      change(*unit, {{"position", Vec3(unit->as<Unit>()->world()[3]) + Vec3(0.5F, 0, 0)}});
    }
    units.children().front()->detach();
    put<Effect>(root, "fire", {{"asset", "@demo/effects.rlb:fire"s}, {"position", kYard}});
    change(label, {{"text", text("Cycle {}", cycle)}});
    if (cycle == 3) library.unmount(library.mounts().front().id);
    scene.update(0.1F);
  }

  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Demo", library};
  Node& root = scene.root();
  Spatial& units = put<Spatial>(root, "units");
  Text& label = put<Text>(root, "label", {{"position", kYard}});
};

}  // namespace

TEST_CASE_METHOD(DemoWorld,
                 "The real passes draw the demo on a second thread, during the next update") {
  const View view{.scene = &scene, .viewpoint = {kEye, facing(kYard - kEye)}, .size = {640, 360}};
  Painter before;
  Painter during;
  std::set<std::string> labels;
  std::vector<gpu::RecordedDraw> last;
  for (int cycle = 0; cycle < 5; ++cycle) {
    scene.beforeRender();
    before.pipeline.follow(scene);
    during.pipeline.follow(scene);
    const SceneFrame frame = during.pipeline.syncFrame(view);
    before.paint(frame, view);

    std::thread drawing([&] { during.paint(frame, view); });
    play(cycle);
    drawing.join();

    const std::vector<gpu::RecordedDraw> draws = during.device.draws();
    CHECK(std::ranges::equal(draws, before.device.draws(), alike));
    CHECK_FALSE(std::ranges::equal(draws, std::exchange(last, draws), alike));
    for (const gpu::RecordedDraw& draw : draws) labels.insert(draw.label);
  }
  for (const char* drawn : {"shadow", "dome", "Opaque", "terrain", "Blended", "Effects", "text"}) {
    CAPTURE(drawn);
    CHECK(labels.contains(drawn));
  }
  // The loads that waited for the frame ran once it had gone.
  CHECK(root.find<Terrain>("land")->faces() == nullptr);
}

}  // namespace hangar
