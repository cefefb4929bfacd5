#include "editor/scene_view/tool_settings.hpp"

#include <algorithm>

#include "scene/ground/ground.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {

bool& ToolSettings::gridIn(Scene& scene) {
  return std::ranges::any_of(scene.ground().terrains(), &Terrain::layerBit) ? gridWithTerrain
                                                                            : grid;
}

}  // namespace hangar
