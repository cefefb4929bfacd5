#pragma once

#include <map>
#include <string>
#include <vector>

#include "assets/library.hpp"
#include "logic/names.hpp"
#include "mission/problems/problems.hpp"
#include "parkan/logic/config.hpp"

namespace hangar {

/// Where the game looks for what a script creates.
constexpr std::string_view kCreatedFolder = "UNITS/AUTO/";

/// A mission's triggers as the text of a script, and what that needs beside it.
struct TriggerScript {
  std::string source{};  ///< Empty if there are none.
  /// The trigger that each line of it, counted from 0, came from.
  std::vector<NodeId> origins{};
  std::vector<parkan::Config::Entry>
      commands{};                                ///< To add to the `script` block of `mission.cfg`.
  std::map<std::string, std::string> designs{};  ///< Refs, by their names in `kCreatedFolder`.
  std::vector<assets::Shared<assets::Model>> models{};
  std::vector<assets::Shared<assets::Build>> builds{};
  /// A trigger with a problem is left out of the script.
  std::vector<MissionProblem> problems{};

  /// The local that is 1 once the trigger has fired.
  static std::string flagOf(NodeId trigger) { return text("fired{}", trigger); }
};

TriggerScript scriptOfTriggers(Scene& scene, const logic::Names& names);

}  // namespace hangar
