#include "web/worker/gl_texture.hpp"

#include <algorithm>
#include <bit>

namespace hangar::web {
namespace {

/// Creates a renderbuffer and attaches it to the bound framebuffer.
GlName attachRenderbuffer(GLenum attachment, GLenum format, Size size, int samples) {
  GlName name = GlName::renderbuffer();
  glBindRenderbuffer(GL_RENDERBUFFER, name.get());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name.get());
  return name;
}

GLsizei levelCountOf(const gpu::TextureDescription& description) {
  if (!description.makesLevels) return static_cast<GLsizei>(description.levels.size());
  const Size size = description.levels.front().size;
  return std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)));
}

}  // namespace

GlTexture::GlTexture(GlState& state, Size size, GLsizei levels, GLenum format, bool repeats) {
  state.editTexture(name());
  // A texture with immutable storage is complete even if its mip chain stops early.
  glTexStorage2D(GL_TEXTURE_2D, levels, format, size.x, size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  if (repeats) return;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

GlTexture::GlTexture(GlState& state, const gpu::TextureDescription& description)
    : GlTexture(state, description.levels.front().size, levelCountOf(description),
                description.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, description.repeats) {
  GLint level = 0;
  for (const Image& image : description.levels) {
    glTexSubImage2D(GL_TEXTURE_2D, level++, 0, 0, image.size.x, image.size.y, GL_RGBA,
                    GL_UNSIGNED_BYTE, image.rgba.data());
  }
  if (description.makesLevels) glGenerateMipmap(GL_TEXTURE_2D);
}

GlName makeSampler(const Sampler& sampler) {
  // Each table is in the order of its enum.
  constexpr std::array kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  constexpr std::array kFilters{
      std::array{GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR},
      std::array{GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST}};
  GlName name = GlName::sampler();
  const auto set = [&](GLenum what, GLint value) { glSamplerParameteri(name.get(), what, value); };
  set(GL_TEXTURE_WRAP_S, kWraps[std::to_underlying(sampler.u)]);
  set(GL_TEXTURE_WRAP_T, kWraps[std::to_underlying(sampler.v)]);
  set(GL_TEXTURE_MAG_FILTER, kFilters[std::to_underlying(sampler.magnify)].back());
  set(GL_TEXTURE_MIN_FILTER,
      kFilters[std::to_underlying(sampler.minify)][std::to_underlying(sampler.levels)]);
  return name;
}

GlTarget::GlTarget(GlState& state, const gpu::TargetDescription& description, int samples)
    : size_(description.size),
      texture_(state, size_, description.shadowMap ? GL_DEPTH_COMPONENT24 : GL_RGBA8) {
  state.bindFramebuffer(framebuffer_.get());
  if (description.shadowMap) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture(), 0);
    return;
  }
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
  if (!description.antialiased) samples = 0;
  if (samples > 0 || description.samplesItself) {
    workFramebuffer_ = GlName::framebuffer();
    state.bindFramebuffer(workFramebuffer_.get());
    workColour_ = attachRenderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, size_, samples);
  }
  if (description.depth) {
    depth_ = attachRenderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size_, samples);
  }
}

void GlTarget::begin(GlState& state, std::optional<Vec4> background) const {
  state.bindFramebuffer(drawsIntoTexture() ? framebuffer_.get() : workFramebuffer_.get());
  state.setViewport({.size = size_});
  if (background) state.clear(size_, *background);
}

void GlTarget::finish(GlState& state) const {
  if (drawsIntoTexture()) return;
  state.setScissor({.size = size_});
  state.bindFramebuffer(workFramebuffer_.get());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.get());
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  state.bindFramebuffer(framebuffer_.get());  // Makes the read and draw bindings agree again.
}

bool GlTarget::complete(GlState& state) const {
  return std::ranges::all_of(
      std::array{framebuffer_.get(), workFramebuffer_.get()}, [&](auto name) {
        if (name == 0) return true;
        state.bindFramebuffer(name);
        return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
      });
}

Image GlTarget::read(GlState& state, PixelRect rect) const {
  Image image = Image::blank(rect.size);
  state.bindFramebuffer(framebuffer_.get());
  glReadPixels(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
               image.rgba.data());
  return image;
}

}  // namespace hangar::web
