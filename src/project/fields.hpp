#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/json.hpp"

// Members of a JSON object that may be untrusted or damaged. A member that is missing or of another
// type reads as empty.
namespace hangar::project {

std::string textIn(const Json& object, const char* key);
std::uint64_t countIn(const Json& object, const char* key);
bool flagIn(const Json& object, const char* key);
std::span<const Json> listIn(const Json& object, const char* key);

/// On one line. Broken UTF-8 becomes U+FFFD.
std::string lineOf(const Json& json);

}  // namespace hangar::project
