#include "gpu/encoder.hpp"

#include <catch2/catch_test_macros.hpp>

#include "gpu/player.hpp"
#include "support/recording_device.hpp"

namespace hangar::gpu {
namespace {

using Lines = std::vector<std::string>;

/// An encoder whose commands reach a recording device only in `deliver`.
struct Wire {
  void deliver() {
    encoder.flush();
    for (const auto& part : std::exchange(parts, {})) player.play(part);
  }

  RecordingDevice device;
  std::vector<std::vector<std::byte>> parts;
  Encoder encoder{{.maxTextureSide = 4096}, [this](std::span<const std::byte> bytes) {
                    parts.emplace_back(bytes.begin(), bytes.end());
                  }};
  Player player{device, std::bind_front(&Encoder::answer, &encoder)};
};

TEST_CASE_METHOD(Wire, "Encoded calls are played with all that they pointed to, which has gone") {
  // The two ends number their objects differently.
  const auto stranger = device.create(BufferDescription{.label = "stranger"});
  {
    const std::vector attributes{Attribute{.location = 2, .format = Attribute::Format::Float1}};
    const std::vector floats{1.0F, 2.0F, 3.0F};
    const std::vector levels{Image::blank({2, 2}), Image::blank({1, 1})};
    const auto target = encoder.create(TargetDescription{.size = {4, 2}, .label = "scene"});
    const auto shadows = encoder.create(TargetDescription{.shadowMap = true, .label = "shade"});
    const auto program = encoder.create(ProgramDescription{"v", "frag", std::string("mesh")});
    const auto buffer = encoder.create(BufferDescription{.data = std::as_bytes(std::span(floats))});
    const auto texture = encoder.create(TextureDescription{.levels = levels, .label = "skin"});
    encoder.beginPass(target.handle(), Vec4(0.5F));
    encoder.setView(std::vector(3, std::byte{7}), shadows.handle());
    for (int twice = 0; twice < 2; ++twice) {
      encoder.draw({.program = program.handle(),
                    .instances = {buffer.handle(), attributes, 4, 4},
                    .count = 3,
                    .instanceCount = 2,
                    .textures = {Handle<Texture>{}, texture.handle()},
                    .samplers = std::vector{Sampler{.u = Sampler::Wrap::Mirror}},
                    .uniforms = std::vector{Vec4(9)},
                    .label = "hull"});
    }
    encoder.endPass();
    encoder.compose({8, 4}, Vec4(0), std::vector{Placement{target.handle(), {.size = {8, 4}}}});
  }
  CHECK(device.log.empty());
  deliver();

  CHECK(device.log == Lines{"pass scene 4x2", "compose 8x4: scene"});
  CHECK(device.passes.at(0).background == Vec4(0.5F));
  const RecordedDraw draw = device.draws().at(0);
  CHECK(Lines{draw.label, draw.program, draw.textures[0], draw.textures[1], draw.shadowMap} ==
        Lines{"hull", "mesh", "", "skin", "shade"});
  CHECK(draw.instance<float>(1) == 3);
  CHECK(draw.uniforms == std::vector{Vec4(9)});
  CHECK(draw.samplers.at(0).u == Sampler::Wrap::Mirror);
  CHECK(draw.view == std::vector(3, std::byte{7}));
  CHECK(draw.draw.instances.attributes[0].location == 2);
  CHECK(draw.draw.instances.attributes.data() ==
        device.draws().at(1).draw.instances.attributes.data());
  CHECK(device.objectCount() == 1);
}

TEST_CASE_METHOD(Wire, "A read is answered later, also of a target that has been freed") {
  device.onRead = [](std::string_view, PixelRect rect) { return Image{rect.size, {1, 2, 3, 4}}; };
  std::optional<Result<Image>> answer;
  encoder.read(encoder.create(TargetDescription{}).handle(), {.size = {1, 1}})
      .then([&](Result<Image> picture) { answer = std::move(picture); });
  CHECK_FALSE(answer);
  deliver();
  CHECK(answer.value().value().rgba.at(2) == 3);
}

TEST_CASE_METHOD(Wire, "A large frame is sent in parts, so that it is never held twice") {
  const std::vector<std::byte> data(600'000);
  std::vector<Owned<Buffer>> buffers(6);
  for (auto& buffer : buffers) buffer = encoder.create(BufferDescription{.data = data});
  CHECK(parts.size() == 3);
  deliver();
  CHECK(device.objectCount() == 6);
}

TEST_CASE_METHOD(Wire, "A program is sent at once, ahead of the commands that wait") {
  const auto buffer = encoder.create(BufferDescription{.label = "waiting"});
  const auto program = encoder.create(ProgramDescription{"v", "frag", "mesh"});
  REQUIRE(parts.size() == 1);
  player.play(parts[0]);
  CHECK(device.countByLabel() == std::map<std::string, std::size_t>{{"mesh", 1}});
}

TEST_CASE_METHOD(Wire, "Commands that were on their way at a lost context leave nothing behind") {
  const auto late = encoder.create(BufferDescription{.label = "late"});
  encoder.flush();
  device.loseContext();
  device.restoreContext();
  encoder.contextLost();
  CHECK_FALSE(late);
  CHECK_FALSE(encoder.create(BufferDescription{}));
  encoder.contextRestored();
  const auto fresh = encoder.create(BufferDescription{.label = "fresh"});
  const auto program = encoder.create(ProgramDescription{"v", "frag", "fresh"});
  deliver();
  CHECK(device.countByLabel() == std::map<std::string, std::size_t>{{"fresh", 2}});
}

}  // namespace
}  // namespace hangar::gpu
