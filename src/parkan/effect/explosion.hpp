#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/result.hpp"
#include "parkan/effect/effect_space.hpp"
#include "parkan/record.hpp"

namespace hangar::parkan {

/// An `EXPL`: damage, and an effect for each kind of surface.
struct Explosion {
  static constexpr std::size_t kSlots = 12;
  /// The values are those stored; any other counts as `NodeY`.
  enum class Axis : std::uint32_t {
    NodeY,
    NodeX,
    NodeXToo,
    NodeZ,
    ObjectX,
    ObjectY,
    ObjectZ,
    Face
  };

  std::int32_t damageKind = 1;  ///< 1 none, 2 direct, 3 area, 4 shields only.
  float damage = 0;
  float radius = 1;
  Axis axis = Axis::Face;
  std::array<ResourceName, kSlots> effects{};  ///< The default, then one for each surface class.
  Buffer stored{};                             ///< As it was read.

  /// The slot for a material's `surfaceClass`: its own if that names an effect, or else 0.
  std::size_t slotFor(int surfaceClass) const;
};

Result<Explosion> readExplosion(Bytes payload);
Result<Buffer> writeExplosion(const Explosion& explosion);

/// What explodes. The defaults are a projectile at the origin that strikes level ground.
struct Blast {
  Mat4 object{1};   ///< To the world.
  Mat4 node{1};     ///< Likewise.
  Sphere sphere{};  ///< The node's bound, in the node's space.
  Vec3 faceNormal = kUp;
  bool projectile = true;  ///< Its size does not count.
};

Placement placeExplosion(const Explosion& explosion, const Blast& blast = {});

/// One row of an `NDPR`, which has one for each node of a model.
struct NodeDamage {
  std::uint32_t flags = 0;
  float life = 100;
  ResourceName explosion{};
  float density = 0;
  Buffer stored{};  ///< As it was read.
};

Result<std::vector<NodeDamage>> readNodeDamage(Bytes payload);
Result<Buffer> writeNodeDamage(std::span<const NodeDamage> nodes);

}  // namespace hangar::parkan
