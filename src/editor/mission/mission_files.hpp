#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "editor/editor.hpp"
#include "exchange/mission_package.hpp"

// Opening missions and maps, and writing missions back.
namespace hangar {

using SceneCallback = std::function<void(Result<std::unique_ptr<Scene>>)>;

/// The scene of a `data.tma`, of the folder that holds one, or of a bare map. It has a camera, and
/// looks at where the player starts. `done` is called once, when the files are read.
void loadMissionScene(assets::Library& library, std::string_view ref, const SceneCallback& done);
/// The name of the folder that holds it.
std::string mapNameOf(std::string_view ref);
/// Opens that scene.
void openMission(Editor& editor, std::string_view ref, const std::function<void(Result<>)>& done);

// These have the page download the edited scene, also during Play.
Result<> downloadMission(Editor& editor);
void downloadMissionZip(Editor& editor, Packaging packaging);

}  // namespace hangar
