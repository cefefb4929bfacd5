#include "editor/scene_view/subject.hpp"

#include <algorithm>
#include <cmath>

#include "editor/feature.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

Mat3 parentAxes(const Spatial& node) {
  const Spatial* space = Spatial::spaceOf(node.parent());
  return space != nullptr ? Mat3(space->world()) : Mat3(1);
}

bool movesWithAncestor(const Spatial& node, const Selection& selection) {
  const Spatial* space = Spatial::spaceOf(node.parent());
  return space != nullptr &&
         (selection.contains(space->id()) || movesWithAncestor(*space, selection));
}

/// Scales along `axes`. Written so that it is exact when the factors are equal.
Mat3 stretch(Quat axes, Vec3 factors) {
  const Mat3 turn = glm::mat3_cast(axes);
  const Vec3 gain = factors - factors.x;
  return Mat3(factors.x) + glm::outerProduct(turn[1], turn[1]) * gain.y +
         glm::outerProduct(turn[2], turn[2]) * gain.z;
}

/// The component of `exact` nearest to `rough`. Used to remove rounding error.
float nearestOf(Vec3 exact, float rough) {
  return std::ranges::min({exact.x, exact.y, exact.z}, {},
                          [&](float value) { return std::abs(value - rough); });
}

}  // namespace

const Spatial* movable(const Node* node) {
  const Spatial* spatial = node != nullptr ? node->as<Spatial>() : nullptr;
  if (spatial == nullptr || spatial->locked()) return nullptr;
  if (spatial->context<const WindowCoordinates>() != nullptr) return nullptr;
  // A node cannot be moved inside a parent with a zero scale, whose matrix has no inverse.
  return std::isnormal(glm::determinant(parentAxes(*spatial))) ? spatial : nullptr;
}

void addMovables(const Node* node, const Selection& selection, std::vector<const Spatial*>& all) {
  if (const Spatial* own = movable(node)) return all.push_back(own);
  const auto* holder = node != nullptr ? node->as<SceneNode>() : nullptr;
  if (holder == nullptr || !holder->movesByChildren()) return;
  for (const NodePtr& child : holder->children()) {
    const Spatial* each = movable(child.get());
    if (each != nullptr && !selection.contains(each->id())) all.push_back(each);
  }
}

bool pickable(const Scene& scene, NodeId id) {
  const Node* node = scene.node(id);
  return node != nullptr && node->as<SceneNode>() != nullptr && !node->as<SceneNode>()->locked();
}

Quat axesOf(const Spatial& node) {
  Quat axes = node.local().rotation;
  for (const Spatial* below = &node; const Spatial* space = Spatial::spaceOf(below->parent());
       below = space) {
    // A parent inverse cancels the mirroring of every ancestor.
    if (below->parentInverse() != Mat3(1)) return glm::normalize(space->worldRotation() * axes);
    const Vec3 signs = glm::step(0.0F, space->local().scale) * 2.0F - 1.0F;
    const Vec3 mirrored = Vec3(axes.x, axes.y, axes.z) * signs * (signs.x * signs.y * signs.z);
    axes = glm::normalize(space->local().rotation) * Quat(axes.w, mirrored);
  }
  return glm::normalize(axes);
}

std::vector<const Spatial*> Subject::nodesOf(const Scene& scene, const Selection& selection) {
  std::vector<const Spatial*> nodes;
  for (const NodeId id : selection.ids()) addMovables(scene.node(id), selection, nodes);
  std::erase_if(nodes, [&](const Spatial* node) { return movesWithAncestor(*node, selection); });
  return nodes;
}

std::vector<Subject> Subject::grab(Document& document, Transaction& edit) {
  const std::vector<const Spatial*> nodes = nodesOf(document.scene(), document.selection);
  std::vector<Subject> subjects;
  if (!document.feature->grabbed(edit, nodes)) return subjects;
  subjects.reserve(nodes.size());
  for (const Spatial* node : nodes) {
    subjects.emplace_back(*node, document.feature->followsGround(*node));
  }
  return subjects;
}

Subject::Subject(const Spatial& node, bool followsGround)
    : id_(node.id()),
      local_(node.local()),
      origin_(node.world()[3]),
      axes_(axesOf(node)),
      worldToParent_(glm::inverse(parentAxes(node))),
      frameToWorld_(parentAxes(node) * node.parentInverse()),
      worldToFrame_(glm::inverse(frameToWorld_)),
      groundOf_(followsGround ? node.scene() : nullptr) {}

float Subject::riseOver(Vec3 travel) const {
  if (groundOf_ == nullptr || std::abs(travel.z) > 1e-5F) return 0;
  const std::optional<float> from = groundOf_->ground().heightsAt(origin_).ground;
  const std::optional<float> to = groundOf_->ground().heightsAt(origin_ + travel).ground;
  return from && to ? *to - *from : 0;
}

Transform Subject::moved(Vec3 from, Vec3 to) const {
  to.z += riseOver(to - from);
  // In doubles, so that a node snapped to 1 is at 1 and not at 0.99999994.
  const glm::dvec3 offset = glm::dmat3(worldToParent_) * (glm::dvec3(to) - glm::dvec3(from));
  return {glm::dvec3(local_.position) + offset, local_.rotation, local_.scale};
}

Transform Subject::carried(Vec3 pivot, const Mat3& change) const {
  const Vec3 arm = origin_ - pivot;
  return moved(arm, change * arm);
}

Transform Subject::turned(Vec3 pivot, Vec3 axis, Vec3 spoke, float angle) const {
  if (angle == 0) return local_;
  const Quat turn = glm::angleAxis(angle, axis);
  // The ring's normal and its spokes before and after the turn, in the parent's space.
  const Vec3 from = glm::normalize(worldToFrame_ * spoke);
  const Vec3 to = glm::normalize(worldToFrame_ * (turn * spoke));
  const Vec3 normal = glm::normalize(glm::transpose(frameToWorld_) * axis);
  const float localAngle = std::atan2(glm::dot(glm::cross(from, to), normal), glm::dot(from, to));

  Transform result = carried(pivot, glm::mat3_cast(turn));
  result.rotation = glm::normalize(glm::angleAxis(localAngle, normal) * local_.rotation);
  return result;
}

Transform Subject::scaled(Vec3 pivot, Quat axes, Vec3 factors) const {
  const Mat3 change = stretch(axes, factors);
  Transform result = carried(pivot, change);

  // If the stretch is along the node's own axes, in any order, only the node's scale changes.
  const Mat3 own = stretch(glm::inverse(axes_) * axes, factors);
  if (glm::length(Vec3(own[0][1], own[1][2], own[2][0])) < 1e-5F * glm::length(factors)) {
    for (int i = 0; i < 3; ++i) result.scale[i] *= nearestOf(factors, own[i][i]);
    return result;
  }
  const Mat3 before = Transform{Vec3(0), glm::normalize(local_.rotation), local_.scale}.matrix();
  const Transform fit =
      Transform::nearestTo(Mat4(worldToFrame_ * change * frameToWorld_ * before), local_.scale);
  return {result.position, fit.rotation, fit.scale};
}

}  // namespace hangar
