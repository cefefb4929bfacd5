#include "render/viewport.hpp"

#include "render/surface.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/scene.hpp"

namespace hangar {

Viewport::Viewport(ViewportConfig described, Scene* scene, std::shared_ptr<RenderTarget> target)
    : config(std::move(described)), hasTarget_(target != nullptr), picture_(std::move(target)) {
  if (!picture_) {
    picture_ =
        std::make_shared<RenderTarget>(TargetConfig{.name = config.name, .camera = config.camera});
  }
  picture_->view.scene = scene;
  askFor(Duty::Listed);
}

Viewport::Viewport(const Declaration& slot) : Viewport() {
  picture_->pipeline = std::make_shared<Pipeline>(slot);
  picture_->config.name = picture_->pipeline->name();
}

PixelRect Viewport::pixelRect() const {
  const Surface* surface = context<Surface>();
  if (surface == nullptr) return {};
  const Vec2 size = surface->size();
  const Vec2 corner(config.rect.x, config.rect.y);
  const Size from = glm::round(corner * size);
  const Size to = glm::round(glm::min(corner + Vec2(config.rect.z, config.rect.w), 1.0F) * size);
  return {from, to - from};
}

Propagation Viewport::handle(Event& event) {
  if (scene() == nullptr) return Propagation::Continue;
  Node* const camera = Camera::choose(*scene(), picture_->config.camera);
  Node& target = camera != nullptr ? *camera : scene()->root();
  scene()->inputReceived.emit(event, {pixelRect(), target.id()});
  return target.send(event);
}

}  // namespace hangar
