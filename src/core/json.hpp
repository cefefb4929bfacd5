#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Headers see only the name. A source file that works with JSON includes <nlohmann/json.hpp>.
#include <nlohmann/json_fwd.hpp>

#include "core/result.hpp"

namespace hangar {

using Json = nlohmann::ordered_json;
using JsonMembers = std::vector<std::pair<std::string, Json>>;

/// The keys must differ. Adding them one by one instead would search the object for each, and copy
/// all that is in it each time it grows.
Json objectOf(JsonMembers members);

/// Safe for a stranger's text: it takes linear time, throws nothing, and refuses repeated keys and
/// anything past the limits. The error's ref is the place. `-0` keeps its sign.
Result<Json> parseJson(std::string_view utf8);

/// For people and for diffs: one member a line, lists of numbers on one line, and each number in
/// the fewest digits that read back the same. Broken UTF-8 becomes U+FFFD.
std::string layOutJson(const Json& json);

/// In quotes, escaped and cut short: a stranger's text, fit for a message.
std::string excerptOf(std::string_view utf8);

}  // namespace hangar
