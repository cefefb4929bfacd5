#include "render/render_target.hpp"

#include "scene/nodes/camera.hpp"

namespace hangar {

void RenderTarget::lookThrough(NodeId camera) {
  if (view.scene == nullptr) return;
  const Camera* chosen = Camera::choose(*view.scene, camera);
  view.lacksCamera = chosen == nullptr;
  view.viewpoint = chosen != nullptr ? chosen->viewpoint() : Viewpoint{};
  if (view.lacksCamera) view.layers = 0;
}

void RenderTarget::allocate(gpu::Device& device) {
  const Size size = glm::min(view.targetSize(), Size(device.maxTextureSide()));
  if (picture_ && allocatedSize_ == size && allocatedAntialiased_ == config.antialiased) return;
  picture_ = {};  // First, so that two large ones never exist at once.
  picture_ = device.create(gpu::TargetDescription{.size = size,
                                                  .depth = hasDepth,
                                                  .antialiased = config.antialiased,
                                                  .samplesItself = view.scene != nullptr,
                                                  .label = config.name});
  allocatedSize_ = size;
  allocatedAntialiased_ = config.antialiased;
  invalidate();
}

}  // namespace hangar
