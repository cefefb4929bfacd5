#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mission/nodes/clan.hpp"
#include "mission/nodes/recorded.hpp"
#include "mission/nodes/settings.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {

/// A building, a unit or a piece of scenery of a mission.
class MissionObject : public Recorded<Unit, parkan::MissionObject> {
 public:
  static constexpr int kNoVertex = -1;

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Its instance name, or for want of one the name of its resource.
  static std::string labelOf(const parkan::MissionObject& object);

  parkan::ObjectKind kind() const { return record().get().kind; }
  bool isScenery() const { return record().get().isScenery(); }
  /// In the world, without what is worked out for display, such as a building's height.
  Transform storedPlace() const;
  bool keepsHeight() const { return keepHeight_; }
  const Settings& settings() const { return settings_; }
  /// Sets the properties of a loose node.
  Result<> setSettings(const Settings& settings);

  /// Whether it shows another resource than its record names.
  bool isSwapped() const;
  /// The type word of its `.dat`. That is kept with it, so the file need not be there. 0 for
  /// scenery, and if it was never known.
  std::uint32_t role() const;

  /// Whether it is new, and of a kind that has an id.
  bool needsNumber() const;
  /// The number that the mission gave a new object; 0 until then.
  int number() const { return number_; }
  /// The id by which scripts refer to the object.
  std::uint32_t logicalId() const;

  NodeId ownerId() const { return owner_.id; }
  /// Null if the object has no owner, or the clan was deleted.
  const Clan* owner() const;
  NodeId hostId() const { return host_.id; }
  /// The building that the object starts in. Null if there is none, or it was deleted.
  const MissionObject* host() const;
  int hostVertex() const { return hostVertex_; }
  /// It lost its host without being given a place, and so stands on the ground.
  bool evicted() const;
  /// It is shown in its host, or on the ground for want of one, whatever its position says.
  bool displaced() const { return host() != nullptr || evicted(); }

 protected:
  void describe(DrawItem& item, assets::Library& library) const override;
  Footing footing() const override;
  Mat4 shownAt(const Mat4& stored) override;
  void changed(const Property& property) override;

 private:
  class Badges;

  static std::vector<Property> ownProperties();
  static Property propertyFor(const ObjectSetting& setting);
  /// The role, where the record does not tell it.
  int keptRole() const;
  void keepRole(int role) { keptRole_ = static_cast<std::uint32_t>(role); }
  std::uint32_t recordedRole() const;

  NodeRef owner_;
  NodeRef host_;
  int hostVertex_ = kNoVertex;
  bool keepHeight_ = false;
  Settings settings_ = settingsOf({});
  int number_ = 0;
  std::uint32_t keptRole_ = 0;
};

/// The value of a setting's property.
Value valueOf(const ObjectSetting& setting, float number);

/// How far its rest pose reaches below its origin.
float clearanceOf(const assets::Model& model);

/// The number in a logical id; 0 if it is none.
int numberIn(std::uint32_t id);
/// A logical id as scripts have it: "3", or for a building "0x80000003".
std::string spellId(std::uint32_t id);

}  // namespace hangar
