#pragma once

#include "scene/nodes/spatial.hpp"

namespace hangar {

class Simulation;

/// A child that makes its parent do something in Play.
class Behaviour : public SceneNode {
 public:
  Behaviour();

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  bool enabled() const { return enabled_; }
  /// The parent, or null if the parent is not a `Spatial`.
  Spatial* owner() const { return parent() != nullptr ? parent()->as<Spatial>() : nullptr; }
  /// Whether it decides where its parent is, so that physics must not.
  virtual bool carries() const { return false; }

 protected:
  /// Once in each tick while it is enabled.
  virtual void tick(Simulation& /*simulation*/, float /*seconds*/) {}

  /// Null unless it is in a scene whose tick is under way.
  Simulation* ticking() const;
  void pulse() override;
  void leave() override { simulation_ = nullptr; }

 private:
  void update(float seconds) final;

  bool enabled_ = true;
  Simulation* simulation_ = nullptr;
};

/// The first child of `parent` that is a `T`, or null.
template <class T>
T* childOf(const Node& parent) {
  for (const NodePtr& child : parent.children()) {
    if (T* typed = child->as<T>()) return typed;
  }
  return nullptr;
}

}  // namespace hangar
