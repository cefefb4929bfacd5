#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/nodes/spatial.hpp"

namespace hangar {

class LiveEffect;

/// One of the game's effects or explosions on its own. Its main axis is the node's +Z, or -Z
/// if it has a beam, which then strikes from above.
class Effect : public Spatial {
 public:
  Effect() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Up to date. Null outside a scene.
  const LiveEffect* live() const;

 protected:
  void pulse() override;
  void leave() override;
  void changed(const Property& property) override;
  void placed(const Mat4& world, LayerMask layerBit) override;

 private:
  static constexpr int kOwnMode = -1;

  /// Replaces the node's running effect with a new one.
  void renew(Scene& owner);

  AssetRef asset_;
  bool on_ = true;
  bool loop_ = true;
  float t_ = -1;
  int timeMode_ = kOwnMode;
  float size_ = 1;
  int seed_ = 1;

  std::optional<std::uint32_t> index_;
};

}  // namespace hangar
