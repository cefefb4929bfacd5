#include "support/recording_device.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/at_once.hpp"

namespace hangar::gpu {
namespace {

using Lines = std::vector<std::string>;

constexpr std::array kOneFloat{Attribute{.format = Attribute::Format::Float1}};
constexpr std::array kFloats{1.0F, 2.0F, 3.0F};
constexpr std::array<std::uint32_t, 4> kIndices{0, 1, 2, 3};

struct Fixture {
  Fixture() {
    device.onMisuse = [this](const std::string& mistake) { mistakes.push_back(mistake); };
  }
  Stream stream(std::uint32_t offset = 0) const {
    return {.buffer = floats.handle(), .attributes = kOneFloat, .stride = 4, .offset = offset};
  }
  Draw triangle() const {
    return {.program = program.handle(),
            .vertices = stream(),
            .indices = indices.handle(),
            .count = 3,
            .label = "hull"};
  }
  void drawInPass(const Draw& draw) {
    device.beginPass(target.handle(), Vec4(0));
    device.draw(draw);
    device.endPass();
  }

  RecordingDevice device;
  Lines mistakes;
  Owned<Target> target = device.create(TargetDescription{.size = {4, 2}, .label = "scene"});
  Owned<Program> program =
      device.create(ProgramDescription{.vertex = "", .fragment = "", .label = "mesh"});
  Owned<Buffer> floats =
      device.create(BufferDescription{.data = std::as_bytes(std::span(kFloats))});
  Owned<Buffer> indices = device.create(BufferDescription{
      .use = BufferDescription::Use::Indices, .data = std::as_bytes(std::span(kIndices))});
};

TEST_CASE_METHOD(Fixture, "The recording device logs passes, composes and reads in order") {
  drawInPass(triangle());
  device.compose({8, 4}, Vec4(0), std::array{Placement{target.handle(), {.size = {8, 4}}}});
  device.onRead = [](std::string_view, PixelRect rect) { return Image{rect.size, {1, 2, 3, 4}}; };

  CHECK(atOnce(device.read(target.handle(), {.size = {1, 1}}))->rgba.at(2) == 3);
  CHECK(device.log == Lines{"pass scene 4x2", "compose 8x4: scene", "read scene"});
  CHECK(mistakes.empty());
}

TEST_CASE_METHOD(Fixture, "A recorded draw keeps what it read when the sources change") {
  std::array uniforms{Vec4(7)};
  Draw draw = triangle();
  draw.instances = stream(4);
  draw.instanceCount = 2;
  draw.uniforms = uniforms;
  drawInPass(draw);
  uniforms[0] = Vec4(0);
  device.update(floats.handle(), {});

  const RecordedDraw recorded = device.draws().at(0);
  CHECK(recorded.program == "mesh");
  CHECK(recorded.uniforms.at(0) == Vec4(7));
  CHECK(recorded.instance<float>(1) == 3);
}

TEST_CASE_METHOD(Fixture, "The recording device names a misuse") {
  Draw draw = triangle();
  std::string expected;
  SECTION("an index range past the buffer") {
    draw.first = 2;
    expected = "hull: indices outside their buffer";
  }
  SECTION("an index past the last vertex") {
    draw.first = 1;
    expected = "hull: vertices outside their buffer";
  }
  SECTION("more instances than the buffer holds") {
    draw.instances = stream(4);
    draw.instanceCount = 3;
    expected = "hull: instances outside their buffer";
  }
  SECTION("a freed program") {
    program = {};
    expected = "hull: a draw with a dead program";
  }
  SECTION("a target that samples itself without saying so") {
    draw.textures[0] = Device::textureOf(target.handle());
    expected = "scene: a target sampled in its own pass";
  }
  SECTION("a draw before its pass") {
    device.draw(draw);
    expected = "hull: a draw outside a pass";
  }
  drawInPass(draw);
  CHECK(mistakes == Lines{expected});
}

TEST_CASE("A census counts the living objects by label") {
  using Census = std::map<std::string, std::size_t>;
  RecordingDevice device;
  const auto first = device.create(BufferDescription{.label = "hull"});
  auto second = device.create(BufferDescription{.label = "hull"});
  const auto target = device.create(TargetDescription{.label = "map"});
  CHECK(device.countByLabel() == Census{{"hull", 2}, {"map", 1}});

  second = {};
  CHECK(device.countByLabel() == Census{{"hull", 1}, {"map", 1}});

  device.loseContext();
  CHECK(device.countByLabel().empty());
}

TEST_CASE_METHOD(Fixture, "A lost context takes every object and makes every call harmless") {
  REQUIRE(device.count(RecordingDevice::Kind::Buffer) == 2);
  device.loseContext();
  drawInPass(triangle());

  CHECK(device.objectCount() == 0);
  CHECK(!device.create(TargetDescription{}));
  CHECK(device.log.empty());
  CHECK(mistakes.empty());

  device.restoreContext();
  const Owned<Target> fresh = device.create(TargetDescription{});
  CHECK(fresh);
  CHECK(!target);
}

}  // namespace
}  // namespace hangar::gpu
