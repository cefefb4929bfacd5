#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "core/geometry.hpp"
#include "node/node.hpp"
#include "scene/render_config.hpp"

namespace hangar {

class Scene;
struct Scenery;

/// Chooses among a scene's nodes. An empty filter accepts them all.
using NodeFilter = std::function<bool(NodeId)>;

struct Hit {
  NodeId node = 0;
  float distance = 0;
  Vec3 point{0};
  Vec3 normal = kUp;  ///< Unit length, on the side that the ray came from.
  Vec3 corner{0};     ///< The triangle's corner nearest to `point`.
};

/// The first visible triangle along `ray`, at full detail and in the present pose. A terrain counts
/// whole, with its liquids, so that a dragged building does not fall into its own hole.
std::optional<Hit> raycast(Scene& scene, const Ray& ray, const NodeFilter& filter = {});
std::optional<Hit> raycast(const Scenery& scenery, const Ray& ray, const NodeFilter& filter,
                           LayerMask layers);

/// Its corners, in the world.
struct Triangle : std::array<Vec3, 3> {
  /// Unit length and never downwards; zero if it has no area.
  Vec3 normal() const;
};

/// What a light that fills `sphere` falls on: the fairly level triangles of whatever is straight
/// below its centre, and those of other nodes that lie as low.
std::vector<Triangle> groundBelow(const Scenery& scenery, const Sphere& sphere,
                                  const NodeFilter& filter, LayerMask layers);

/// Exactly around the posed geometry of `node` and all below it, in the world. Empty without any.
Box boundsOf(const Node& node);

}  // namespace hangar
