#pragma once

#include <cstdint>
#include <vector>

#include "render/pass.hpp"
#include "render/renderer.hpp"

namespace hangar {

/// The 2D pass: draws the Text nodes of the slot's subtree over the picture.
class TextPass : public Pass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void syncFrame() override;
  void draw() override;

 private:
  /// As `text.glsl` reads it.
  struct Quad {
    Vec4 pixels;  ///< Left, top, width, height.
    Vec2 texel;
    std::uint32_t colour;
  };
  struct Stretch {
    GlyphAtlas* atlas;
    std::uint32_t firstQuad;
    std::uint32_t quadCount;
  };

  void layOut(const TextRun& run);

  std::vector<Quad> quads_;
  std::vector<Stretch> stretches_;
  StreamBuffer buffer_{"text vertices"};
};

}  // namespace hangar
