#pragma once

// Headers see only the name. A source file that works with JSON includes <nlohmann/json.hpp>.
#include <nlohmann/json_fwd.hpp>

namespace hangar {

using Json = nlohmann::ordered_json;

}  // namespace hangar
