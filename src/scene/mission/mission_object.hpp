#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/mission/recorded.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {

class Mission;

/// A building, a unit or a piece of scenery of a mission. It belongs to the clan above it.
class MissionObject : public Recorded<Unit, parkan::MissionObject> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Its instance name, or for want of one the name of its resource.
  static std::string labelOf(const parkan::MissionObject& object);

  /// In the world, without what is worked out for display, such as a building's height.
  Transform storedPlace() const;
  bool keepsHeight() const { return keepHeight_; }
  /// Of its `.dat`, once that has loaded.
  std::optional<std::uint32_t> typeWord() const;
  /// The same, or else what its record says; 0 for scenery.
  std::uint32_t role() const;

  /// Whether its record is one of those that `mission` was loaded with.
  bool wasLoadedWith(const Mission& mission) const;
  /// The building that it starts in, or null.
  const MissionObject* host() const;
  /// It had a host, but was moved or duplicated, or the host was deleted.
  bool leftHost() const;
  /// It is shown in its host, or on the ground for want of one, so a move must start from there.
  bool displaced() const { return host() != nullptr || evicted(); }

 protected:
  void describe(DrawItem& item, assets::Library& library) const override;
  Footing footing() const override;
  Mat4 shownAt(const Mat4& stored) override;

 private:
  class Badges;

  bool moved() const;
  bool isDuplicate() const;
  /// It left its host without being given a place, and so stands on the ground.
  bool evicted() const { return leftHost() && !moved(); }

  bool keepHeight_ = false;
};

/// How far its rest pose reaches below its origin.
float clearanceOf(const assets::Model& model);

/// A logical id as scripts have it: "3", or for a building "0x80000003".
std::string spellId(std::uint32_t id);

}  // namespace hangar
