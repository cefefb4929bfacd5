#pragma once

#include <memory>
#include <string_view>

#include "editor/editor.hpp"

// The project's list of scenes, and its name. Each change is one undo step.
namespace hangar {

/// `wanted`, with a number if the project has a scene of that name which is here to stay.
std::string freeSceneName(Editor& editor, std::string_view wanted);

/// Opens it too. If the project has nothing but a draft, it takes that one's place with no step.
Result<> addScene(Editor& editor, std::unique_ptr<Scene> scene);
Result<> duplicateScene(Editor& editor, project::SceneId id);
/// The open scene can be renamed during Play too.
Result<> renameScene(Editor& editor, project::SceneId id, std::string_view name);
/// The last one gives way to a new scene.
Result<> deleteScene(Editor& editor, project::SceneId id);
Result<> renameProject(Editor& editor, std::string_view name);

/// Changes to a new project with this one scene.
void createProject(Editor& editor, std::unique_ptr<Scene> scene);

/// Lets `change` have a scene that is not the live one, without its assets, and gives the record of
/// the result. It refuses one whose journal is damaged.
Result<project::SceneRecord> rewritten(Editor& editor, project::SceneRecord record,
                                       const std::function<void(Scene&)>& change);

}  // namespace hangar
