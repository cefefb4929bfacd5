#pragma once

#include <functional>
#include <string_view>

#include "core/result.hpp"
#include "node/node.hpp"

// None of these is an edit: they leave the scene file and the history as they are.
namespace hangar {

class Editor;

/// Runs the effects of an Effect or a Model from their beginning, also while editing.
Result<> startEffects(Editor& editor, NodeId node);
/// The node's effects go back to their own time modes once the current run is over.
Result<> releaseEffects(Editor& editor, NodeId node);
/// Sets off the explosions that a Model's `.ndp` names.
Result<> explodeModel(Editor& editor, NodeId node);
/// Plays the sound once it has loaded, and tells `done` whether it could.
void playSound(Editor& editor, std::string_view ref, std::function<void(const Result<>&)> done);

/// The commands for the functions above, and for muting.
void addEffectCommands(Editor& editor);

}  // namespace hangar
