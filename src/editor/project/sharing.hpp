#pragma once

#include <string>
#include <vector>

#include "core/later.hpp"
#include "editor/editor.hpp"
#include "project/link.hpp"
#include "project/project_file.hpp"

// Handing the work to someone else. All of it takes the edited scene, also during Play.
namespace hangar {

/// With the view that the editor shows now, and the own files and mods that the scene uses.
Later<Result<Link>> linkTo(Editor& editor, LinkOptions options);
/// Opens the link as a project of its own. A refused link changes nothing.
Result<> openLink(Editor& editor, const Link& link);

/// A copy in which the snapshots are up to date, and only a damaged scene has a journal.
project::Project settledProjectOf(Editor& editor);
std::vector<project::Member> projectFileOf(Editor& editor);
/// Has the page download the project as `NAME.hangar.zip`.
void downloadProject(Editor& editor);

}  // namespace hangar
