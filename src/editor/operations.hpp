#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/editor.hpp"

// What users do to a scene. Each is one undo step, and one that fails changes nothing.
namespace hangar {

/// On each of `nodes` that has the property.
Result<> setProperty(Editor& editor, std::span<const NodeId> nodes, std::string_view property,
                     const Value& value);

/// Puts the selection's topmost nodes under `parent`, in front of its child `before` or else last,
/// and keeps their places in the world. Where that would need shear, the position is exact and
/// rotation and scale are the nearest fit.
Result<> moveSelection(Editor& editor, NodeId parent, std::optional<NodeId> before = {});
Result<> groupSelection(Editor& editor);
Result<> duplicateSelection(Editor& editor);
Result<> deleteSelection(Editor& editor);

/// Puts the selection on the system clipboard, as text that another tab can paste.
Result<> copySelection(Editor& editor);
Result<> cutSelection(Editor& editor);
/// Adds the nodes in `editor.clipboard` at the top level, where they were in the world.
Result<> paste(Editor& editor);

}  // namespace hangar
