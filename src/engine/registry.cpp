#include "engine/registry.hpp"

#include "render/passes.hpp"
#include "render/passes/bloom_pass.hpp"
#include "render/passes/colour_grading_pass.hpp"
#include "render/passes/effects_pass.hpp"
#include "render/passes/mesh_passes.hpp"
#include "render/passes/sky_pass.hpp"
#include "render/passes/text_pass.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/effect.hpp"
#include "scene/nodes/environment.hpp"
#include "scene/nodes/font.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/model.hpp"
#include "scene/nodes/prefab.hpp"
#include "scene/nodes/primitive.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/text.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/behaviours/path.hpp"
#include "sim/behaviours/spin.hpp"
#include "sim/character/character.hpp"
#include "sim/physics/body.hpp"
#include "sim/script/script.hpp"
#include "sim/sound.hpp"

namespace hangar {

// The types are listed here because the linker would drop self-registering files from a static
// library.
const NodeRegistry& sceneNodeTypes() {
  static const NodeRegistry kTypes{
      &Spatial::nodeType(),            //
      &Model::nodeType(),              //
      &Effect::nodeType(),             //
      &Primitive::nodeType(),          //
      &Camera::nodeType(),             //
      &Light::nodeType(),              //
      &Environment::nodeType(),        //
      &Unit::nodeType(),               //
      &Terrain::nodeType(),            //
      &Sky::nodeType(),                //
      &Text::nodeType(),               //
      &WindowCoordinates::nodeType(),  //
      &Font::nodeType(),               //
      &Sound::nodeType(),              //
      &Prefab::nodeType(),             //
      &Character::nodeType(),          //
      &Setting::nodeType(),            //
      &Body::nodeType(),               //
      &Script::nodeType(),             //
      &Spin::nodeType(),               //
      &Path::nodeType(),               //
      &Waypoint::nodeType(),           //
      &Driver::nodeType(),             //
      &FollowCamera::nodeType(),       //
      &Passes::nodeType(),             //
      &BloomPass::nodeType(),          //
      &ColourGradingPass::nodeType(),  //
      &SkyPass::nodeType(),            //
      &OpaquePass::nodeType(),         //
      &BlendedPass::nodeType(),        //
      &EffectsPass::nodeType(),        //
      &TextPass::nodeType(),           //
  };
  return kTypes;
}

}  // namespace hangar
