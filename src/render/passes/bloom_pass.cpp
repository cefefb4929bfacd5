#include "render/passes/bloom_pass.hpp"

#include "render/renderer.hpp"

namespace hangar {
namespace {

/// A fixed size, so that the glow looks the same in a draft, a viewport and an export.
constexpr Size kGlowSize{256, 192};

}  // namespace

const NodeType& BloomPass::nodeType() {
  static const NodeType kType = NodeType::of<BloomPass>({
      .name = "BloomPass",
      .icon = "sparkles",
      .help = "Makes bright things glow.",
      .base = &Pass::nodeType(),
      .properties =
          {
              field<&BloomPass::threshold_>(
                  "threshold",
                  {.help = "What is brighter than this glows.", .min = 0, .max = 0.99F}),
              field<&BloomPass::intensity_>(
                  "intensity", {.help = "How strong the glow is.", .min = 0, .max = 8}),
              field<&BloomPass::radius_>(
                  "radius", {.help = "How far it spreads, as a share of the picture's height.",
                             .min = 0,
                             .max = 0.1F}),
          },
  });
  return kType;
}

void BloomPass::draw() {
  const View& view = shot().view;
  if (!view.isLit()) return;
  // A tile lacks its neighbours' pixels, so it reuses the glow of the whole picture drawn earlier.
  if (view.targetSize() == view.size) {
    shot().interrupt([this](Handle<gpu::Texture> picture) { blur(picture); });
  }
  if (!targets_[0]) return;
  Renderer& renderer = shot().renderer;
  renderer.draw({.program = renderer.program("bloom", "ADD"),
                 .state = {.blend = gpu::Blend::Add, .depthTest = false, .depthWrite = false},
                 .count = 3,
                 .textures = {gpu::Device::textureOf(targets_[0].handle())},
                 .uniforms = std::array{Vec4(0, 0, 0, intensity_)},
                 .label = "bloom"});
}

void BloomPass::blur(Handle<gpu::Texture> picture) {
  Renderer& renderer = shot().renderer;
  gpu::Device& device = renderer.device();
  const auto drawInto = [&](gpu::Owned<gpu::Target>& target, std::string_view option, Vec2 reach) {
    if (!target) {
      target = device.create(
          gpu::TargetDescription{.size = kGlowSize, .depth = false, .label = "bloom"});
    }
    device.beginPass(target.handle(), Vec4(0));
    renderer.draw({.program = renderer.program("bloom", option),
                   .state = {.depthTest = false, .depthWrite = false},
                   .count = 3,
                   .textures = {picture},
                   .uniforms = std::array{Vec4(reach, threshold_, 0)},
                   .label = "bloom"});
    device.endPass();
    picture = gpu::Device::textureOf(target.handle());
  };
  const Vec2 size = shot().view.size;
  drawInto(targets_[0], "BRIGHT", 0.25F / Vec2(kGlowSize));
  drawInto(targets_[1], "BLUR", {radius_ * size.y / size.x, 0});
  drawInto(targets_[0], "BLUR", {0, radius_});
}

}  // namespace hangar
