#include "scene/nodes/spatial.hpp"

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

const NodeType& Spatial::nodeType() {
  // Far beyond any map, yet small enough that bounds and distances stay finite.
  constexpr float kExtent = 1e9F;
  static const NodeType kType = NodeType::of<Spatial>({
      .name = "Group",
      .icon = "folder",
      .help = "Holds other nodes and moves them together.",
      .base = &SceneNode::nodeType(),
      .properties =
          {
              field<&Spatial::local_, &Transform::position>(
                  "position",
                  {.help = "In metres from its parent. Z is up.", .min = -kExtent, .max = kExtent}),
              field<&Spatial::local_, &Transform::rotation>(
                  "rotation", {.help = "Degrees about X, then Y, then Z."}),
              field<&Spatial::local_, &Transform::scale>(
                  "scale", {.help = "How many times its own size it is along each axis.",
                            .min = -kExtent,
                            .max = kExtent}),
              field<&Spatial::parentInverse_>("parentInverse", {.hidden = true}),
              field<&Spatial::visible_>("visible", {.help = "Also hides everything below it."}),
              field<&Spatial::layer_>(
                  "layer",
                  {.help = "A viewport can leave layers out.", .min = 0, .max = kLayerCount - 1}),
          },
  });
  return kType;
}

Result<> Spatial::setLocal(const Transform& local) {
  const std::array<std::pair<const Property*, Value>, 3> values{{
      {*type().property("position"), local.position},
      {*type().property("rotation"), local.rotation},
      {*type().property("scale"), local.scale},
  }};
  for (const auto& [property, value] : values) HANGAR_TRY(property->check(value));
  for (const auto& [property, value] : values) HANGAR_TRY(set(*property, value));
  return {};
}

Mat4 Spatial::localMatrix() const {
  Mat4 matrix = Transform{local_.position, glm::normalize(local_.rotation), local_.scale}.matrix();
  if (parentInverse_ == Mat3(1)) return matrix;
  for (int axis = 0; axis < 3; ++axis) matrix[axis] = {parentInverse_ * Vec3(matrix[axis]), 0};
  return matrix;
}

const Mat4& Spatial::world() const {
  if (scene_ != nullptr) scene_->settle();
  return world_;
}

bool Spatial::shown() const {
  if (scene_ != nullptr) scene_->settle();
  return shown_;
}

Quat Spatial::worldRotation() const {
  const Spatial* space = followsParent() ? spaceOf(parent()) : nullptr;
  return glm::normalize((space != nullptr ? space->worldRotation() : kNoRotation) *
                        local_.rotation);
}

Result<> Spatial::moveTo(Vec3 position, Quat rotation) {
  if (const Spatial* space = followsParent() ? spaceOf(parent()) : nullptr) {
    position = transformPoint(glm::inverse(space->world()), position);
    rotation = glm::inverse(space->worldRotation()) * rotation;
  }
  return setLocal({position, rotation, local_.scale});
}

const Spatial* Spatial::spaceOf(const Node* parent) {
  for (; parent != nullptr; parent = parent->parent()) {
    if (const auto* spatial = parent->as<Spatial>()) return spatial;
  }
  return nullptr;
}

void Spatial::pulse() {
  scene_ = scene();
  place(spaceOf(parent()));
}

void Spatial::leave() { scene_ = nullptr; }

void Spatial::changed(const Property& /*property*/) {
  if (tree() == nullptr || std::exchange(moved_, true)) return;
  // A scene gathers the moves of a frame and walks each subtree once.
  if (scene_ != nullptr) {
    scene_->moved_.push_back(id());
  } else {
    settle();
  }
}

void Spatial::settle() {
  if (moved_) placeAgain();
}

void Spatial::placeAgain() {
  place(spaceOf(parent()));
  placeBelow(*this, *this);
}

void Spatial::place(const Spatial* space) {
  moved_ = false;
  world_ = localMatrix();
  if (space != nullptr && followsParent()) world_ = space->world_ * world_;
  world_ = shownAt(world_);
  shown_ = visible_ && (space == nullptr || space->shown_);
  placed(world_, shown_ ? LayerMask{1} << layer_ : 0);
}

void Spatial::placeBelow(const Node& node, const Spatial& space) {
  for (const NodePtr& child : node.children()) {
    auto* spatial = child->as<Spatial>();
    if (spatial != nullptr) spatial->place(&space);
    placeBelow(*child, spatial != nullptr ? *spatial : space);
  }
}

}  // namespace hangar
