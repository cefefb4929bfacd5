#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "editor/editor.hpp"
#include "editor/feature.hpp"

// Opening missions and maps.
namespace hangar {

/// The scene of a `data.tma`, of the folder that holds one, or of a bare map. It has a camera, and
/// looks at where the player starts. `done` is called once, when the files are read.
void loadMissionScene(assets::Library& library, std::string_view ref, const SceneCallback& done);
/// The name of the folder that holds `ref`.
std::string mapNameOf(std::string_view ref);
/// Opens the scene of `loadMissionScene`, or goes to the project's existing scene of `ref`.
void openMission(Editor& editor, std::string_view ref, const std::function<void(Result<>)>& done);

}  // namespace hangar
