#pragma once

#include <span>
#include <vector>

#include "core/json.hpp"
#include "node/node_type.hpp"

// The `nodes` of a scene file.
namespace hangar {

Json nodesToJson(std::span<const NodePtr> nodes);

/// Loose nodes with their ids as written, which may be missing (0) or repeated. The limits on nodes
/// and depth are checked before any is made. What is foreign is moved out of `list`.
Result<std::vector<NodePtr>> nodesFromJson(Json& list, const NodeRegistry& types);

}  // namespace hangar
