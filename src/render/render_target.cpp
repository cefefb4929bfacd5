#include "render/render_target.hpp"

#include <algorithm>

#include "scene/nodes/camera.hpp"

namespace hangar {

void RenderTarget::lookThrough(NodeId camera) {
  if (view.scene == nullptr) return;
  const Camera* chosen = Camera::choose(*view.scene, camera);
  view.lacksCamera = chosen == nullptr;
  view.viewpoint = chosen != nullptr ? chosen->viewpoint() : Viewpoint{};
  if (view.lacksCamera) view.layers = 0;
}

Handle<gpu::Target> RenderTarget::picture() const {
  const auto found = pictures_.find(level_);
  if (found == pictures_.end() || !found->second.target) return {};
  return found->second.target.handle();
}

bool RenderTarget::mayBeDraft() const {
  return view.scene != nullptr && counted && config.dynamic() && !view.crop && view.log == nullptr;
}

Coarseness RenderTarget::coarsenessAt(int level) const {
  constexpr float kLeastSide = 160;
  Coarseness coarseness = Drafting::kLevels.at(level);
  const auto side = static_cast<float>(std::max(view.size.x, view.size.y));
  coarseness.scale = std::min(std::max(coarseness.scale, kLeastSide / side), 1.0F);
  return coarseness;
}

Handle<gpu::Target> RenderTarget::allocate(gpu::Device& device, int level) {
  level_ = level;
  const Size size = glm::clamp(Size(Vec2(view.targetSize()) * coarsenessAt(level).scale), 1,
                               device.maxTextureSide());
  const bool antialiased = config.antialiased && level == 0;
  Picture& kept = pictures_[level];
  if (!kept.target || kept.size != size || kept.antialiased != antialiased) {
    kept.target = {};  // Free the old target first, so that two large ones never coexist.
    kept = {device.create(gpu::TargetDescription{.size = size,
                                                 .depth = hasDepth,
                                                 .antialiased = antialiased,
                                                 .samplesItself = view.scene != nullptr,
                                                 .label = config.name}),
            size, antialiased};
  }
  return kept.target.handle();
}

}  // namespace hangar
