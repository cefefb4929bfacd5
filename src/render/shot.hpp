#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/frustum.hpp"
#include "gpu/device.hpp"
#include "model/effect_output.hpp"
#include "render/view.hpp"

namespace hangar {

class DrawList;
class Effects;
class LiveEffect;
class Renderer;

/// The picture of the scene's render target of this name, or an empty handle.
using MonitorSource = std::function<Handle<gpu::Texture>(std::string_view name)>;

/// One picture in the making: the context from which passes take their target and camera.
class Shot {
 public:
  struct Glow {
    const LiveEffect* effect;
    model::EffectLight light;
  };

  /// `subtree` is what the pipeline draws; null is nothing.
  Shot(Renderer& renderer, const View& view, Node* subtree, MonitorSource monitors);
  ~Shot();

  /// Whether the picture shows this node, going by the subtree and the view's filter.
  bool includes(const Node& node) const;
  /// False when `includes` would say yes to everything.
  bool selective() const;

  /// The visible models. The first pass to ask does the culling.
  const DrawList& drawList();

  /// Gives the device the `View` block of `view.glsl`.
  void sendViewBlock() const;

  Renderer& renderer;
  const View& view;
  Node* const subtree;
  const MonitorSource monitors;
  const Projector projector;
  const Mat4 worldToClip;  ///< The projector's, narrowed to the view's crop.
  const Frustum frustum;
  /// Without the crop, for choices that must come out the same in each tile of a picture.
  const Frustum wholeFrustum;
  const double timeMs;
  Lighting lighting;
  const Effects* effects = nullptr;  ///< As they are at the picture's time. Null for none.
  std::vector<Glow> glows;           ///< Their lights that reach into the picture.

 private:
  void takeEffects(Scene& scene);

  std::unique_ptr<Effects> replayed_;
  bool listed_ = false;
};

}  // namespace hangar
