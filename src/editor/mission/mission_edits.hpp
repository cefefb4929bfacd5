#pragma once

#include <optional>
#include <string_view>

#include "editor/editor.hpp"
#include "scene/mission/clan.hpp"
#include "scene/mission/mission_object.hpp"

// The edits that only a mission has. Each is one undo step.
namespace hangar {

/// Adds a `.dat` or a prototype, standing on `ground`, once it has loaded. The game's property
/// lists are not documented, so its record is a copy of the most alike one in any mission.
void addMissionObject(Editor& editor, std::string_view ref, Vec3 ground);

Result<> addClan(Editor& editor);
Result<> addRegion(Editor& editor);
/// For the selected clan, or else the first of wildlife.
Result<> addZone(Editor& editor);
Result<> addDeposit(Editor& editor);

/// Sets what each of the two thinks of the other.
Result<> setStance(Editor& editor, const Clan& a, const Clan& b, parkan::Stance stance);

/// False for those that the export works out, or that the game does not use.
bool isEditable(const parkan::ObjectProperty& property);
double valueOf(const parkan::ObjectProperty& property);
/// Sets the `index`th of an object's properties, within its range.
Result<> setObjectProperty(Transaction& edit, const MissionObject& node, std::size_t index,
                           double value);

}  // namespace hangar
