#pragma once

#include <optional>

#include "core/geometry.hpp"
#include "scene/lighting.hpp"
#include "scene/queries.hpp"
#include "scene/render_config.hpp"
#include "scene/viewpoint.hpp"

namespace hangar {

class Scene;
struct FrameLog;

/// `inspect.glsl` knows some of these by number.
enum class ViewMode : std::uint8_t { Lit, Unlit, Wireframe, Normals, Lightmap, Lod, Bounds };

/// What one picture shows.
struct View {
  Scene* scene = nullptr;
  /// Without a scene, the node below which a `PassSlot` looks for its subtree.
  Node* content = nullptr;
  Viewpoint viewpoint{};
  Size size{0};
  float pixelRatio = 1;
  LayerMask layers = kAllLayers;
  NodeFilter filter{};
  /// Draws only this part of the picture, into a target of the part's size.
  std::optional<PixelRect> crop{};
  std::optional<Lighting> lighting{};  ///< In place of the scene's and its effects'.
  /// In place of the scene's clock. Effects are shown that long after their beginning.
  std::optional<double> timeMs{};
  bool effects = true;  ///< With their lights.
  bool fog = true;
  bool shadows = true;  ///< Of the lights that have them.
  bool screenText = true;
  float leastSkyFogEnd = 0;       ///< A sky's fog is stretched so that it ends no nearer.
  bool lacksCamera = false;       ///< The picture then says so.
  ViewMode mode = ViewMode::Lit;  ///< Bounds are lit, and drawn over by the editor.
  FrameLog* log = nullptr;

  bool isLit() const { return mode == ViewMode::Lit || mode == ViewMode::Bounds; }
  /// Whether it shows something other than the colours of surfaces.
  bool inspects() const { return !isLit() && mode != ViewMode::Unlit; }
  Size targetSize() const { return crop ? crop->size : size; }
};

}  // namespace hangar
