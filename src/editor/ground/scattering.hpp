#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/pacer.hpp"
#include "editor/document/unique_names.hpp"
#include "editor/editor.hpp"

namespace hangar {

struct ScatterBrush {
  struct Share {
    std::string ref;
    float weight = 1;
  };

  std::vector<Share> mix{};
  float radius = 40;
  float spacing = 8;  ///< No two things stand closer, whatever was there before.
  float turnDegrees = 360;
  Vec2 size{0.8F, 1.3F};
  Vec2 slopeDegrees{0, 30};
  bool erases = false;  ///< Removes the nodes that show an asset of `mix` instead.
  int seed = 1;

  std::vector<std::string> refs() const;
};

/// One stroke that strews nodes over the ground, or over whatever else is there, as one undo step.
/// It is taken back unless it is finished. The assets must be loaded: see `loadForStamps`.
class Scattering {
 public:
  static Result<Scattering> begin(Editor& editor, ScatterBrush brush);

  bool active() const { return edit_.active(); }
  /// Whether rays should pass through this node, since it is of the mix.
  bool isScattered(NodeId node) const { return scattered_.contains(node); }

  /// Where there is no terrain, the floor is looked for near the point's height.
  Result<> moveTo(Vec3 point);
  /// Gives the new nodes.
  std::vector<NodeId> finish();

 private:
  using Cell = std::pair<int, int>;

  Scattering(Editor& editor, ScatterBrush brush, std::vector<Stamp> stamps);

  Cell cellOf(Vec2 place) const;
  bool isCrowded(Vec2 place) const;
  /// None in water, on a slope outside the limits, under a building or off the map.
  std::optional<Vec3> floorAt(Vec2 place, float nearHeight) const;
  Result<> scatterAround(Vec3 centre);
  Result<> plant(Vec3 ground, Cell lot);
  Result<> erase(Vec2 centre);
  Result<Node*> parentFor(const Stamp& stamp);
  float draw(Cell lot, int which) const;

  Editor& editor_;
  Transaction edit_;
  ScatterBrush brush_;
  std::vector<Stamp> stamps_;  ///< One for each entry of the brush's `mix`.
  Pacer pacer_;
  std::size_t dabs_ = 0;
  std::multimap<Cell, std::pair<Vec2, NodeId>> occupied_;
  std::unordered_set<NodeId> scattered_;
  std::set<Cell> tried_;
  std::unordered_map<NodeId, UniqueNames> names_;  ///< By parent.
  std::vector<NodeId> added_;
};

}  // namespace hangar
