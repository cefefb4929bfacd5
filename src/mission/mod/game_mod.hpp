#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/later.hpp"
#include "editor/editor.hpp"
#include "mission/problems/problems.hpp"

// All that a project changes in the game: its missions, designs and mods.
namespace hangar {

struct ModMission {
  project::SceneId scene = 0;
  std::string name{};       ///< The scene's.
  std::string ownFolder{};  ///< Empty for one that was made in Hangar.
  /// Where it goes as a new mission. Empty if it replaces its original.
  std::string folder{};
  bool keepsFolder = false;  ///< Otherwise `folder` is only the next free folder.
  bool leftOut = false;
  std::vector<MissionProblem> problems{};
  std::vector<std::string> problemNodes{};  ///< The name of each problem's node, if any.
  std::string unexported{};  ///< A sentence about the nodes that the game has no place for.
};

struct GameMod {
  std::string install{};  ///< The prefix of the refs of the game's files.
  std::vector<ModMission> missions{};
  std::map<std::string, Buffer> files{};  ///< By their paths from the game's folder.
  std::vector<std::string> replaced{};    ///< The paths in `files` that the game has.
  std::set<std::string> lossy{};  ///< The refs of the models that lose something as scenery.
  /// Where this copy of the game differs from the one that the project was made with, in sentences.
  std::vector<std::string> clashes{};
  Result<> outcome{};  ///< After a failure there are no files.
};

struct ModChoices {
  std::set<project::SceneId> leftOut{};
  /// Missions of the game that are to be new ones, though they have no folder yet.
  std::set<project::SceneId> asNew{};
};

/// Changes nothing. The mod is for the dropped game, unless the project uses only the demo.
Later<GameMod> gatherMod(Editor& editor, ModChoices choices);

}  // namespace hangar
