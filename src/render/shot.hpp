#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/frustum.hpp"
#include "gpu/device.hpp"
#include "model/effect_output.hpp"
#include "render/drafting.hpp"
#include "render/lights.hpp"
#include "render/view.hpp"
#include "scene/frame.hpp"

namespace hangar {

class DrawList;
class Renderer;

/// Where a picture is drawn.
struct Canvas {
  Handle<gpu::Target> target{};
  Coarseness coarseness{};
  /// The picture of the scene's render target of this name, or an empty handle.
  std::function<Handle<gpu::Texture>(std::string_view name)> monitors{};
  /// Only for a draft that is smaller than its view: goes over to a target of the full size.
  std::function<Handle<gpu::Target>()> enlarge{};
};

/// One picture in the making: the context from which passes take their frame, target and
/// camera.
class Shot {
 public:
  struct Glow {
    const LiveEffect* effect;
    model::EffectLight light;
  };

  Shot(Renderer& renderer, const SceneFrame& frame, const View& view, Canvas canvas);
  /// What one of the lights of `lit` sees. The crop of `fromLight` is the shadow map.
  Shot(const Shot& lit, const View& fromLight);

  /// Whether the picture shows this node, going by the frame and the view's filter.
  bool includes(NodeId node) const {
    return frame.includes(node) && (!view.filter || view.filter(node));
  }
  bool showsEffects() const { return view.effects && view.isLit(); }
  bool isFromLight() const { return shaded_.has_value(); }
  /// Whether something that is in the frustum would show. It does not if its shadow falls out of
  /// sight, or if it is no more than a speck of a shadow map or a draft.
  bool needs(const Sphere& bound) const;

  /// The visible models. The first pass to ask does the culling.
  const DrawList& drawList();

  /// Draws the shadow map, if a light needs it. Before anything asks for the `drawList`.
  void castShadows();
  /// Starts the device's pass.
  void begin() const;
  /// Ends the device's pass, gives `between` the picture so far, and resumes the pass. That picture
  /// can be sampled until the next interruption.
  void interrupt(const std::function<void(Handle<gpu::Texture>)>& between) const;
  /// What is drawn from now on has the view's full resolution, even in a draft.
  void sharpen();
  /// Gives the device the `View` block of `view.glsl`.
  void sendViewBlock() const;

  Renderer& renderer;
  const SceneFrame& frame;
  const View& view;
  Canvas canvas;
  const Projector projector;
  /// Chooses levels of detail. A light sees the same levels as the camera, or models would shadow
  /// themselves.
  const Projector& eye = projector;
  const float pixelRatio;  ///< Of the eye, and greater in a draft.
  const Mat4 worldToClip;  ///< The projector's, narrowed to the view's crop.
  const Frustum frustum;
  /// Without the crop, for choices that must come out the same in each tile of a picture.
  const Frustum wholeFrustum;
  Lighting lighting;
  Lights lights;            ///< Those of `lighting` that count in this picture.
  std::vector<Glow> glows;  ///< The lights of effects that reach into the picture.

 private:
  void takeGlows();

  std::optional<Frustum> shaded_;  ///< From a light: what can shade the camera's picture.
  Handle<gpu::Target> shadowMap_;
  bool listed_ = false;
};

}  // namespace hangar
