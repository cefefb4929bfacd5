#include "editor/document/document.hpp"

namespace hangar {

EditorCamera EditorCamera::looking(Vec3 eye, Vec3 target, Vec3 up) {
  return {{.eye = eye, .rotation = facing(target - eye, up)}, glm::distance(eye, target)};
}

bool EditorCamera::usable() const {
  constexpr float kFar = 1e9F;
  const Lens& lens = viewpoint.lens;
  return glm::length(viewpoint.eye) < kFar &&
         std::abs(glm::length(viewpoint.rotation) - 1) < 0.01F && focusDistance > 0 &&
         focusDistance < kFar && lens.fovDegrees >= 1 && lens.fovDegrees <= 170 &&
         lens.orthoHeight >= 0 && lens.orthoHeight < kFar;
}

Document& Document::of(Scene& scene) {
  auto& document = scene.extension<Document>();
  if (document.scene_ == nullptr) {
    document.scene_ = &scene;
    document.history_ = std::make_shared<History>(scene, document.selection);
  }
  return document;
}

void Document::takeHistory(const Document& other) {
  history_ = other.history_;
  history_->moveTo(*scene_, selection);
}

std::unique_ptr<SceneExtension> Document::copy() const {
  auto twin = std::make_unique<Document>();
  twin->selection.set(selection.ids());
  twin->expanded = expanded;
  twin->camera = camera;
  twin->otherCameras = otherCameras;
  return twin;
}

}  // namespace hangar
