#pragma once

#include <span>
#include <string>

#include "mission/nodes/mission.hpp"

// Where a mission's files lie. A folder is named from inside `MISSIONS`, such as "Single.03".
namespace hangar {

/// Fails if its source is not in the game's `MISSIONS`.
Result<std::string> ownFolderOf(const Mission& mission);
/// The prefix of the refs of the files in `folder`, in the mission's install.
std::string refOfFolder(const Mission& mission, std::string_view folder);
/// The first folder of the mission's series that the game lacks and that is not `taken`.
Result<std::string> nextFreeFolder(const Mission& mission, std::span<const std::string> taken);
/// Whether the mission can go into `folder` as a new mission.
Result<> checkNewFolder(const Mission& mission, std::string_view folder);

}  // namespace hangar
