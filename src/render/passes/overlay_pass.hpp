#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/pass.hpp"
#include "render/renderer.hpp"

namespace hangar {

/// A finished picture of a scene and what an editor draws over it, all in pixels.
struct Overlay {
  struct Vertex {
    Vec2 pixel;
    std::uint32_t colour;
    bool operator==(const Vertex&) const = default;
  };
  /// A line around whatever is white in `silhouette`, which covers `rect`.
  struct Outline {
    Handle<gpu::Target> silhouette;
    PixelRect rect;
    Vec3 colour;
  };

  Handle<gpu::Target> backdrop{};
  std::optional<Outline> outline{};
  std::vector<Vertex> triangles{};  ///< From back to front.
};

/// Draws the `const Overlay` of its context. Since the scene comes as a picture, a handle can light
/// up without the scene being drawn again.
class OverlayPass : public Pass {
 protected:
  void draw() override;

 private:
  StreamBuffer buffer_{"overlay vertices"};
};

}  // namespace hangar
