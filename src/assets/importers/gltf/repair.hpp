#pragma once

#include "core/json.hpp"

namespace hangar::assets::gltf {

/// Mends the faults that real exporters write and other viewers pass over, but for which cgltf
/// refuses a whole file. Safe on any JSON.
void repair(Json& document);

}  // namespace hangar::assets::gltf
