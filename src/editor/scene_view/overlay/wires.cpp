#include "editor/scene_view/overlay/wires.hpp"

namespace hangar {

void Wires::line(Vec3 from, Vec3 to, Vec4 colour) {
  const Projector& projector = frame_.projector;
  Vec4 a = projector.worldToClip() * Vec4(from, 1);
  Vec4 b = projector.worldToClip() * Vec4(to, 1);
  // Clip against the near plane and the four side planes.
  for (const Vec4 plane : {Vec4(0, 0, 1, 1), Vec4(1, 0, 0, 1), Vec4(-1, 0, 0, 1), Vec4(0, 1, 0, 1),
                           Vec4(0, -1, 0, 1)}) {
    const float atA = glm::dot(plane, a);
    const float atB = glm::dot(plane, b);
    if (atA < 0 && atB < 0) return;
    if (atA < 0 || atB < 0) (atA < 0 ? a : b) = glm::mix(a, b, atA / (atA - atB));
  }
  if (!(a.w > 0 && b.w > 0)) return;
  const auto pixel = [&](Vec4 clip) {
    return (Vec2(clip.x, -clip.y) / clip.w + 1.0F) * projector.size() / 2.0F;
  };
  sketch_.line(pixel(a), pixel(b), 1.2F, colour);
}

void Wires::box(const Box& box, const Mat4& toWorld, Vec4 colour) {
  for (int corner = 0; corner < 8; ++corner) {
    for (const int axis : {1, 2, 4}) {
      if ((corner & axis) != 0) continue;
      line(transformPoint(toWorld, box.corner(corner)),
           transformPoint(toWorld, box.corner(corner | axis)), colour);
    }
  }
}

void Wires::arc(Vec3 centre, Vec3 axis, Vec3 spoke, float angle, Vec4 colour) {
  const std::vector<Vec3> path = arcPath(axis, spoke, angle);
  for (std::size_t i = 1; i < path.size(); ++i)
    line(centre + path[i - 1], centre + path[i], colour);
}

void Wires::circle(Vec3 centre, Vec3 axis, float radius, Vec4 colour) {
  arc(centre, axis, anySpoke(axis) * radius, glm::two_pi<float>(), colour);
}

}  // namespace hangar
