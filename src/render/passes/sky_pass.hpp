#pragma once

#include <array>

#include "render/pipeline.hpp"

namespace hangar {

/// Fills the picture with the atmosphere's gradient.
class SkyPass : public Pass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void syncFrame() override;
  void drawFrame() override;

 private:
  std::array<Vec4, 2> colours_{};
};

}  // namespace hangar
