#pragma once

#include <emscripten/val.h>

#include "assets/loading/decoded.hpp"

namespace hangar::web {

/// Copies a `Decoded` of `shell/decoding/decoded.d.ts`, unless it is past a limit: a header can
/// promise less than its file holds. A string is the cause of a failure.
Result<std::shared_ptr<assets::Decoded>> decodedOf(assets::Codec codec,
                                                   const emscripten::val& outcome);

}  // namespace hangar::web
