#pragma once

#include <string>
#include <vector>

#include "editor/project/importing.hpp"

namespace hangar {

/// What the user is told of a drop.
struct DropOutcome {
  std::string summary{};
  std::vector<Error> problems{};
  std::vector<std::string> notes{};
  std::string advice{};  ///< If it went well and still gives nothing to look at.
  bool broughtTheGame = false;
};

/// Sends each file of a drop where it belongs, in this order: a project file opens, the game's
/// files are mounted, own files are imported, and scene files are added to the project. `problems`
/// are those that the page met in gathering them.
Later<DropOutcome> receiveDrop(Editor& editor, std::vector<assets::DroppedFile> files,
                               std::vector<Error> problems, AskAboutClash ask);

}  // namespace hangar
