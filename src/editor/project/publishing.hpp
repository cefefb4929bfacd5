#pragma once

#include <string>
#include <vector>

#include "core/later.hpp"
#include "editor/editor.hpp"
#include "project/project_file.hpp"

namespace hangar {

/// What a site that plays the project holds beside Hangar itself.
struct Publication {
  std::string title;
  std::vector<project::Member> members;  ///< A project file with only what is used.
  std::vector<std::string> demoFiles;    ///< Those that it needs, by their paths in the pack.
  std::vector<std::string> gameFiles;    ///< Those that its visitor will have to drop.
};

/// It starts in the open scene. The project's other scenes go along if a script opens any.
Later<Result<Publication>> publish(Editor& editor);

}  // namespace hangar
