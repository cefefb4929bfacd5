#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sim/behaviour.hpp"
#include "sim/character/walker.hpp"
#include "sim/physics/collider.hpp"

namespace hangar {

class GameInput;
class Model;

/// Walks its parent about on foot, by the actions move, look, jump and run. A Camera below the same
/// parent is its eyes, or follows it.
class Character : public Behaviour {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  bool carries() const override { return true; }

  bool jumps() const { return jumpHeight_ > 0; }
  bool runs() const { return runSpeed_ > speed_; }
  /// Its capsule, around its parent's origin.
  const std::shared_ptr<const Collider>& collider() const;

 protected:
  void tick(Simulation& simulation, float seconds) override;
  void changed(const Property& /*property*/) override { collider_.reset(); }

 private:
  enum class View : std::uint8_t { FirstPerson, ThirdPerson };

  /// What it remembers from its first tick on.
  struct Motion {
    Vec3 start{0};
    Vec2 look{0};  ///< Radians to the left of +Y, and upwards.
    float heading = 0;
    Vec2 velocity{0};
    float sinceFloor = 0;  ///< In seconds, as is the next.
    float sinceJump = 1;
    Mat4 floorWorld{1};
    float eyeHeight = 0;  ///< In the world. It lags, so that a step is no jolt.
  };

  /// From its parent's origin up to its feet.
  float feetOffset() const;
  void rideFloor();
  void steer(const GameInput& input, float seconds);
  void aimCamera(const Physics& physics, float seconds);
  void animate(Model& model) const;

  View view_ = View::FirstPerson;
  float speed_ = 4;
  float runSpeed_ = 7;
  float jumpHeight_ = 1.2F;
  float distance_ = 5;
  Walker walker_;
  std::string idleClip_;
  std::string walkClip_;
  std::string runClip_;
  std::string jumpClip_;

  std::optional<Motion> motion_;
  mutable std::shared_ptr<const Collider> collider_;
};

}  // namespace hangar
