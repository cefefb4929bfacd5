#pragma once

#include <map>
#include <memory>
#include <vector>

#include "sim/physics/body.hpp"

namespace hangar {

struct GroundPiece;

/// Something of a scene that collides.
struct Solid {
  /// The id of its `Body`, or else of its node; and which piece of a terrain it is.
  using Key = std::pair<NodeId, std::size_t>;

  Key key{};
  NodeId node = 0;           ///< Receives the contact events.
  Spatial* owner = nullptr;  ///< The same node; null for a terrain, which has no place.
  std::shared_ptr<const Collider> collider{};
  Body::Matter matter{};

  /// `body` must be active.
  static Solid of(const Body& body);
};

/// Finds what is solid in a scene, and keeps the colliders of solids that have no `Body`.
class Solids {
 public:
  explicit Solids(Scene& scene) : scene_(scene) {}

  /// The bodies in tree order, and then the rest.
  std::vector<Solid> find();

 private:
  struct Kept {
    std::shared_ptr<const Collider> collider{};
    std::size_t stamp = 0;
    Mat4 world{0};
    Vec3 scale{0};
    std::shared_ptr<const GroundPiece> ground{};
  };

  Scene& scene_;
  std::map<Solid::Key, Kept> kept_;
};

}  // namespace hangar
