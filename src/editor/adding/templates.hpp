#pragma once

#include <vector>

#include "editor/editor.hpp"

namespace hangar {

/// The editor's own, and then those of its feature.
std::vector<ProjectTemplate> templatesOf(const Editor& editor);

/// Changes to a new project. The open one stays among the recent ones.
Later<Result<>> createProjectFrom(Editor& editor, ProjectTemplate chosen);

}  // namespace hangar
