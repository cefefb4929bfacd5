#include "render/passes/text_pass.hpp"

#include <algorithm>
#include <cstddef>

#include <glm/gtc/packing.hpp>

#include "core/language.hpp"
#include "render/stand_in_labels.hpp"

namespace hangar {
namespace {

std::optional<Vec2> originOf(const TextRun& run, const Shot& shot) {
  if (!run.anchor) return shot.projector.pixelOf(run.position);
  return *run.anchor * Vec2(shot.view.size) + Vec2(run.position) * shot.view.pixelRatio;
}

TextRun noCameraNote() {
  return {.content = tr("No camera\nAdd one to see the scene here."),
          .align = TextRun::Align::Centre,
          .typeface = Typeface::standard(),
          .position = {0, -20, 0},
          .anchor = Vec2(0.5F)};
}

}  // namespace

const NodeType& TextPass::nodeType() {
  static const NodeType kType =
      NodeType::of<TextPass>({.name = "TextPass",
                              .icon = "layers",
                              .help = "Draws labels and text on the screen.",
                              .base = &Pass::nodeType()});
  return kType;
}

void TextPass::syncFrame() {
  quads_.clear();
  stretches_.clear();
  const Shot& picture = shot();
  if (picture.view.lacksCamera) layOut(noCameraNote());
  for (const TextRun& label : labelStandIns(picture)) layOut(label);
  for (const TextRun& run : picture.frame.texts) {
    if (run.anchor && !picture.view.screenText) continue;
    if ((run.layer & picture.view.layers) != 0 && picture.includes(run.node)) layOut(run);
  }
}

void TextPass::layOut(const TextRun& run) {
  const Shot& picture = shot();
  std::optional<Vec2> pen = originOf(run, picture);
  if (!pen) return;
  GlyphAtlas& atlas = picture.renderer.glyphs(run.typeface, picture.view.pixelRatio);
  if (stretches_.empty() || stretches_.back().atlas != &atlas) {
    stretches_.push_back({&atlas, static_cast<std::uint32_t>(quads_.size()), 0});
  }
  // Draw a drop shadow first, so that the text is legible on any background.
  const std::array<std::pair<Vec2, std::uint32_t>, 2> coats{{
      {glm::round(Vec2(picture.view.pixelRatio)), glm::packUnorm4x8({0, 0, 0, 0.6F})},
      {Vec2(0), glm::packUnorm4x8({run.colour, 1})},
  }};

  std::string_view rest = run.content;
  while (!rest.empty() && pen->y < static_cast<float>(picture.view.size.y)) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    const GlyphAtlas::Line line = atlas.layOut(rest.substr(0, end));
    const Vec2 start = glm::round(*pen - Vec2(line.width * static_cast<float>(run.align) / 2, 0));
    for (const auto& [shift, colour] : coats) {
      for (const auto& [topLeft, texels] : line.glyphs) {
        quads_.push_back({Vec4(start + topLeft + shift, Vec2(texels.size)), texels.origin, colour});
      }
    }
    rest.remove_prefix(std::min(end + 1, rest.size()));
    pen->y += atlas.lineHeight();
  }
  stretches_.back().quadCount =
      static_cast<std::uint32_t>(quads_.size()) - stretches_.back().firstQuad;
}

void TextPass::draw() {
  using Format = gpu::Attribute::Format;
  static constexpr std::array kAttributes{
      gpu::Attribute{0, Format::Float4, offsetof(Quad, pixels)},
      gpu::Attribute{1, Format::Float2, offsetof(Quad, texel)},
      gpu::Attribute{2, Format::Unsigned8x4, offsetof(Quad, colour)},
  };
  Renderer& renderer = shot().renderer;
  renderer.stageBegan.emit(Stage::Overlay);
  if (quads_.empty()) {
    buffer_.release();
    return;
  }
  shot().sharpen();
  const auto buffer = buffer_.fill(renderer.device(), std::as_bytes(std::span(quads_)));
  for (const auto& [atlas, firstQuad, quadCount] : stretches_) {
    if (quadCount == 0) continue;
    renderer.draw({.program = renderer.program("text"),
                   .state = {.blend = gpu::Blend::Alpha, .depthTest = false, .depthWrite = false},
                   .instances = {buffer, kAttributes, sizeof(Quad),
                                 static_cast<std::uint32_t>(firstQuad * sizeof(Quad))},
                   .count = 6,
                   .instanceCount = quadCount,
                   .textures = {atlas->texture(renderer.device())},
                   .label = "text"});
  }
}

}  // namespace hangar
