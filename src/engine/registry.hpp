#pragma once

#include "node/node_type.hpp"

namespace hangar {

/// What any scene can hold, in the order of the Add menu.
const NodeRegistry& sceneNodeTypes();
/// The passes of a scene's pipeline, in the order they draw.
const NodeRegistry& passTypes();

}  // namespace hangar
