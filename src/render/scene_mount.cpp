#include "render/scene_mount.hpp"

#include <algorithm>

#include "scene/scene.hpp"

namespace hangar {

Result<> SceneMount::mount(const DisplayFinder& displayNamed) {
  const RenderConfig& config = scene_.renderConfig();
  for (const TargetConfig& described : config.targets) {
    targets_.emplace_back(std::make_shared<RenderTarget>(described))->view.scene = &scene_;
  }

  for (const ViewportConfig& described : config.viewports) {
    Display* const display = HANGAR_TRY(displayNamed(described.display));
    std::shared_ptr<RenderTarget> target = targetNamed(described.target);
    if (!target && !described.target.empty()) {
      target = std::make_shared<RenderTarget>(
          TargetConfig{.name = described.target, .camera = described.camera});
      viewportTargets_.push_back(target);
    }
    const auto viewport = make<Viewport>(described.name, described, &scene_, std::move(target));
    viewports_.push_back(viewport);
    display->add(viewport);
  }

  for (const PipelineConfig& described : config.pipelines) {
    const auto& pipeline = pipelines_.emplace_back(std::make_shared<Pipeline>(described));
    for (const auto& viewport : viewports()) {
      if (std::ranges::contains(described.viewports, viewport->config.name)) {
        viewport->managedBy = pipeline;
      }
    }
  }
  for (const auto& target : targets_) target->pipeline = pipelineNamed(target->config.pipeline);
  return {};
}

void SceneMount::unmount(std::span<Display* const> displays) {
  for (const Display* display : displays) {
    for (Viewport* viewport : display->viewports()) {
      if (viewport->scene() == &scene_) viewport->detach();
    }
  }
  if (!displays.empty()) displays.front()->tree()->releaseDeparted();
  targets_.clear();
  pipelines_.clear();
}

RenderConfig SceneMount::describe() const {
  RenderConfig config{.foreign = scene_.renderConfig().foreign};
  for (const auto& target : targets_) config.targets.push_back(target->config);
  for (const auto& viewport : viewports()) {
    config.viewports.emplace_back(viewport->config).display = viewport->parent()->name();
  }
  for (const auto& pipeline : pipelines_) {
    PipelineConfig described = *named(scene_.renderConfig().pipelines, pipeline->name());
    std::erase_if(described.viewports, [&](const std::string& name) {
      return named(config.viewports, name) == nullptr;
    });
    config.pipelines.push_back(std::move(described));
  }
  return config;
}

std::shared_ptr<RenderTarget> SceneMount::targetNamed(std::string_view name) const {
  for (const auto& target : targets_) {
    if (target->config.name == name) return target;
  }
  for (const auto& made : viewportTargets_) {
    if (auto target = made.lock(); target && target->config.name == name) return target;
  }
  return nullptr;
}

std::shared_ptr<Pipeline> SceneMount::pipelineNamed(std::string_view name) const {
  const auto found = std::ranges::find(pipelines_, name, &Pipeline::name);
  return found == pipelines_.end() ? nullptr : *found;
}

std::vector<std::shared_ptr<Viewport>> SceneMount::viewports() const {
  std::vector<std::shared_ptr<Viewport>> live;
  for (const auto& mounted : viewports_) {
    if (auto viewport = mounted.lock(); viewport && viewport->tree() != nullptr) {
      live.push_back(std::move(viewport));
    }
  }
  return live;
}

}  // namespace hangar
