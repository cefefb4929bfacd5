#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "render/pass.hpp"

namespace hangar {

/// Fills the picture with the atmosphere: its gradient, or its dome, sun or moon, and clouds.
class SkyPass : public Pass {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void syncFrame() override;
  void draw() override;

 private:
  /// One draw of `dome.glsl`.
  struct Layer {
    std::string_view option;
    gpu::Blend blend;
    std::uint32_t vertexCount;
    Handle<gpu::Texture> texture;
    std::array<Vec4, 15> uniforms;
  };

  void addLayers(const Dome& dome);

  std::array<Vec4, 2> colours_{};
  std::vector<Layer> layers_;
};

}  // namespace hangar
