#include "scene/nodes/camera.hpp"

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

const NodeType& Camera::nodeType() {
  static const NodeType kType = NodeType::of<Camera>({
      .name = "Camera",
      .icon = "video",
      .help = "What a display shows the scene through.",
      .base = &Spatial::nodeType(),
      .properties =
          {
              field<&Camera::lens_, &Lens::fovDegrees>("fovDegrees",
                                                       {.label = "FOV degrees",
                                                        .help = "The angle from bottom to top.",
                                                        .min = 1,
                                                        .max = 170}),
              field<&Camera::lens_, &Lens::orthoHeight>(
                  "orthoHeight",
                  {.help = "Above 0, an orthographic view of this height.", .min = 0, .max = 1e6F}),
              field<&Camera::lens_, &Lens::nearClip>(
                  "nearClip", {.help = "Nothing nearer is drawn.", .min = 0.001F, .max = 1e6F}),
              field<&Camera::lens_, &Lens::farClip>(
                  "farClip", {.help = "Nothing farther is drawn.", .min = 0.01F, .max = 1e7F}),
          },
  });
  return kType;
}

Camera* Camera::choose(Scene& scene, NodeId id) {
  Node* const named = scene.node(id);
  if (named != nullptr && named->as<Camera>() != nullptr) return named->as<Camera>();
  for (Camera* camera : scene.tree().listed<Camera>()) {
    if (camera->shown() && camera->standsIn()) return camera;
  }
  return nullptr;
}

}  // namespace hangar
