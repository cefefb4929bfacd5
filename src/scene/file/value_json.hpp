#pragma once

#include <cstdint>
#include <span>

#include "core/json.hpp"
#include "node/property.hpp"

namespace hangar {

/// Vectors are arrays, a rotation is x, y, z, w, and a float is its shortest 32-bit decimal.
/// A node is its id or null, and bytes are hexadecimal digits.
Json toJson(const Value& value);
Json numbersToJson(std::span<const float> numbers);

/// A value of the same type as `like`. `what` names it in the error, which says what was expected.
Result<Value> valueFromJson(const Json& json, const Value& like, std::string_view what);
/// A value that `property` accepts. A colour may have a fourth number, if that is 1.
Result<Value> valueFromJson(const Json& json, const Property& property);

/// A list of exactly as many finite numbers as `numbers` has room for.
Result<> numbersFromJson(const Json& json, std::span<float> numbers, std::string_view what);
/// It may be written as 2.0.
Result<std::int64_t> wholeFromJson(const Json& json, std::int64_t min, std::int64_t max,
                                   std::string_view what);

}  // namespace hangar
