#pragma once

#include <memory>

#include "render/render_target.hpp"

namespace hangar {

/// A rectangle of a display that shows one picture. It passes input that reaches it on to its
/// scene.
class Viewport : public Node {
 public:
  /// With no `target` it keeps a private picture.
  explicit Viewport(ViewportConfig described = {}, Scene* scene = nullptr,
                    std::shared_ptr<RenderTarget> target = nullptr);
  /// With no scene: it fills its display with what `slot`, a `PassSlot`, draws of the display's own
  /// children.
  explicit Viewport(const Declaration& slot);

  ViewportConfig config;
  /// The scene pipeline that draws it, if any.
  std::shared_ptr<Pipeline> managedBy;

  Scene* scene() const { return picture_->view.scene; }
  /// Null if it has none of its own.
  RenderTarget* target() const { return hasTarget_ ? picture_.get() : nullptr; }
  /// Its target, or the private one.
  RenderTarget& picture() const { return *picture_; }
  /// In its display; empty outside one. Neighbours share their edge exactly.
  PixelRect pixelRect() const;

 protected:
  Propagation handle(Event& event) override;

 private:
  bool hasTarget_;
  std::shared_ptr<RenderTarget> picture_;
};

}  // namespace hangar
