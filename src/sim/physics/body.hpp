#pragma once

#include <cstdint>
#include <memory>

#include "sim/behaviour.hpp"
#include "sim/physics/collider.hpp"

namespace hangar {

/// Makes its parent a rigid body, for as long as the parent is shown.
class Body : public Behaviour {
 public:
  enum class Motion : std::uint8_t {
    Static,
    Dynamic,    ///< Physics moves the node.
    Kinematic,  ///< The node moves the body, which pushes dynamic ones aside.
  };
  struct Matter {
    Motion motion = Motion::Static;
    float mass = 0;
    float friction = 0.7F;
    float bounce = 0;
    bool trigger = false;
    bool onlyUnderfoot = false;  ///< It has no Body, so only sweeps meet it.

    bool operator==(const Matter&) const = default;
  };

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// It is enabled, and its parent has a place and is shown.
  bool active() const { return enabled() && owner() != nullptr && owner()->shown(); }
  Matter matter() const;
  /// Cached until the body's properties or its parent's scale or model change. Needs an `owner`.
  const std::shared_ptr<const Collider>& collider() const;

 protected:
  void changed(const Property& /*property*/) override { collider_.reset(); }

 private:
  enum class Shape : std::uint8_t { Box, Sphere, Capsule, Hull, Mesh, Auto };

  Collider::Kind kind() const;

  float mass_ = 1;
  bool kinematic_ = false;
  bool trigger_ = false;
  float friction_ = Matter{}.friction;
  float bounce_ = 0;
  Shape shape_ = Shape::Auto;
  bool fitted_ = true;
  Vec3 size_{1};
  Vec3 centre_{0};

  mutable std::shared_ptr<const Collider> collider_;
  mutable Vec3 scale_{0};  ///< `collider_` was made for this scale and `stamp_`.
  mutable std::size_t stamp_ = 0;
};

/// Whether two scales differ by more than rounding.
bool scalesDiffer(Vec3 a, Vec3 b);

}  // namespace hangar
