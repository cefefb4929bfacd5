#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "render/display.hpp"
#include "render/drafting.hpp"
#include "render/renderer.hpp"
#include "render/scene_mount.hpp"

namespace hangar {

/// Sent to each listed node of a scene when that is attached to the displays, and when detached.
struct RenderAttachEvent : Event {
  bool attached = false;
};

/// Owns displays, viewports, render targets and pipelines, and draws whatever is attached. It knows
/// nothing of scene modes.
class RenderingManager {
 public:
  /// `device` must outlive it.
  explicit RenderingManager(gpu::Device& device);
  ~RenderingManager() { shutdown(); }

  /// Frees scenes' viewports, targets and pipelines, then the displays, then the shared GPU
  /// objects.
  void shutdown();

  /// The application's tree: root > Display > Viewport.
  Tree& tree() { return tree_; }
  /// Rises with each change to that tree.
  std::uint64_t treeRevision() const { return treeRevision_; }
  Renderer& renderer() { return *renderer_; }

  // Displays. To add one by hand, put a `Display` in the tree.

  /// Opens the surface of a display that a scene names; null refuses. Such a display removes itself
  /// when it is empty.
  std::function<std::unique_ptr<Surface>(std::string_view name)> displayFactory;

  std::vector<Display*> displays(DisplayList list);
  Display* sceneDisplay(std::string_view name);
  Display* displayOf(const Surface& surface);

  /// While one exists no display removes itself, so that the next scene can take over its canvas.
  class Handover {
   public:
    explicit Handover(RenderingManager& manager) : manager_(manager) { ++manager_.handovers_; }
    Handover(const Handover&) = delete;
    Handover& operator=(const Handover&) = delete;
    ~Handover();

   private:
    RenderingManager& manager_;
  };

  // Scenes. A scene must be detached before it dies. An attached scene is mounted again whenever
  // its configuration changes.

  /// A failure leaves nothing of the scene behind.
  Result<> attach(Scene& scene);
  void detach(Scene& scene);
  /// Attaches `scene` anew. A failure goes to `problem`, and is tried again when the scene's
  /// configuration next changes.
  void reattach(Scene& scene);
  /// Null unless the scene is attached.
  const SceneMount* mountOf(const Scene& scene) const;

  // Drawing.

  /// Phase one draws every picture offscreen; phase two presents each display. With `allowDraft`,
  /// things move faster than they can be drawn, so pictures that change may be drafts. Gives the
  /// level of `Drafting` that it drew such pictures at, if it drew any.
  std::optional<int> renderAll(double nowSeconds = 0, bool allowDraft = false);
  /// Whether the last frame left a draft. A later frame draws it in full once it stops changing.
  bool showsDraft() const { return showsDraft_; }
  /// Draws `target` if its picture is out of date.
  void draw(RenderTarget& target);
  /// Draws `target` and reads it back.
  Later<Result<Image>> read(RenderTarget& target);
  /// Makes the next frame present every display, changed or not.
  void invalidateDisplays();

  /// Of the last frame that drew a scene.
  const DrawStats& stats() const { return stats_; }
  std::uint64_t scenePicturesDrawn() const { return scenePicturesDrawn_; }

  Drafting drafting;

  Signal<Scene&> attached;
  Signal<Scene&> detached;
  /// In phase one, between the scene displays' viewports and the editor's: the time for the editor
  /// to `draw` targets of its own.
  Signal<> drawingEditor;
  Signal<> frameNeeded;
  Signal<const Error&> problem;

 private:
  Result<Display*> findOrOpenDisplay(const std::string& name);
  void removeEmptyDisplays();

  void syncResolutions(const std::vector<Viewport*>& viewports);
  void drawOffscreen();
  void draw(RenderTarget& target, Pipeline& pipeline);
  /// Whether it is a small draft that is left as it is in this frame.
  bool waitsItsTurn(const RenderTarget& target, int level);
  Canvas canvasFor(RenderTarget& target, int level, bool changed);
  void reportExceededLimits(Scene* scene);
  Pipeline& pipelineOf(const RenderTarget& target) const;
  RenderTarget::Stamp stampOf(const RenderTarget& target, const Pipeline& pipeline) const;

  std::unique_ptr<Renderer> renderer_;
  std::unique_ptr<Pipeline> standard_;  ///< For what shows no attached scene.
  Receiver receiver_;
  Tree tree_;
  std::vector<std::unique_ptr<SceneMount>> mounts_;
  std::map<const Scene*, Receiver> unshown_;  ///< Scenes that `reattach` could not mount.
  int handovers_ = 0;
  std::uint64_t treeRevision_ = 0;
  std::uint64_t serial_ = 0;
  std::uint64_t scenePicturesDrawn_ = 0;
  double nowSeconds_ = 0;
  std::uint64_t frame_ = 0;
  int largest_ = 0;  ///< The pixels of the largest draft in this frame, and in the one before.
  int largestBefore_ = 0;
  bool allowDraft_ = false;
  std::optional<int> levelDrawn_;  ///< The coarsest, in this frame.
  bool showsDraft_ = false;
  bool overBudget_ = false;
  bool reportedPartLimit_ = false;
  bool reportedParticleLimit_ = false;
  bool reportedEffectLimit_ = false;
  DrawStats stats_;
};

}  // namespace hangar
