#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "fixtures.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "parkan/model/model.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/surface/material.hpp"
#include "parkan/surface/texture.hpp"

namespace hangar::parkan {
namespace {

Resource demo(std::string_view archive, std::string_view entry) {
  return must(entryOf(readFile(demoPath(archive)), entry));
}

Box boxAt(const Mesh& model, float frame, int view = 0) {
  return model::boxOf({.mesh = model, .matrices = poseAt(model, frame), .view = view});
}

TEST_CASE("The demo pack's index lists every other file with its size") {
  const Json index = Json::parse(charactersOf(readFile(demoPath("index.json"))));
  for (const Json& file : index) {
    CHECK(file.at("size") == readFile(demoPath(file.at("path").get<std::string>())).size());
  }
  const auto files =
      std::ranges::count_if(std::filesystem::recursive_directory_iterator(demoPath()),
                            [](const auto& item) { return item.is_regular_file(); });
  CHECK(std::cmp_equal(index.size() + 1, files));
}

TEST_CASE("A demo model finds all its materials and textures, and one of them pulses") {
  const auto [archive, name] = GENERATE(std::pair<std::string, std::string>{"bases.rlb", "walker"},
                                        std::pair<std::string, std::string>{"static.rlb", "pad"});
  const Wear wear = must(readWear(demo(archive, name + ".wea").bytes));
  for (const Batch& batch : must(readModel(demo(archive, name + ".msh").bytes)).batches) {
    CHECK(batch.material < wear.materials.size());
  }
  bool pulses = false;
  for (const std::string& row : wear.materials) {
    const Resource stored = demo("Material.lib", row);
    const Material material = must(readMaterial(stored.bytes, stored.attributes));
    pulses = pulses || lookAt(neutralOf(material), 0, 0).colours !=
                           lookAt(neutralOf(material), 0, 600).colours;
    for (const Phase& phase : material.phases) {
      CHECK(must(readTexture(demo("Textures.lib", phase.texture).bytes)).levels.size() > 1);
    }
  }
  CHECK(pulses);
}

TEST_CASE("The walker strides in a seamless loop and keeps to the ground") {
  const Mesh walker = must(readModel(demo("bases.rlb", "walker.msh").bytes));
  const auto lastFrame = static_cast<float>(walker.frameCount - 1);
  for (const MeshNode& node : walker.nodes) {
    CHECK(near(poseOf(walker, node, 0).translation, poseOf(walker, node, lastFrame).translation));
    CHECK(near(poseOf(walker, node, 0).rotation, poseOf(walker, node, lastFrame).rotation));
  }
  CHECK(boxAt(walker, 5) != boxAt(walker, 0));
  for (int step = 0; step < 2 * walker.frameCount; ++step) {
    CAPTURE(step);
    CHECK(near(boxAt(walker, static_cast<float>(step) / 2, 1).min.z, 0, 0.02));
  }
  CHECK(near(boxAt(walker, 0).max.z, 3, 0.25));
  CHECK(walker.triangleCount(0, 1) < walker.triangleCount() / 3);
}

TEST_CASE("The pad is twelve units across and just above the ground") {
  const Box box = boxAt(must(readModel(demo("static.rlb", "pad.msh").bytes)), 0);
  CHECK(near(box.max.z, 0.02));
  CHECK(near(Vec2(box.size()), {12, 12}, 0.5F));
}

}  // namespace
}  // namespace hangar::parkan
