#pragma once

#include "core/bytes.hpp"
#include "core/image.hpp"
#include "core/json.hpp"

namespace hangar {

/// Reaches JavaScript as a `Uint8Array`.
Json bytesToJson(Bytes bytes);
/// The shell makes an `ImageData` of it.
Json imageToJson(const Image& image);

}  // namespace hangar
