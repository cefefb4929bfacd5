#pragma once

#include <string>

#include "core/bytes.hpp"

namespace hangar::project {

/// The name that bytes are stored under: their 160-bit BLAKE2b, in hexadecimal.
std::string hashOf(Bytes bytes);

}  // namespace hangar::project
