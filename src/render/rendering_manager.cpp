// How RenderingManager attaches and detaches scenes. Drawing is in rendering_frame.cpp.

#include "render/rendering_manager.hpp"

#include <algorithm>
#include <cassert>

#include "scene/scene.hpp"

namespace hangar {
namespace {

void announce(Scene& scene, bool attached) {
  RenderAttachEvent event;
  event.attached = attached;
  std::vector<NodePtr> listeners;  // Held, since a handler may remove any of them.
  for (Node* node : scene.tree().listed<Node>()) listeners.push_back(node->shared_from_this());
  for (const NodePtr& node : listeners) {
    if (node->tree() == &scene.tree()) node->send(event);
  }
}

}  // namespace

RenderingManager::RenderingManager(gpu::Device& device)
    : renderer_(std::make_unique<Renderer>(device)),
      standard_(std::make_unique<Pipeline>(PipelineConfig{.name = "Standard"})),
      tree_(make<Node>("application")) {
  const auto touch = [this](auto&&...) {
    ++treeRevision_;
    frameNeeded.emit();
  };
  tree_.entered.connect(receiver_, touch);
  tree_.left.connect(receiver_, touch);
  tree_.changed.connect(receiver_, touch);
}

void RenderingManager::shutdown() {
  receiver_.disconnectAll();
  unshown_.clear();
  while (!mounts_.empty()) detach(mounts_.back()->scene());
  tree_.plant(nullptr);
  tree_.syncFrame();  // Makes the tree release the nodes that it last drew.
  standard_.reset();
  renderer_.reset();
}

std::vector<Display*> RenderingManager::displays(DisplayList list) {
  std::vector<Display*> found = tree_.listed<Display>();
  std::erase_if(found, [&](const Display* display) { return display->list() != list; });
  return found;
}

Display* RenderingManager::sceneDisplay(std::string_view name) {
  const std::vector<Display*> all = displays(DisplayList::Scene);
  const auto found = std::ranges::find(all, name, &Display::name);
  return found == all.end() ? nullptr : *found;
}

Display* RenderingManager::displayOf(const Surface& surface) {
  for (Display* display : tree_.listed<Display>()) {
    if (&display->surface() == &surface) return display;
  }
  return nullptr;
}

Result<Display*> RenderingManager::findOrOpenDisplay(const std::string& name) {
  if (Display* found = sceneDisplay(name)) return found;
  std::unique_ptr<Surface> surface = displayFactory ? displayFactory(name) : nullptr;
  if (!surface) return fail(Fault::Unsupported, "the display \"{}\" could not be opened", name);
  const auto display = make<Display>(name, std::move(surface));
  display->autoRemoveWhenEmpty = true;
  tree_.root().add(display);
  return display.get();
}

void RenderingManager::removeEmptyDisplays() {
  for (Display* display : displays(DisplayList::Scene)) {
    if (display->autoRemoveWhenEmpty && display->viewports().empty()) display->detach();
  }
  tree_.releaseDeparted();
}

RenderingManager::Handover::~Handover() {
  if (--manager_.handovers_ == 0) manager_.removeEmptyDisplays();
}

Result<> RenderingManager::attach(Scene& scene) {
  assert(mountOf(scene) == nullptr);
  const Handover handover(*this);
  auto mount = std::make_unique<SceneMount>(scene);
  const Result<> mounted =
      mount->mount([this](const std::string& name) { return findOrOpenDisplay(name); });
  if (!mounted) {
    mount->unmount(displays(DisplayList::Scene));
    return mounted;
  }
  scene.renderConfigChanged.connect(*mount, [this, &scene] { reattach(scene); });
  mounts_.push_back(std::move(mount));
  announce(scene, true);
  attached.emit(scene);
  frameNeeded.emit();
  return {};
}

void RenderingManager::detach(Scene& scene) {
  unshown_.erase(&scene);
  const auto found =
      std::ranges::find(mounts_, &scene, [](const auto& mount) { return &mount->scene(); });
  if (found == mounts_.end()) return;
  const Handover handover(*this);
  const std::unique_ptr<SceneMount> mount = std::move(*found);
  mounts_.erase(found);
  mount->unmount(displays(DisplayList::Scene));
  announce(scene, false);
  detached.emit(scene);
}

void RenderingManager::reattach(Scene& scene) {
  const Handover handover(*this);
  detach(scene);
  const Result<> mounted = attach(scene);
  if (mounted) return;
  scene.renderConfigChanged.connect(unshown_[&scene], [this, &scene] { reattach(scene); });
  problem.emit(mounted.error());
}

const SceneMount* RenderingManager::mountOf(const Scene& scene) const {
  for (const auto& mount : mounts_) {
    if (&mount->scene() == &scene) return mount.get();
  }
  return nullptr;
}

}  // namespace hangar
