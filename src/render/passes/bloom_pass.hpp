#pragma once

#include <array>

#include "render/pass.hpp"

namespace hangar {

/// Spreads the bright parts of the picture so far into a glow.
class BloomPass : public Pass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void draw() override;

 private:
  /// Leaves the glow in the first of `targets_`.
  void blur(Handle<gpu::Texture> picture);

  float threshold_ = 0.8F;
  float intensity_ = 0.6F;
  float radius_ = 0.04F;
  std::array<gpu::Owned<gpu::Target>, 2> targets_;
};

}  // namespace hangar
