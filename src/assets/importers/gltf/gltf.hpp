#pragma once

#include "assets/importers/model_import.hpp"

namespace hangar::assets {

/// The default scene of a glTF 2 file or a GLB, with all its clips. Safe on any bytes.
Result<Imported> readGltf(ModelImport& import, Bytes file);

}  // namespace hangar::assets
