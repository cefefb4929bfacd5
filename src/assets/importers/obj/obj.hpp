#pragma once

#include "assets/importers/model_import.hpp"

namespace hangar::assets {

/// The faces of a Wavefront OBJ as one node, with the materials of its MTL files. Safe on any
/// bytes.
Result<Imported> readObj(ModelImport& import, Bytes file);

}  // namespace hangar::assets
