#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/language.hpp"
#include "parkan/world/mission.hpp"

// The list of named numbers at the end of an object's record.
namespace hangar {

/// A named number that the user can edit, as a property of the node.
struct ObjectSetting {
  std::string_view name;
  std::string_view stored;  ///< Its name in the record.
  float initial = 0;
  std::string_view help{};
  bool isFlag = false;
};

inline constexpr std::array kSettings{
    ObjectSetting{.name = "invulnerable", .stored = "Invulnerability", .isFlag = true},
    ObjectSetting{"life", "Life state", 1, translatable("Its share of full health at the start.")},
    ObjectSetting{"maxSpeed", "MaxSpeedPercent", 1, translatable("Its share of full speed.")},
    ObjectSetting{"maximumOre", "MaximumOre"},
    ObjectSetting{"currentOre", "CurrentOre"},
    ObjectSetting{"freeBots", "FreeBotNum"},
    ObjectSetting{"freeResearches", "FreeTechnoNum"},
    ObjectSetting{"freeConstructionTime", "FreeConstructionTime"},
    ObjectSetting{"freeResearchTime", "FreeResearchTime"},
};

/// A value for each of `kSettings`.
using Settings = std::array<float, kSettings.size()>;

/// The first with this name, or null.
const parkan::ObjectProperty* propertyNamed(const parkan::MissionObject& object,
                                            std::string_view name);
/// Into the first `count` of a property's value, minimum and maximum, wherever it has that name.
void setProperty(parkan::MissionObject& object, std::string_view name, std::uint32_t number,
                 std::size_t count);

/// The settings as a node shows them. A setting that the record lacks has its initial value.
Settings settingsOf(const parkan::MissionObject& object);
/// Writes the settings that differ from `settingsOf(object)`.
void takeSettings(parkan::MissionObject& object, const Settings& settings);
/// The nearest to `wanted` that the record allows. Settings equal to the record's are kept.
Settings withinRange(const parkan::MissionObject& object, Settings wanted);

}  // namespace hangar
