#include "editor/scene_view/gizmo/gizmo.hpp"

#include <algorithm>
#include <utility>

#include "editor/scene_view/subject.hpp"
#include "scene/nodes/drawn.hpp"

namespace hangar {
namespace {

constexpr float kGizmoPixels = 92;

Vec3 centreOf(const Spatial& node) {
  const auto* drawn = node.as<Drawn>();
  const DrawItem* item = drawn != nullptr ? drawn->item() : nullptr;
  const bool hasMesh = item != nullptr && item->model && !item->model->bound.empty();
  return transformPoint(node.world(), hasMesh ? item->model->bound.centre() : Vec3(0));
}

Vec3 meanCentre(const Scene& scene, const Selection& selection) {
  std::vector<const Spatial*> nodes;
  for (const NodeId id : selection.ids()) addMovables(scene.node(id), selection, nodes);
  glm::dvec3 sum(0);
  for (const Spatial* node : nodes) sum += centreOf(*node);
  return sum / static_cast<double>(nodes.size());
}

Vec3 towardsEye(const Viewpoint& view, Vec3 point) {
  return view.lens.orthographic() ? -view.forward() : unitOr(view.eye - point, -view.forward());
}

}  // namespace

std::string GizmoPart::name() const {
  const std::string_view letter = axis == kSight ? "view" : std::string_view("xyz").substr(axis, 1);
  switch (kind) {
    case Kind::RotateRing:
      return text("rotate-{}", letter);
    case Kind::MovePlane:
      return text("plane-{}", letter);
    case Kind::MoveAxis:
      return text("move-{}", letter);
    case Kind::MoveOnSurface:
      return "surface";
    case Kind::ScaleLine:
      return text("scale-line-{}", letter);
    case Kind::ScaleCap:
      return text("scale-{}", letter);
    case Kind::ScaleUniform:
      return "scale-uniform";
  }
  std::unreachable();
}

std::optional<GizmoState> GizmoState::of(const ViewState& view, const ToolSettings& settings,
                                         Modifiers held) {
  if (!settings.hasGizmo()) return std::nullopt;
  const Editor& editor = view.editor();
  const Scene& scene = editor.scene();
  const std::span<const NodeId> ids = editor.selection().ids();
  std::vector<const Spatial*> last;
  for (auto id = ids.rbegin(); id != ids.rend() && last.empty(); ++id)
    addMovables(scene.node(*id), editor.selection(), last);
  if (last.empty()) return std::nullopt;
  const Spatial* primary = last.back();

  const bool centred = settings.centre || !editor.selection().contains(primary->id());
  GizmoState gizmo{
      .tool = settings.tool,
      .pivot = centred ? meanCentre(scene, editor.selection()) : Vec3(primary->world()[3]),
      .axes = settings.local ? axesOf(*primary) : kNoRotation,
      .slides = settings.tool == Tool::Move || (settings.tool == Tool::Transform && held.shift)};
  const Vec3 toEye = towardsEye(view.camera().viewpoint, gizmo.pivot);
  gizmo.sides = glm::step(-1e-3F, glm::inverse(gizmo.axes) * toEye) * 2.0F - 1.0F;
  return gizmo;
}

std::optional<GizmoProjection> GizmoProjection::of(const Projector& projector, Vec3 pivot,
                                                   float pixelRatio) {
  const std::optional<Vec2> centre = projector.pixelOf(pivot);
  if (!centre) return std::nullopt;
  const float size = kGizmoPixels * pixelRatio;
  const Vec2 fromMiddle = *centre - projector.size() / 2.0F;
  const Vec2 beyondEdge = glm::abs(fromMiddle) - projector.size() / 2.0F;
  if (!(std::max(beyondEdge.x, beyondEdge.y) < 2 * size)) return std::nullopt;

  // In perspective, moving away from the eye also moves a point towards the centre of the view.
  const Viewpoint& view = projector.viewpoint();
  const float convergence =
      view.lens.orthographic() ? 0 : projector.pixelWidthAt(pivot) / projector.depthOf(pivot);
  const glm::mat2x3 rows(view.right() - view.forward() * fromMiddle.x * convergence,
                         -view.up() - view.forward() * fromMiddle.y * convergence);
  return GizmoProjection{*centre, size, towardsEye(view, pivot), glm::transpose(rows)};
}

}  // namespace hangar
