#pragma once

#include <string>

#include "sim/behaviour.hpp"

namespace hangar {

class Model;
class Physics;
struct Collider;

/// Drives its parent over the ground with WASD or the arrow keys, turns its turret towards the
/// pointer, and blends its walk with its idle frame. The game's files name no clips and no turret,
/// so the defaults for those are guesses. An imported model fades between two of its clips.
class Driver : public Behaviour {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  bool carries() const override { return true; }

 protected:
  void tick(Simulation& simulation, float seconds) override;

 private:
  /// Gives where its feet get to.
  Vec3 walk(Physics& physics, Vec3 feet, Vec3 step, Vec3 size, float seconds);
  Vec3 slide(Physics& physics, Vec3 feet, Vec3 step, Vec3 size) const;
  void animate(Model& model, float pace, float seconds);
  void playClip(Model& model, float pace) const;
  void aim(Model& model, Simulation& simulation, float seconds);

  float speed_ = 6;
  float turnSpeed_ = 100;
  bool leans_ = true;
  float walkStart_ = 0;
  float walkEnd_ = -1;
  float idleFrame_ = 0;
  float stride_ = 4;
  std::string turret_;
  std::string walkClip_;
  std::string idleClip_;

  std::shared_ptr<const Collider> shape_;  ///< Its parent's, once that has loaded.
  float velocity_ = 0;
  float fall_ = 0;
  Vec3 slope_ = kUp;
  float idleShare_ = 1;
  float turretAngle_ = 0;
};

}  // namespace hangar
