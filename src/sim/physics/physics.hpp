#pragma once

#include <memory>
#include <optional>
#include <string>

#include "scene/queries.hpp"

namespace hangar {

class Body;

/// Sent to each of two nodes when they begin to touch, and when they part.
struct ContactEvent : Event {
  bool began = true;
  NodeId node = 0;
  NodeId other = 0;  ///< If they have parted, it may be gone.
  Vec3 point{0};
  Vec3 normal = kUp;  ///< Away from `other`.
  float impulse = 0;
};

/// The rigid bodies of a playing scene, on Bullet. Terrain, units, buildings, scenery and whatever
/// has a `Driver` are solid without a `Body`.
class Physics {
 public:
  static constexpr float kGravity = 9.81F;

  struct Velocity {
    Vec3 linear{0};
    Vec3 angular{0};  ///< Radians a second.
  };

  explicit Physics(Scene& scene);
  ~Physics();

  /// Takes up what has changed in the scene, simulates, moves the nodes and sends their contacts.
  void step(float seconds);

  // These do nothing for a body that is not dynamic.
  Velocity velocityOf(const Body& body);
  void setVelocity(const Body& body, Velocity velocity);
  /// At a point of the world, or else through its centre.
  void push(const Body& body, Vec3 impulse, std::optional<Vec3> point = {});

  /// A ray, a ball or an upright capsule.
  struct Probe {
    float radius = 0;
    float length = 0;                  ///< Between the centres of a capsule's ends.
    bool meetsLoose = false;           ///< Whether dynamic bodies count too.
    bool leavesWhatItTouches = false;  ///< What it moves along or away from does not stop it.
  };

  /// What a probe first meets on its way, of all that does not give way and is not the node
  /// `ignored`. It sees the scene as of the last step.
  std::optional<Hit> sweep(Vec3 from, Vec3 to, const Probe& probe, NodeId ignored) const;

  /// Once for each limit that the scene goes past.
  Signal<const std::string&> overLimit;

 private:
  class World;
  std::unique_ptr<World> world_;
};

}  // namespace hangar
