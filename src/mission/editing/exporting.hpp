#pragma once

#include "editor/editor.hpp"
#include "mission/file/package.hpp"

// These have the page download the edited scene, also during Play.
namespace hangar {

Result<> downloadMission(Editor& editor);
/// A new mission that has no folder yet gets one, and keeps it.
Result<> downloadMissionZip(Editor& editor, Packaging packaging);

}  // namespace hangar
