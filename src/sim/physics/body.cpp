#include "sim/physics/body.hpp"

#include <algorithm>

#include "node/node_type.hpp"
#include "scene/nodes/primitive.hpp"

namespace hangar {
namespace {

bool isCarried(const Node& node) {
  return std::ranges::any_of(node.children(), [](const NodePtr& child) {
    const auto* behaviour = child->as<Behaviour>();
    return behaviour != nullptr && behaviour->enabled() && behaviour->carries();
  });
}

bool isPlane(const Node& node) {
  return node.as<Primitive>() != nullptr && node.as<Primitive>()->shape() == Shape::Plane;
}

}  // namespace

const NodeType& Body::nodeType() {
  constexpr float kLargest = 1e5;
  static const NodeType kType = NodeType::of<Body>({
      .name = "Body",
      .icon = "weight",
      .help = "Makes the selection fall, collide or notice what enters it, in Play.",
      .base = &Behaviour::nodeType(),
      .properties =
          {
              field<&Body::mass_>(
                  "mass",
                  {.help = "In kilograms. 0 never moves, and nor does a plane with the shape auto.",
                   .min = 0,
                   .max = 1e7}),
              field<&Body::kinematic_>(
                  "kinematic",
                  {.help = "Goes wherever its parent is put, and pushes others aside."}),
              field<&Body::trigger_>(
                  "trigger",
                  {.help = "Tells scripts what enters it, and neither falls nor blocks."}),
              field<&Body::friction_>("friction",
                  {.help = "0 slides like ice, and 1 grips like rubber.", .min = 0, .max = 1}),
              field<&Body::bounce_>("bounce",
                  {.help = "0 lands dead, and 1 comes back as high as it fell.", .min = 0, .max = 1}),
              field<&Body::shape_>(
                  "shape", {.help = "A body that falls takes the hull in place of the mesh.",
                            .choices = {"box", "sphere", "capsule", "hull", "mesh", "auto"}}),
              field<&Body::fitted_>("fitted",
                                    {.help = "Takes its size from what its parent draws."}),
              field<&Body::size_>("size",
                                  {.help = "Unless it is fitted.", .min = 0, .max = kLargest}),
              field<&Body::centre_>(
                  "centre", {.help = "Unless it is fitted.", .min = -kLargest, .max = kLargest}),
          },
  });
  return kType;
}

Body::Matter Body::matter() const {
  const bool carried = kinematic_ || trigger_ || (owner() != nullptr && isCarried(*owner()));
  const bool isFloor = shape_ == Shape::Auto && owner() != nullptr && isPlane(*owner());
  const Motion motion = carried                 ? Motion::Kinematic
                        : mass_ > 0 && !isFloor ? Motion::Dynamic
                                                : Motion::Static;
  constexpr float kLightest = 1e-3F;
  return {motion, motion == Motion::Dynamic ? std::max(mass_, kLightest) : 0, friction_, bounce_,
          trigger_};
}

Collider::Kind Body::kind() const {
  using Kind = Collider::Kind;
  const Motion motion = matter().motion;
  // Bullet has no stable collision between two moving meshes.
  if (shape_ == Shape::Mesh && motion == Motion::Dynamic) return Kind::Hull;
  if (shape_ != Shape::Auto) return static_cast<Kind>(shape_);

  const auto* primitive = owner()->as<Primitive>();
  if (primitive == nullptr) return motion == Motion::Static ? Kind::Mesh : Kind::Box;
  const hangar::Shape drawn = primitive->shape();
  if (drawn == hangar::Shape::Box || drawn == hangar::Shape::Plane) return Kind::Box;
  const bool round = drawn == hangar::Shape::Sphere && !scalesDiffer(scale_, Vec3(scale_.x));
  return round ? Kind::Sphere : Kind::Hull;
}

const std::shared_ptr<const Collider>& Body::collider() const {
  const Vec3 scale = placeOf(*owner()).scale;
  const std::size_t stamp = geometryStamp(*owner());
  if (collider_ && stamp == stamp_ && !scalesDiffer(scale, scale_)) return collider_;
  scale_ = scale;
  stamp_ = stamp;

  collider_ = fitted_ ? fitCollider(*owner(), kind(), scale) : nullptr;
  if (!collider_) {
    const Box given{centre_ - size_ / 2.0F, centre_ + size_ / 2.0F};
    collider_ = std::make_shared<const Collider>(
        Collider::filling(kind(), given.transformed(glm::scale(Mat4(1), scale))));
  }
  return collider_;
}

bool scalesDiffer(Vec3 a, Vec3 b) { return !(glm::distance(a, b) <= 1e-3F * glm::length(a)); }

}  // namespace hangar
