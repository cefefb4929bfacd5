#pragma once

#include "render/pass.hpp"

namespace hangar {

/// Changes the colours of the picture so far. The default settings change nothing.
class ColourGradingPass : public Pass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void draw() override;

 private:
  float exposure_ = 0;
  float contrast_ = 1;
  float saturation_ = 1;
  Vec3 tint_{1};
  float vignette_ = 0;
};

}  // namespace hangar
