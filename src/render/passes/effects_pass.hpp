#pragma once

#include "render/pass.hpp"
#include "render/renderer.hpp"

namespace hangar {

/// Draws the sprites, beams, domes and pools of light of the scene's effects, over its models.
class EffectsPass : public Pass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void syncFrame() override;
  void draw() override;

 private:
  StreamBuffer buffer_{"effects vertices"};
};

}  // namespace hangar
