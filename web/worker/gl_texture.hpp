#pragma once

#include "gpu/device.hpp"
#include "web/worker/gl_name.hpp"
#include "web/worker/gl_state.hpp"

namespace hangar::web {

class GlTexture {
 public:
  GlTexture(GlState& state, const gpu::TextureDescription& description);
  /// Blank and clamped, with one level.
  GlTexture(GlState& state, Size size, GLenum format) : GlTexture(state, size, 1, format, false) {}

  GLuint name() const { return name_.get(); }

 private:
  GlTexture(GlState& state, Size size, GLsizei levels, GLenum format, bool repeats);

  GlName name_ = GlName::texture();
};

GlName makeSampler(const Sampler& sampler);

/// One that is antialiased or samples itself is drawn into a renderbuffer, which `finish` copies
/// to the texture. Any other is drawn straight into its texture.
class GlTarget {
 public:
  GlTarget(GlState& state, const gpu::TargetDescription& description, int samples);

  void begin(GlState& state, std::optional<Vec4> background) const;
  void finish(GlState& state) const;
  bool complete(GlState& state) const;
  Image read(GlState& state, PixelRect rect) const;

  Size size() const { return size_; }
  GLuint texture() const { return texture_.name(); }
  bool drawsIntoTexture() const { return workFramebuffer_.get() == 0; }

 private:
  Size size_;
  GlTexture texture_;
  GlName framebuffer_ = GlName::framebuffer();
  GlName workFramebuffer_;
  GlName workColour_;
  GlName depth_;
};

}  // namespace hangar::web
