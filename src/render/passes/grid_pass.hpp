#pragma once

#include <array>
#include <optional>

#include "render/pass.hpp"

namespace hangar {

/// Red, green and blue for X, Y and Z.
constexpr std::array kAxisColours{Vec3(0.94F, 0.39F, 0.37F), Vec3(0.52F, 0.79F, 0.33F),
                                  Vec3(0.33F, 0.61F, 0.96F)};

/// Draws an endless grid on the ground, hidden by what stands in front of it but not by a floor in
/// its own plane. An orthographic view along X or Y gets the plane that faces it instead.
class GridPass : public Pass {
 protected:
  void syncFrame() override;
  void draw() override;

 private:
  std::optional<std::array<Vec4, 7>> uniforms_;  ///< None when the plane is seen edge-on.
};

}  // namespace hangar
