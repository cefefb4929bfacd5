#pragma once

#include "core/json.hpp"
#include "node/property.hpp"

namespace hangar {

/// Vectors are arrays, a rotation is x, y, z, w, and a float is its shortest 32-bit decimal.
Json toJson(const Value& value);

/// A value of the same type as `like`. `what` names it in the error, which says what was expected.
Result<Value> valueFromJson(const Json& json, const Value& like, std::string_view what);

}  // namespace hangar
