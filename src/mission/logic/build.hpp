#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mission/logic/scripts.hpp"
#include "mission/logic/trigger_script.hpp"
#include "mission/nodes/clan_script.hpp"

namespace hangar {

/// What one clan runs.
struct ClanLogic {
  NodeId clan = 0;
  assets::Shared<assets::Script> file{};  ///< Null if the clan names no script.
  /// None if its file is not at hand, or its text has a mistake.
  std::optional<logic::Program> program{};
  bool isNew = false;  ///< The game has no file for this script.
};

/// A mission's scripts as they are to be, with its triggers in that of the first clan.
struct MissionLogic {
  assets::Shared<assets::Script> pattern{};
  assets::Shared<assets::Mission> loaded{};
  logic::Target target{};
  TriggerScript triggers{};
  logic::Places flags{};  ///< The locals of `triggers`.
  std::vector<ClanLogic> clans{};
  std::vector<MissionProblem> problems{};

  /// Whether the game's own variables are known, as an export of a new script needs.
  bool knowsGame() const;
  /// If false, the effect of deleting or reordering nodes on the scripts is unknown.
  bool knowsAllScripts() const;
  /// The text of a clan's file, or of an empty script if it names none.
  Result<std::string> textOfFile(const Clan& clan) const;
};

/// For a scene that is a mission. It is built again after each change. The first call starts
/// loading what it needs; later results include whatever has loaded.
std::shared_ptr<const MissionLogic> logicOf(Scene& scene);
/// With the names of the scene's things, if it is a mission in which a clan runs that script.
std::string textIn(Scene& scene, const assets::Script& script);

}  // namespace hangar
