#pragma once

#include <optional>

#include "scene/file/scene_file.hpp"

// Where a mission's nodes may stand. Each rule is about a node and all below it.
namespace hangar {

/// Clans stay at the top level, corners in regions, and bases and zones below clans.
Result<> mayMoveInMission(const Node& node, const Node& parent);
/// The Mission node stays, since nothing can be exported without it.
Result<> mayTakeFromMission(const Node& node);
/// For a loose node: its former place if that changes no owner, or else one with its kind.
std::optional<Place> placeInMission(Scene& scene, const Node& node, std::optional<Place> former,
                                    bool returns);
Place placeForNewClan(Scene& scene);

}  // namespace hangar
