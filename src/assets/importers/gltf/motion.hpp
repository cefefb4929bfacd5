#pragma once

#include "assets/importers/gltf/accessors.hpp"

namespace hangar::assets::gltf {

Result<model::Skeleton> readSkin(Document& document, Accessors& accessors, const cgltf_skin& skin);
/// A channel that moves something other than a node is left out.
Result<model::Clip> readAnimation(Document& document, Accessors& accessors,
                                  const cgltf_animation& animation);

}  // namespace hangar::assets::gltf
