#pragma once

#include "assets/importers/gltf/accessors.hpp"

namespace hangar::assets::gltf {

/// How many triangles, lines or points it claims to draw. No buffer is read.
std::uint64_t sizeOf(const cgltf_primitive& primitive);

/// Asks the host for its Draco mesh. Null if it has none.
Result<const Decoded*> dracoOf(Document& document, const cgltf_primitive& primitive);

/// With no positions if it draws nothing. The default material's row follows those of the file.
Result<model::Blueprint::Primitive> readPrimitive(Document& document, Accessors& accessors,
                                                  const cgltf_primitive& primitive);

}  // namespace hangar::assets::gltf
