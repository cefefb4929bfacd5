#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "render/display.hpp"

namespace hangar {

/// What one attached scene has: the live targets, viewports and pipelines of its configuration.
class SceneMount : public Receiver {
 public:
  using DisplayFinder = std::function<Result<Display*>(const std::string& name)>;

  explicit SceneMount(Scene& scene) : scene_(scene) {}

  /// Restores the targets, then puts the viewports on their displays, then compiles the pipelines.
  /// After a failure, `unmount` undoes the part that was done.
  Result<> mount(const DisplayFinder& displayNamed);
  /// Takes the scene's viewports off `displays`, then frees its targets, then its pipelines.
  void unmount(std::span<Display* const> displays);

  /// The configuration as the live objects have it now.
  RenderConfig describe() const;

  Scene& scene() const { return scene_; }
  /// The managed targets: those that the configuration lists.
  const std::vector<std::shared_ptr<RenderTarget>>& targets() const { return targets_; }
  const std::vector<std::shared_ptr<Pipeline>>& pipelines() const { return pipelines_; }
  /// The pipeline with the scene's own passes, for targets that name no pipeline.
  Pipeline& ownPipeline() const { return *ownPipeline_; }
  /// Managed, or made for a viewport. Null if there is none.
  std::shared_ptr<RenderTarget> targetNamed(std::string_view name) const;

 private:
  std::shared_ptr<Pipeline> pipelineNamed(std::string_view name) const;
  std::vector<std::shared_ptr<Viewport>> viewports() const;

  Scene& scene_;
  std::vector<std::shared_ptr<RenderTarget>> targets_;
  std::vector<std::weak_ptr<Viewport>> viewports_;
  std::vector<std::weak_ptr<RenderTarget>> viewportTargets_;
  std::vector<std::shared_ptr<Pipeline>> pipelines_;
  std::unique_ptr<Pipeline> ownPipeline_ =
      std::make_unique<Pipeline>(PipelineConfig{.name = "Standard"});
};

}  // namespace hangar
