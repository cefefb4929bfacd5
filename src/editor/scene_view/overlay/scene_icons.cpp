#include "editor/scene_view/overlay/scene_icons.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/effect.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/marker.hpp"
#include "scene/nodes/prefab.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "sim/sound.hpp"

namespace hangar {

std::vector<SceneIcon> buildIcons(Scene& scene, const Projector& projector, float pixelRatio) {
  const Size margin(SceneIcon::kRadius * pixelRatio);
  const PixelRect area{-margin, Size(projector.size()) + 2 * margin};
  std::vector<SceneIcon> icons;
  const auto add = [&](const Spatial& node, SceneIcon::Kind kind, Vec3 colour) {
    if (!node.shown() || node.context<const WindowCoordinates>() != nullptr) return;
    const Vec3 position = node.world()[3];
    const std::optional<Vec2> pixel = projector.pixelOf(position);
    if (!pixel || !area.contains(*pixel)) return;
    icons.push_back({node.id(), kind, *pixel, projector.depthOf(position), colour, node.locked()});
  };

  for (const Marker* marker : scene.tree().listed<Marker>()) {
    const Marking marking = marker->marking();
    // The first values of `SceneIcon::Kind` match the marker symbols.
    add(*marker, static_cast<SceneIcon::Kind>(marking.symbol), marking.colour);
  }
  for (const Camera* camera : scene.tree().listed<Camera>()) {
    add(*camera, SceneIcon::Kind::Camera, Vec3(0.87F, 0.89F, 0.92F));
  }
  for (const Light* light : scene.tree().listed<Light>()) {
    // Use the light's hue at a fixed brightness, so that the icon shows at any intensity.
    const Vec3 colour = light->source().colour + 1e-4F;
    const Vec3 hue = colour / std::max({colour.r, colour.g, colour.b});
    add(*light,
        light->kind() == Light::Kind::Directional ? SceneIcon::Kind::Sun : SceneIcon::Kind::Lamp,
        glm::mix(hue, Vec3(1, 0.9F, 0.55F), 0.35F));
  }
  for (const Effect* effect : scene.tree().listed<Effect>()) {
    add(*effect, SceneIcon::Kind::Effect, Vec3(1, 0.62F, 0.36F));
  }
  for (const Sound* sound : scene.tree().listed<Sound>()) {
    // A sound inside a prefab instance gets no icon, which would hide the instance's model.
    if (Prefab::around(*sound) == nullptr)
      add(*sound, SceneIcon::Kind::Sound, Vec3(0.55F, 0.85F, 1));
  }
  std::ranges::stable_sort(icons, std::greater{}, &SceneIcon::depth);
  if (icons.size() > limits::kIcons) icons.erase(icons.begin(), icons.end() - limits::kIcons);
  return icons;
}

}  // namespace hangar
