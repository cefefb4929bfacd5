#include "editor/scene_view/view_state.hpp"

#include "editor/editor.hpp"
#include "editor/scene_view/camera/camera_motion.hpp"

namespace hangar {

EditorCamera& ViewState::camera() const {
  Document& document = editor_.document();
  if (index_ == 0) return document.camera;
  std::optional<EditorCamera>& own = document.otherCameras.at(index_ - 1);
  if (!own) {
    const Vec3 forward = std::array{-kUp, kForward, -kRight}.at(index_ - 1);
    own = withFittingPlanes(withProjection(aligned(document.camera, forward), true));
  }
  return *own;
}

}  // namespace hangar
