#pragma once

#include <string_view>

#include "editor/editor.hpp"

namespace hangar {

/// Whether `addPasses` is the way to add a node of this type.
bool isForDrawing(const NodeType& type);

/// Adds a Passes node with the standard passes, or one pass, and selects it. A pass goes after the
/// selected one, or else before the text of the scene's own Passes, which is made if there is none.
Result<> addPasses(Editor& editor, const NodeType& type, std::string_view name);

/// Gives a pipeline its own Passes node, a copy of its current passes, and selects the node.
Result<> giveOwnPasses(Editor& editor, const std::string& pipeline);

}  // namespace hangar
