#pragma once

#include <string_view>

#include "editor/editor.hpp"
#include "editor/prefabs/pairing.hpp"

namespace hangar {

Result<Blueprints> blueprintsOf(Editor& editor, std::string_view ref);

/// Makes the contents of an instance those of its prefab, which need not exist yet. All else that
/// holds the prefab follows in the same step: the other prefabs, the other scenes and this one.
/// A prefab that would hold itself is refused.
Result<> savePrefab(Editor& editor, Transaction& edit, const Prefab& instance);

}  // namespace hangar
