#pragma once

#include <memory>
#include <string_view>

#include "editor/editor.hpp"

// The project's list of scenes, and its name. Each change is one undo step.
namespace hangar {

/// `wanted`, numbered if a scene has that name. A draft that is the only scene does not count.
std::string freeSceneName(Editor& editor, std::string_view wanted);

/// Also opens the scene. If the project has only a draft, replaces the draft with no undo step.
Result<> addScene(Editor& editor, std::unique_ptr<Scene> scene);
Result<> duplicateScene(Editor& editor, project::SceneId id);
/// The open scene can be renamed during Play too.
Result<> renameScene(Editor& editor, project::SceneId id, std::string_view name);
/// Deleting the only scene leaves a new scene in its place. `step` names the undo step.
Result<> deleteScene(Editor& editor, project::SceneId id,
                     const std::optional<std::string>& step = {});
Result<> renameProject(Editor& editor, std::string_view name);

/// Changes to a new project with this one scene.
void createProject(Editor& editor, std::unique_ptr<Scene> scene);

/// Lets `change` have a scene that is not the live one, without its assets, and gives the record of
/// the result. Refuses a scene whose journal is damaged.
Result<project::SceneRecord> rewritten(Editor& editor, project::SceneRecord record,
                                       const std::function<void(Scene&)>& change);

}  // namespace hangar
