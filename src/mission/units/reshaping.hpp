#pragma once

#include <set>
#include <string>

#include "core/later.hpp"
#include "editor/editor.hpp"

namespace hangar {

/// Gives a gun or a turret the geometry of a model, sized to its own. Its nodes, keys, labels,
/// points, controller and mass stay. That is one undo step of mods: new entries, and its prototype,
/// which names them. Gives what the model loses on the way.
Later<Result<std::set<std::string>>> reshapePart(Editor& editor, std::string prototype,
                                                 std::string model);

}  // namespace hangar
