#pragma once

#include "mission/mod/game_mod.hpp"
#include "project/project_file.hpp"

namespace hangar {

enum class ModZip : std::uint8_t {
  Mod,
  Originals,  ///< The files that the mod replaces, as they were dropped.
};

struct PackedMod {
  std::string name;  ///< Of the zip.
  std::vector<project::Member> members;
  std::string advice;  ///< What to do with it.
};

/// The files with a note about them. New missions keep the folders that they got, as an undo step.
Later<Result<PackedMod>> packMod(Editor& editor, ModChoices choices, ModZip zip);
/// Has the page save the zip of `packMod`, and reports a failure.
void downloadMod(Editor& editor, ModChoices choices, ModZip zip);

/// One undo step, for any scene of the project. With an empty `folder` it replaces its original.
Result<> setMissionFolder(Editor& editor, project::SceneId scene, const std::string& folder);

}  // namespace hangar
