#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/image.hpp"

namespace hangar::model {

/// Its bytes are as stored: the material says whether they are colours, and what alpha means.
struct Texture {
  /// Largest first and never empty. The chain may stop before 1 by 1, and never goes past it.
  std::vector<Image> levels{};
  /// The cells of an atlas, in pixels of level 0. A cell may reach outside the texture.
  std::vector<PixelRect> cells{};
  /// It has one level, and the GPU makes the smaller ones.
  bool makesLevels = false;
  bool alwaysFullSize = false;  ///< Whatever quality of textures the user has chosen.

  Size size() const { return levels.front().size; }
  /// Maps mesh coordinates into a cell: `uv * xy + zw`. No such cell means the whole texture.
  Vec4 cellTransform(int cell) const;
};

}  // namespace hangar::model
