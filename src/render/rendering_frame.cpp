// How RenderingManager draws a frame: the offscreen phase, then the present phase.

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "render/rendering_manager.hpp"
#include "scene/effects.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

/// The size of a dynamic target that no viewport shows.
constexpr Size kUnshownSize{512, 512};
/// A draft that has not changed for this long is redrawn at full quality.
constexpr double kRestSeconds = 0.15;

}  // namespace

std::optional<int> RenderingManager::renderAll(double nowSeconds, bool allowDraft) {
  gpu::Device& device = renderer_->device();
  showsDraft_ = false;
  if (device.lost()) return std::nullopt;
  nowSeconds_ = nowSeconds;
  allowDraft_ = allowDraft;
  levelDrawn_.reset();
  ++frame_;
  largestBefore_ = std::exchange(largest_, 0);
  tree_.syncFrame();

  const std::uint64_t picturesBefore = scenePicturesDrawn_;
  renderer_->stats = {};
  drawOffscreen();
  tree_.drawFrame();
  allowDraft_ = false;
  if (scenePicturesDrawn_ != picturesBefore) stats_ = renderer_->stats;

  renderer_->stageBegan.emit(Stage::Present);
  for (const DisplayList list : {DisplayList::Scene, DisplayList::Editor}) {
    for (Display* display : displays(list)) display->present(device);
  }
  renderer_->sweep();
  return levelDrawn_;
}

void RenderingManager::drawOffscreen() {
  const std::vector<Viewport*> viewports = tree_.listed<Viewport>();
  syncResolutions(viewports);

  // A picture that is shown in several places is drawn once, by a scene pipeline if it has one.
  std::set<const RenderTarget*> claimed;
  for (const Viewport* viewport : viewports) {
    if (viewport->managedBy) claimed.insert(&viewport->picture());
  }
  for (const auto& mount : mounts_) {
    for (const auto& target : mount->targets()) {
      if (claimed.insert(target.get()).second) draw(*target);
    }
  }
  std::set<const RenderTarget*> served;
  for (const auto& mount : mounts_) {
    for (const auto& pipeline : mount->pipelines()) {
      for (const Viewport* viewport : viewports) {
        if (viewport->managedBy == pipeline && served.insert(&viewport->picture()).second) {
          draw(viewport->picture(), *pipeline);
        }
      }
    }
  }
  for (const DisplayList list : {DisplayList::Scene, DisplayList::Editor}) {
    if (list == DisplayList::Editor) drawingEditor.emit();
    for (const Display* display : displays(list)) {
      for (const Viewport* viewport : display->viewports()) {
        if (claimed.insert(&viewport->picture()).second) draw(viewport->picture());
      }
    }
  }
}

void RenderingManager::syncResolutions(const std::vector<Viewport*>& viewports) {
  std::vector<RenderTarget*> targets;
  for (Viewport* viewport : viewports) {
    const Surface* surface = viewport->context<Surface>();
    if (surface == nullptr) continue;
    View& view = viewport->picture().view;
    const Size size = viewport->pixelRect().size;
    if (std::ranges::contains(targets, &viewport->picture())) {
      view.size = glm::max(view.size, size);
      continue;
    }
    targets.push_back(&viewport->picture());
    view.content = viewport->parent();
    view.size = size;
    view.pixelRatio = surface->pixelRatio();
    view.layers = viewport->config.layers;
  }
  for (const auto& mount : mounts_) {
    for (const auto& target : mount->targets()) {
      if (std::ranges::contains(targets, target.get())) continue;
      targets.push_back(target.get());
      target->view = {.scene = &mount->scene(), .size = kUnshownSize};
    }
  }

  std::uint64_t pixels = 0;
  for (RenderTarget* target : targets) {
    View& view = target->view;
    if (!target->config.dynamic()) {
      view.size = target->config.size;
      view.pixelRatio = 1;
    }
    target->lookThrough(target->config.camera);
    if (view.scene == nullptr) continue;
    pixels += static_cast<std::uint64_t>(view.size.x) * view.size.y;
    if (pixels > limits::kTargetPixels) view.size = Size(0);
  }
  const bool wasOverBudget = std::exchange(overBudget_, pixels > limits::kTargetPixels);
  if (overBudget_ && !wasOverBudget) {
    problem.emit(fail(Fault::OverLimit, "some viewports are left blank: all together may have {}",
                      counted(limits::kTargetPixels, "pixel"))
                     .error());
  }
}

Pipeline& RenderingManager::pipelineOf(const RenderTarget& target) const {
  if (target.pipeline) return *target.pipeline;
  const SceneMount* mount = target.view.scene != nullptr ? mountOf(*target.view.scene) : nullptr;
  return mount != nullptr ? mount->ownPipeline() : *standard_;
}

RenderTarget::Stamp RenderingManager::stampOf(const RenderTarget& target,
                                              const Pipeline& pipeline) const {
  const View& view = target.view;
  return {.scene = view.scene,
          .contentRevision = view.scene != nullptr ? view.scene->revision() : treeRevision_,
          .pipeline = &pipeline,
          .pipelineRevision = pipeline.revision(),
          .viewpoint = view.viewpoint,
          .size = view.size,
          .pixelRatio = view.pixelRatio,
          .layers = view.layers,
          .crop = view.crop,
          .timeMs = view.timeMs,
          .fog = view.fog,
          .leastSkyFogEnd = view.leastSkyFogEnd,
          .textureQuality = renderer_->textureQuality(),
          .antialiased = target.config.antialiased,
          .mode = view.mode,
          .logLimit = view.log != nullptr ? std::optional(view.log->limit) : std::nullopt};
}

void RenderingManager::draw(RenderTarget& target) { draw(target, pipelineOf(target)); }

void RenderingManager::draw(RenderTarget& target, Pipeline& pipeline) {
  Scene* const scene = target.view.scene;
  if (PixelRect{.size = target.view.targetSize()}.empty()) {
    target.pictures_.clear();
    return;
  }
  if (renderer_->device().lost()) return;
  if (scene != nullptr) {
    scene->settle();
    pipeline.follow(*scene);
  }
  const RenderTarget::Stamp stamp = stampOf(target, pipeline);
  const bool changed = target.drawn_ != stamp || !target.picture();
  if (changed) target.changedAt_ = nowSeconds_;
  const bool moving = changed ? allowDraft_ || target.isDraft()
                              : target.isDraft() && nowSeconds_ - target.changedAt_ < kRestSeconds;
  const int level = moving && target.mayBeDraft() ? drafting.level() : 0;
  showsDraft_ |= level > 0;
  if (!changed && !target.behind_ && target.isDraft() == (level > 0)) return;
  if (waitsItsTurn(target, level)) return;

  const DrawStats before = renderer_->stats;
  if (scene != nullptr) renderer_->stageBegan.emit(Stage::Culling);
  pipeline.draw(*renderer_, pipeline.syncFrame(target.view), target.view,
                canvasFor(target, level, changed));
  if (!target.counted) renderer_->stats = before;
  // Free unused draft levels, but keep the full picture (level 0) for when the view next comes to
  // rest.
  std::erase_if(target.pictures_, [&](const auto& each) {
    return each.first != 0 && each.first != level && each.first != target.level_;
  });
  if (target.mayBeDraft()) levelDrawn_ = std::max(levelDrawn_.value_or(0), level);

  target.drawn_ = stamp;
  target.drawnInFrame_ = frame_;
  target.serial_ = ++serial_;
  if (scene != nullptr && target.counted) ++scenePicturesDrawn_;
  if (target.behind_) frameNeeded.emit();
  reportExceededLimits(scene);
}

bool RenderingManager::waitsItsTurn(const RenderTarget& target, int level) {
  if (level == 0) return false;
  const int pixels = target.view.size.x * target.view.size.y;
  largest_ = std::max(largest_, pixels);
  const bool fits = target.picture() && target.drawn_ && target.drawn_->size == target.view.size;
  const std::uint64_t turn = Drafting::kLevels.at(level).smallPictureTurn;
  return fits && pixels < largestBefore_ / 4 && frame_ - target.drawnInFrame_ < turn;
}

Canvas RenderingManager::canvasFor(RenderTarget& target, int level, bool changed) {
  gpu::Device& device = renderer_->device();
  Canvas canvas{target.allocate(device, level), target.coarsenessAt(level)};
  if (canvas.coarseness.scale < 1) {
    canvas.enlarge = [&] { return target.allocate(device, 1); };
  }
  // A target that showed a stale monitor is redrawn only once per change. Otherwise monitors that
  // show each other would redraw for ever.
  target.behind_ = false;
  canvas.monitors = [this, &target, changed](std::string_view name) {
    const Scene& scene = *target.view.scene;
    const SceneMount* mount = mountOf(scene);
    const auto source = mount != nullptr ? mount->targetNamed(name) : nullptr;
    if (!source) return Handle<gpu::Texture>{};
    const bool sourceIsStale = !source->picture() || !source->drawn_ || source->behind_ ||
                               source->drawn_->contentRevision != scene.revision();
    if (changed && sourceIsStale && source.get() != &target) target.behind_ = true;
    return gpu::Device::textureOf(source->picture());
  };
  return canvas;
}

void RenderingManager::reportExceededLimits(Scene* scene) {
  if (scene != nullptr && scene->effects().anyLeftOut() &&
      !std::exchange(reportedEffectLimit_, true)) {
    problem.emit(fail(Fault::OverLimit, "some effects are left out: a scene may run {}",
                      counted(limits::kRunningEffects, "effect"))
                     .error());
  }
  if (renderer_->stats.objectsLeftOut > 0 && !std::exchange(reportedPartLimit_, true)) {
    problem.emit(fail(Fault::OverLimit, "some models are left out: a picture may have {}",
                      counted(limits::kParts, "part"))
                     .error());
  }
  if (renderer_->stats.particlesLeftOut > 0 && !std::exchange(reportedParticleLimit_, true)) {
    problem.emit(fail(Fault::OverLimit,
                      "the farthest particles are left out: a picture may have {}",
                      counted(limits::kParticles, "particle"))
                     .error());
  }
}

Later<Result<Image>> RenderingManager::read(RenderTarget& target) {
  draw(target);
  return renderer_->device().read(target.picture(), {.size = target.view.targetSize()});
}

void RenderingManager::invalidateDisplays() {
  for (Display* display : tree_.listed<Display>()) display->invalidate();
  frameNeeded.emit();
}

}  // namespace hangar
