#include "editor/scene_view/screen_bounds.hpp"

namespace hangar {

std::optional<Box> screenBounds(const DrawItem& item, const Projector& projector) {
  Box box;
  const Box own = item.layer != 0 ? item.box() : Box{};
  if (own.empty()) return box;
  const Mat4 toClip = projector.worldToClip() * item.world;
  for (int i = 0; i < 8; ++i) {
    const Vec4 clip = toClip * Vec4(own.corner(i), 1);
    if (!(clip.w > 0)) return std::nullopt;
    box.include(Vec3((Vec2(clip.x, -clip.y) / clip.w + 1.0F) * projector.size() / 2.0F, 0));
  }
  return box;
}

}  // namespace hangar
