#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "gpu/device.hpp"
#include "render/pipeline.hpp"
#include "render/renderer.hpp"
#include "render/view.hpp"

namespace hangar {

/// Colour and depth that a pipeline draws a view into. It is drawn again only when that would give
/// another picture.
class RenderTarget {
 public:
  explicit RenderTarget(TargetConfig described = {}) : config(std::move(described)) {}

  TargetConfig config;
  /// Whoever owns the target keeps this current. Size, viewpoint, layers, time and changes to the
  /// scene are noticed; follow any other change with `invalidate`.
  View view;
  /// Null for the scene's own passes.
  std::shared_ptr<Pipeline> pipeline;
  /// False for flat pictures, which then cost less.
  bool hasDepth = true;
  /// False for the editor's previews, which the statistics leave out.
  bool counted = true;

  /// Takes the viewpoint from the scene's camera with this id; see `Camera::choose`.
  void lookThrough(NodeId camera);
  void invalidate() { drawn_.reset(); }

  /// Empty until first drawn.
  Handle<gpu::Target> picture() const;
  /// Whether the picture is coarser than it should be, for speed. It may then be smaller, too.
  bool isDraft() const { return level_ > 0; }
  /// Differs after each drawing, and from that of every other target.
  std::uint64_t serial() const { return serial_; }

 private:
  friend class RenderingManager;

  /// All that decides the picture.
  struct Stamp {
    const Scene* scene;
    std::uint64_t contentRevision;
    const Pipeline* pipeline;
    std::uint64_t pipelineRevision;
    Viewpoint viewpoint;
    Size size;
    float pixelRatio;
    LayerMask layers;
    std::optional<PixelRect> crop;
    std::optional<double> timeMs;
    bool fog;
    float leastSkyFogEnd;
    TextureQuality textureQuality;
    bool antialiased;
    ViewMode mode;
    std::optional<std::size_t> logLimit;

    bool operator==(const Stamp&) const = default;
  };

  struct Picture {
    gpu::Owned<gpu::Target> target;
    Size size{0};
    bool antialiased = false;
  };

  /// Only what follows the size of a canvas or a panel is ever a draft.
  bool mayBeDraft() const;
  /// Of the picture at this level of `Drafting`. A small one would gain nothing by shrinking.
  Coarseness coarsenessAt(int level) const;
  /// Makes the picture a target of the right size for this level of `Drafting`.
  Handle<gpu::Target> allocate(gpu::Device& device, int level);

  std::map<int, Picture> pictures_;  ///< By level.
  int level_ = 0;
  std::optional<Stamp> drawn_;
  std::uint64_t serial_ = 0;
  std::uint64_t drawnInFrame_ = 0;
  double changedAt_ = 0;  ///< In seconds.
  /// It showed a monitor whose target was drawn after it, so it is one picture behind.
  bool behind_ = false;
};

}  // namespace hangar
