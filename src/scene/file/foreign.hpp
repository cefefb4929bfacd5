#pragma once

#include <string>
#include <string_view>

#include "core/json.hpp"

// Members of a scene file's objects that this version does not know. They are kept as the text of
// one object, empty for none, so that copying, comparing and undo need know nothing about them.
namespace hangar {

/// Refuses values nested so deeply that their node, once moved, might not load again.
Result<std::string> packForeign(JsonMembers members);

/// Adds the members of `foreign` whose keys `members` does not have yet.
void unpackForeign(std::string_view foreign, JsonMembers& members);

/// `foreign` with one more member, in place of any of that key.
Result<std::string> withForeign(std::string_view foreign, std::string key, Json value);
/// Takes a member out of `foreign`, for the upgrade of an older file. Null if there is none.
Json takeForeign(std::string& foreign, std::string_view key);

}  // namespace hangar
