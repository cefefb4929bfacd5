#pragma once

#include "scene/scene.hpp"

namespace hangar {

class Model;

void explode(Scene& scene, const Model& model);
/// In Play: sets off its explosions and takes it out of the scene. Cameras below it stay where they
/// are.
void destroy(Scene& scene, Node& node);

}  // namespace hangar
