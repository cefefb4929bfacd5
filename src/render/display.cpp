#include "render/display.hpp"

#include <algorithm>

namespace hangar {
namespace {

constexpr Vec4 kBackground{0.08F, 0.086F, 0.1F, 1};

}  // namespace

Display::Display(std::unique_ptr<Surface> surface, DisplayList list)
    : surface_(std::move(surface)), list_(list) {
  askFor(Duty::Listed);
  provide(surface_.get());
}

std::vector<Viewport*> Display::viewports() const {
  std::vector<Viewport*> found;
  for (const NodePtr& child : children()) {
    if (auto* viewport = child->as<Viewport>()) found.push_back(viewport);
  }
  std::ranges::stable_sort(found, {}, [](const Viewport* each) { return each->config.depth; });
  return found;
}

Propagation Display::receive(Event& event) {
  Node* const target = router ? router->route(viewports(), event) : nullptr;
  return (target != nullptr ? *target : *this).send(event);
}

void Display::close() {
  const NodePtr self = shared_from_this();  // `onClose` may remove this display.
  if (onClose) {
    onClose();
  } else {
    detach();
  }
}

bool Display::present(gpu::Device& device) {
  const PixelRect whole{.size = surface_->size()};
  if (whole.empty()) return false;
  std::vector<gpu::Placement> pictures;
  std::vector<std::pair<PixelRect, std::uint64_t>> contents{{whole, 0}};
  for (const Viewport* viewport : viewports()) {
    const gpu::Placement placement{viewport->picture().picture(), viewport->pixelRect()};
    if (!placement.picture || placement.rect.empty()) continue;
    pictures.push_back(placement);
    contents.emplace_back(placement.rect, viewport->picture().serial());
  }
  if (contents == presented_) return false;
  device.compose(whole.size, kBackground, pictures);
  surface_->swap();
  presented_ = std::move(contents);
  return true;
}

}  // namespace hangar
