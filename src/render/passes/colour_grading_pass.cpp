#include "render/passes/colour_grading_pass.hpp"

#include <cmath>

#include "render/renderer.hpp"

namespace hangar {

const NodeType& ColourGradingPass::nodeType() {
  using Self = ColourGradingPass;
  static const NodeType kType = NodeType::of<Self>({
      .name = "ColourGradingPass",
      .icon = "palette",
      .help = "Changes the exposure, contrast and colours of the picture.",
      .base = &Pass::nodeType(),
      .properties =
          {
              field<&Self::exposure_>(
                  "exposure", {.help = "In stops: 1 doubles the light.", .min = -4, .max = 4}),
              field<&Self::contrast_>(
                  "contrast", {.help = "0 is flat grey, and 1 as it is.", .min = 0, .max = 2}),
              field<&Self::saturation_>(
                  "saturation",
                  {.help = "0 is black and white, and 1 as it is.", .min = 0, .max = 2}),
              field<&Self::tint_>("tint", {.help = "As if seen through glass of this colour.",
                                           .meaning = Meaning::Colour,
                                           .min = 0,
                                           .max = 1}),
              field<&Self::vignette_>("vignette",
                                      {.help = "How much the corners darken.", .min = 0, .max = 1}),
          },
  });
  return kType;
}

void ColourGradingPass::draw() {
  if (!shot().view.isLit()) return;
  constexpr float kGamma = 2.2F;
  Handle<gpu::Texture> picture;
  shot().interrupt([&](Handle<gpu::Texture> soFar) { picture = soFar; });
  Renderer& renderer = shot().renderer;
  renderer.draw({.program = renderer.program("colour_grading"),
                 .state = {.depthTest = false, .depthWrite = false},
                 .count = 3,
                 .textures = {picture},
                 .uniforms = std::array{Vec4(tint_ * std::exp2(exposure_ / kGamma), 0),
                                        Vec4(contrast_, saturation_, vignette_, 0)},
                 .label = "colour grading"});
}

}  // namespace hangar
