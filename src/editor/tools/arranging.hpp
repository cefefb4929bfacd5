#pragma once

#include <cstdint>

#include "editor/editor.hpp"

// Placing nodes in relation to each other. Each is one undo step.
namespace hangar {

/// A part of a node's bounds, along one of the world's axes.
enum class BoxSide : std::uint8_t { Low, Middle, High };

/// Moves the selected nodes along `axis` until that side of each is level with the primary one's.
Result<> alignSelection(Document& document, int axis, BoxSide side);
/// Leaves the outermost two where they are, and makes the gaps between neighbours equal.
Result<> distributeSelection(Document& document, int axis);

/// Whether the selection was made by Duplicate.
bool canDuplicateAgain(const Document& document);
/// Each new copy is offset from the selected node as that node is from its original.
Result<> duplicateAgain(Document& document);

/// Puts the primary node, a camera, where the Scene view looks from.
Result<> alignCameraToView(Editor& editor);

void addArrangingCommands(Editor& editor);

}  // namespace hangar
