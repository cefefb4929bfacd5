#pragma once

#include "node/node_type.hpp"

namespace hangar {

/// What any scene can hold, in the order of the Add menu.
const NodeRegistry& sceneNodeTypes();

}  // namespace hangar
