#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/json.hpp"
#include "node/node_type.hpp"

// The `nodes` of a scene file.
namespace hangar {

enum class Ids : std::uint8_t { Keep, Drop };

Json nodesToJson(std::span<const NodePtr> nodes, Ids ids);

/// Loose nodes with their ids as written, which may be missing (0) or repeated. The limits on nodes
/// and depth are checked before any is made. What is foreign is moved out of `list`.
Result<std::vector<NodePtr>> nodesFromJson(Json& list, const NodeRegistry& types);

}  // namespace hangar
