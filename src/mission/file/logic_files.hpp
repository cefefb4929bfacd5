#pragma once

#include <map>
#include <string>

#include "mission/file/export.hpp"

namespace hangar {

/// The files in which a mission's logic differs from what the game has.
struct LogicFiles {
  std::map<std::string, Buffer> texts{};         ///< By their names in the mission's folder.
  std::map<std::string, Buffer> scripts{};       ///< By path in the game's folder.
  std::map<std::string, std::string> designs{};  ///< Refs to copy, by path in the game's folder.

  bool empty() const { return texts.empty() && scripts.empty(); }
};

/// Gives the clans of `draft` the names of their new scripts. Fails on a problem that blocks the
/// export.
Result<LogicFiles> draftLogic(Scene& scene, MissionDraft& draft);

}  // namespace hangar
