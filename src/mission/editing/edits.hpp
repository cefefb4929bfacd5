#pragma once

#include <string_view>

#include "editor/editor.hpp"
#include "mission/nodes/clan.hpp"
#include "mission/nodes/mission_object.hpp"

// The edits that only a mission has. Each that takes the editor is one undo step.
namespace hangar {

/// For a `.dat` or a prototype, in a scene that is a mission. The game's property lists are not
/// documented, so its record is a copy of the most alike one in any mission.
Result<Stamp> missionStampOf(Editor& editor, const std::string& ref);
std::vector<std::shared_ptr<const assets::Status>> neededForMissionStamps(Scene& scene);
/// Adds a mission object, standing on `ground`, once its asset has loaded.
void addMissionObject(Editor& editor, std::string_view ref, Vec3 ground);

Result<> addClan(Editor& editor);
Result<> addRegion(Editor& editor);
Result<> addRegionAt(Editor& editor, Vec3 centre);
/// For the selected clan, or else the first wildlife clan.
Result<> addZone(Editor& editor);
Result<> addDeposit(Editor& editor);

/// A clan not yet in the scene, with its base at `point`.
Result<NodePtr> newClan(Scene& scene, std::string name, Vec3 point);
/// Sets the stance of both clans towards each other.
Result<> setStance(Transaction& edit, const Clan& a, const Clan& b, parkan::Stance stance);
Result<> setStance(Editor& editor, const Clan& a, const Clan& b, parkan::Stance stance);

}  // namespace hangar
