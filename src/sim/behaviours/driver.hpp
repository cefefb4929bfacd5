#pragma once

#include <string>

#include "assets/asset.hpp"
#include "assets/units/build.hpp"
#include "sim/behaviour.hpp"
#include "sim/behaviours/gunner.hpp"
#include "sim/behaviours/strider.hpp"

namespace hangar {

class Model;
class Physics;
struct Collider;

/// Drives or flies its parent, and aims its turret at the pointer. A unit walks and aims as its
/// controllers say, unless the properties say otherwise. An imported model fades between two clips.
class Driver : public Behaviour {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  bool carries() const override { return true; }
  bool flies() const;

 protected:
  void pulse() override;
  void tick(Simulation& simulation, float seconds) override;

 private:
  static constexpr float kUsualStride = 4;
  enum class Travel : std::uint8_t { Auto, Ground, Air };

  void requestBuild();
  float topSpeed() const;
  /// `fly` and `walk` return the new position of the feet.
  Vec3 fly(Physics& physics, Vec3 feet, Vec3 step, Vec3 size);
  Vec3 walk(Physics& physics, Vec3 feet, Vec3 step, Vec3 size, float seconds);
  Vec3 slide(Physics& physics, Vec3 feet, Vec3 step, Vec3 size) const;
  void animate(Model& model, float pace, float seconds);
  void playClip(Model& model, float pace) const;
  void aim(Model& model, Simulation& simulation, float seconds);

  float speed_ = 6;
  bool designSpeed_ = false;
  Travel travel_ = Travel::Auto;
  float turnSpeed_ = 100;
  bool leans_ = true;
  float walkStart_ = 0;
  float walkEnd_ = -1;
  float idleFrame_ = 0;
  float stride_ = kUsualStride;
  std::string turret_;
  std::string walkClip_;
  std::string idleClip_;

  std::shared_ptr<const Collider> shape_;  ///< Its parent's, once that has loaded.
  float velocity_ = 0;
  float fall_ = 0;
  Vec3 slope_ = kUp;
  float idleShare_ = 1;
  assets::Shared<assets::Build> build_;  ///< Null unless it goes at the speed of a design.
  Strider strider_;
  Gunner gunner_;
};

}  // namespace hangar
