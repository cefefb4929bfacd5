#pragma once

#include <optional>
#include <string>

#include "editor/editor.hpp"
#include "editor/prefabs/overrides.hpp"

// What users do with prefabs. Each is one undo step, and one that fails changes nothing.
namespace hangar {

/// The selection becomes the first instance of a new prefab. Gives its ref.
Result<std::string> makePrefab(Editor& editor);
/// Its overrides become the prefab's.
Result<> applyInstance(Editor& editor, NodeId instance);
/// Takes back one override, or without one all.
Result<> revertInstance(Editor& editor, NodeId instance, const std::optional<Override>& only = {});
/// It becomes a plain group.
Result<> unpackInstance(Editor& editor, NodeId instance);

/// Opens a scene with nothing but the prefab, in which each change is applied at once.
Result<> editPrefab(Editor& editor, const std::string& ref);
/// Removes that scene again, and goes back.
Result<> finishPrefab(Editor& editor);

/// Before a transaction is committed: fills new instances, and applies the changes to a master.
Result<> completePrefabs(Editor& editor, Transaction& edit);

void addPrefabCommands(Editor& editor);

}  // namespace hangar
