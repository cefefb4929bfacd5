#include "editor/scene_view/overlay/brush_painter.hpp"

#include <algorithm>

#include "editor/scene_view/overlay/overlay_builder.hpp"
#include "editor/scene_view/overlay/wires.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "scene/ground/ground.hpp"

namespace hangar {
namespace {

void paintRing(Wires& wires, const Ground& ground, Vec3 centre, float radius, Vec4 colour) {
  constexpr int kSides = 72;
  Vec3 previous{0};
  for (int side = 0; side <= kSides; ++side) {
    const float angle = glm::two_pi<float>() * side / kSides;
    Vec3 point = centre + Vec3(std::cos(angle), std::sin(angle), 0) * radius;
    const parkan::Heights heights = ground.heightsAt(point);
    point.z = std::max(heights.ground, heights.liquid).value_or(centre.z);
    if (side > 0) wires.line(previous, point, colour);
    previous = point;
  }
}

/// Paints the model's front faces, translucent and shaded. A model with too many is drawn as a box.
void paintGhost(Sketch& sketch, Wires& wires, const Projector& projector,
                const OverlayFrame::Ghost& ghost) {
  constexpr std::size_t kMostCorners = 60'000;
  const model::Mesh& mesh = ghost.model->data;
  if (mesh.indices.size() > kMostCorners)
    return wires.box(model::restingBoxOf(mesh), ghost.world, {kSelectedColour, 1});
  std::vector<Mat4> pose = model::poseAt(mesh);
  for (Mat4& matrix : pose) matrix = ghost.world * matrix;
  model::eachBatch({mesh, pose}, [&](const model::Batch& batch, const model::PosedPart& part) {
    const auto at = mesh.indicesOf(batch);
    for (std::size_t i = 0; batch.isSurface() && i < at.size(); i += 3) {
      const std::array corners{part[at[i]], part[at[i + 1]], part[at[i + 2]]};
      const Vec3 normal = unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), kUp);
      const auto a = projector.pixelOf(corners[0]);
      const auto b = projector.pixelOf(corners[1]);
      const auto c = projector.pixelOf(corners[2]);
      if (!a || !b || !c || glm::dot(normal, projector.viewpoint().forward()) > 0.2F) continue;
      sketch.fan(*a, std::array{*b, *c},
                 {glm::mix(kSelectedColour, Vec3(1), 0.35F) * (0.75F + 0.25F * normal.z), 0.5F});
    }
  });
}

}  // namespace

void paintBrush(Sketch& sketch, const OverlayFrame& frame, Scene& scene) {
  if (!frame.brush) return;
  Wires wires(sketch, frame);
  const Ground& ground = scene.ground();
  const auto [centre, radius, from] = *frame.brush;
  if (frame.ghost) paintGhost(sketch, wires, frame.projector, *frame.ghost);
  if (radius == 0) return wires.circle(centre, kUp, wires.span(centre, 8), {kSelectedColour, 1});
  // A light ring over a dark one, so that the brush shows on both light and dark ground.
  paintRing(wires, ground, centre, radius + wires.span(centre, 1.5F), {0, 0, 0, 0.55F});
  paintRing(wires, ground, centre, radius, Vec4(1));
  paintRing(wires, ground, centre, radius / 2, {1, 1, 1, 0.4F});
  paintRing(wires, ground, centre, wires.span(centre, 2), Vec4(1));
  if (!from) return;
  paintRing(wires, ground, *from, radius, Vec4(1));
  wires.line(*from, centre, {kSelectedColour, 1});
}

}  // namespace hangar
