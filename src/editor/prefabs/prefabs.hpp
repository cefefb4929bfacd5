#pragma once

#include <optional>
#include <string>

#include "editor/editor.hpp"
#include "editor/prefabs/overrides.hpp"

// What users do with prefabs. Each is one undo step, and one that fails changes nothing.
namespace hangar {

/// The selection becomes the first instance of a new prefab. Gives its ref.
Result<std::string> makePrefab(Editor& editor);
/// The instance's overrides become part of the prefab.
Result<> applyInstance(Editor& editor, NodeId instance);
/// Reverts the given override, or all overrides if none is given.
Result<> revertInstance(Editor& editor, NodeId instance, const std::optional<Override>& only = {});
/// The instance becomes a plain group.
Result<> unpackInstance(Editor& editor, NodeId instance);

/// Opens a scene with nothing but the prefab, in which each change is applied at once.
Result<> editPrefab(Editor& editor, const std::string& ref);
/// Removes the scene that `editPrefab` opened, and returns to the previous scene.
Result<> finishPrefab(Editor& editor);

/// Before a transaction is committed: fills new instances, and applies the changes to a master.
Result<> completePrefabs(Editor& editor, Transaction& edit);

void addPrefabCommands(Editor& editor);

}  // namespace hangar
