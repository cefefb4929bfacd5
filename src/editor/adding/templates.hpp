#pragma once

#include <vector>

#include "editor/editor.hpp"

namespace hangar {

/// The editor's own templates, then those of its `Feature`.
std::vector<ProjectTemplate> templatesOf(const Editor& editor);

/// Changes to a new project. The previous project stays in the recent list.
Later<Result<>> createProjectFrom(Editor& editor, ProjectTemplate chosen);

}  // namespace hangar
