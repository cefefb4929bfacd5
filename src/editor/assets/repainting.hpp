#pragma once

#include <string>

#include "assets/library.hpp"
#include "core/image.hpp"
#include "core/later.hpp"

namespace hangar {

/// The payload of the game's texture `ref` with `picture` for its pixels. It starts from the
/// dropped entry, so that nothing of an earlier repaint stays. `library` must outlive the work.
Later<Result<Buffer>> repainted(assets::Library& library, std::string ref, Image picture);

}  // namespace hangar
