#pragma once

#include <optional>

#include "editor/document/document.hpp"
#include "editor/feature.hpp"

namespace hangar {

/// A scene that has not read its mission's objectives, tips and briefing does so now. Fails if
/// those files are not at hand.
Result<> adoptTexts(Transaction& edit);
/// Whether a scene must have read the mission's text files before it can hold this node.
bool needsTexts(const Node& node);

/// Scripts in text follow what the step has renamed.
Result<> followRenames(Transaction& edit);

Result<> mayMoveLogic(const Node& node, const Node& parent);
/// See `Feature::placeFor`. None for a node that is no part of a mission's logic.
std::optional<Place> placeForLogic(Scene& scene, const Node& node, std::optional<Place> former);

}  // namespace hangar
