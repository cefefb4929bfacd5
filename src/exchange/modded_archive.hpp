#pragma once

#include <span>

#include "assets/mounts/mods.hpp"
#include "core/result.hpp"

namespace hangar {

/// An NRes or RsLi archive with `mods`, which are all for entries of it, worked in. New entries go
/// last, and all that is untouched keeps its bytes, attributes and order.
Result<Buffer> applyMods(Bytes archive, std::span<const assets::Mod> mods);

}  // namespace hangar
