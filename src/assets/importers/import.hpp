#pragma once

// Where the loaders hand a file of another program's over to the importers.

#include "assets/loading/load.hpp"
#include "assets/types/model.hpp"
#include "parkan/sound/sound.hpp"

namespace hangar::assets {

/// Whether `source` is in one of the formats of `format.hpp`, and not in the game's.
Result<bool> isImported(Load& load, const Source& source);

Result<Model> importModel(Load& load, const Source& source);
Result<Texture> importTexture(Load& load, const Source& source);
/// Also takes the game's own sounds, which are WAV files like any other.
Result<parkan::Sound> importSound(Load& load, const Source& source);

}  // namespace hangar::assets
