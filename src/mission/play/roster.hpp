#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "mission/nodes/mission_object.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// The units, buildings and clans of a playing mission, by the numbers that its scripts have for
/// them.
class Roster {
 public:
  static constexpr std::uint32_t kError = 0xFFFFFFFF;
  static constexpr std::uint32_t kDestroyed = 65534;

  explicit Roster(Scene& scene);

  /// Null if it has been destroyed, or never was.
  MissionObject* object(std::uint32_t id) const;
  /// A clan's number, `kDestroyed` or `kError`.
  std::uint32_t ownerOf(std::uint32_t id) const;
  std::vector<const MissionObject*> ownedBy(std::uint32_t clan) const;
  std::uint32_t freeMindsOf(std::uint32_t clan) const;
  /// Each id that it has known.
  std::vector<std::uint32_t> ids() const;

  /// Puts a new unit or building on the ground. Fails for a unit whose clan has no free mind.
  Result<> create(const std::string& ref, bool isBuilding, std::uint32_t clan, Vec2 place,
                  float heading);

 private:
  Clan* clan(std::uint32_t number) const;

  Scene& scene_;
  std::map<std::uint32_t, NodeId> objects_;
  std::vector<NodeId> clans_;
  int lastNumber_ = 0;
};

}  // namespace hangar
