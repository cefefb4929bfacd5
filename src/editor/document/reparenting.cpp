#include "editor/document/reparenting.hpp"

#include <cmath>

#include "scene/nodes/window_coordinates.hpp"

namespace hangar {
namespace {

struct Fit {
  Spatial* anchor;
  Transform local;
  Mat3 parentInverse{1};
};

bool isOnScreen(const Node* node) {
  return node != nullptr && node->context<const WindowCoordinates>() != nullptr;
}

Mat4 worldOf(const Spatial* space) { return space != nullptr ? space->world() : Mat4(1); }

void findAnchors(Node& node, std::vector<Spatial*>& anchors) {
  if (isOnScreen(&node)) return;
  if (auto* spatial = node.as<Spatial>()) return anchors.push_back(spatial);
  for (const NodePtr& child : node.children()) findAnchors(*child, anchors);
}

/// Keeps the old rotation and scale where the new ones differ only by rounding.
Transform withoutRounding(Transform fit, const Transform& old) {
  constexpr float kRounding = 4e-6F;
  const float sign = glm::dot(fit.rotation, old.rotation) < 0 ? -1 : 1;
  if (glm::length(fit.rotation * sign - old.rotation) < kRounding) fit.rotation = old.rotation;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(fit.scale[axis] - old.scale[axis]) <= kRounding * std::abs(old.scale[axis])) {
      fit.scale[axis] = old.scale[axis];
    }
  }
  return fit;
}

/// The transform that keeps `anchor` in place under `space`. It uses the stored transform, since
/// the height that a building is seated at must not be saved as its position.
Fit fitOf(Spatial& anchor, const Mat4& from, const Spatial* space) {
  const Transform& old = anchor.local();
  const Mat4 to = worldOf(space);
  const Mat4 world = from * anchor.localMatrix();
  const Mat4 local(glm::inverse(glm::dmat4(to)) * glm::dmat4(world));
  const Transform plain = Transform::nearestTo(local, old.scale);
  if (haveSameAxes(to * plain.matrix(), world)) return {&anchor, withoutRounding(plain, old)};

  // The local transform would need shear. Keep the node's world rotation and scale, and put the
  // remainder in its parent inverse.
  const Quat above = space != nullptr ? space->worldRotation() : kNoRotation;
  const Transform own = Transform::nearestTo(world, old.scale);
  const Transform fit{local[3], glm::normalize(glm::inverse(above) * own.rotation), own.scale};
  const Mat3 axes(fit.matrix());
  return {&anchor, withoutRounding(fit, old),
          std::isnormal(glm::determinant(axes)) ? Mat3(local) * glm::inverse(axes)
                                                : glm::inverse(Mat3(to)) * glm::mat3_cast(above)};
}

Result<std::vector<Fit>> fitsOf(Node& node, const Node* from, const Node* to) {
  const Spatial* space = Spatial::spaceOf(to);
  const Mat4 before = worldOf(Spatial::spaceOf(from));
  std::vector<Fit> fits;
  if (before == worldOf(space) || isOnScreen(from) || isOnScreen(to)) return fits;
  for (Spatial* anchor : anchorsOf(node)) {
    if (glm::determinant(worldOf(space)) == 0) {
      return fail(Fault::BadRequest,
                  "\"{}\" has a scale of zero, so nothing can keep its place in it", space->name());
    }
    fits.push_back(fitOf(*anchor, before, space));
  }
  return fits;
}

}  // namespace

std::vector<Spatial*> anchorsOf(Node& node) {
  std::vector<Spatial*> anchors;
  findAnchors(node, anchors);
  return anchors;
}

Result<> reparent(Transaction& edit, Node& node, Node& parent, std::size_t index) {
  const std::vector<Fit> fits = HANGAR_TRY(fitsOf(node, node.parent(), &parent));
  HANGAR_TRY(edit.place(node.shared_from_this(), parent.id(), index));
  for (const auto& [anchor, local, parentInverse] : fits) {
    HANGAR_TRY(edit.setLocal(anchor->id(), local));
    if (parentInverse == anchor->parentInverse()) continue;
    HANGAR_TRY(edit.set(anchor->id(), "parentInverse", parentInverse));
  }
  return {};
}

Result<> refitLoose(Node& node, const Node* from, const Node* to) {
  for (const auto& [anchor, local, parentInverse] : HANGAR_TRY(fitsOf(node, from, to))) {
    HANGAR_TRY(anchor->setLocal(local));
    HANGAR_TRY(anchor->set("parentInverse", parentInverse));
  }
  return {};
}

}  // namespace hangar
