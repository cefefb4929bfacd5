#include "editor/scene_view/screen_bounds.hpp"

namespace hangar {

std::optional<Box> screenBounds(const DrawItem& item, const Projector& projector) {
  Box box;
  if (item.layer == 0 || !item.model || item.model->bound.empty()) return box;
  const Mat4 toClip = projector.worldToClip() * item.world;
  for (int i = 0; i < 8; ++i) {
    const Vec4 clip = toClip * Vec4(item.model->bound.corner(i), 1);
    if (!(clip.w > 0)) return std::nullopt;
    box.include(Vec3((Vec2(clip.x, -clip.y) / clip.w + 1.0F) * projector.size() / 2.0F, 0));
  }
  return box;
}

}  // namespace hangar
