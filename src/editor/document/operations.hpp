#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "editor/document/document.hpp"
#include "scene/file/scene_file.hpp"

// What users do to a scene. Each is one undo step, and one that fails changes nothing. Each passes
// over the selected nodes that the feature's rules hold back, and fails if that is all of them.
namespace hangar {

/// On each of `nodes` that has the property.
Result<> setProperty(Document& document, std::span<const NodeId> nodes, std::string_view property,
                     const Value& value);

/// Puts the selection's topmost nodes under `parent`, in front of its child `before` or else last,
/// and keeps their places and shapes in the world.
Result<> moveSelection(Document& document, NodeId parent, std::optional<NodeId> before = {});
/// The group stands below the nearest node that holds them all.
Result<> groupSelection(Document& document);
/// Whether it is a plain Group, which only holds other nodes.
bool isGroup(const Node& node);
/// The children take the place of each selected group, and are then the selection.
Result<> ungroupSelection(Document& document);
Result<> deleteSelection(Document& document);
Result<> duplicateSelection(Document& document);
/// Duplicates with further edits in the same undo step. `finish` gets each copy once it is placed.
Result<> duplicateSelection(
    Document& document,
    const std::function<Result<>(Transaction&, const Node& original, const Node& copy)>& finish);

/// Copies of the selection, as they stand in the world. The clipping has no `source` yet.
Result<Clipping> copySelection(Document& document);
/// Copies the selected nodes that may be deleted, then deletes them.
Result<Clipping> cutSelection(Document& document);
/// Adds the nodes where they were in the world, at the top level unless they have a place of their
/// own. Those that were cut from this scene, which `fromHere` tells, are the same nodes again, so
/// whatever referred to them still does.
Result<> paste(Document& document, const Clipping& clipping, bool fromHere);

}  // namespace hangar
