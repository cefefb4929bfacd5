#pragma once

#include "sim/behaviour.hpp"

namespace hangar {

/// Turns its parent steadily.
class Spin : public Behaviour {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void tick(Simulation& simulation, float seconds) override;

 private:
  Vec3 axis_ = kUp;
  float speed_ = 90;
};

}  // namespace hangar
