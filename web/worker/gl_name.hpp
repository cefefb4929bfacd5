#pragma once

#include <utility>

#include <GLES3/gl3.h>

namespace hangar::web {

/// Owns one GL object, or none.
class GlName {
 public:
  static GlName buffer() { return {glGenBuffers, glDeleteBuffers}; }
  static GlName texture() { return {glGenTextures, glDeleteTextures}; }
  static GlName sampler() { return {glGenSamplers, glDeleteSamplers}; }
  static GlName renderbuffer() { return {glGenRenderbuffers, glDeleteRenderbuffers}; }
  static GlName framebuffer() { return {glGenFramebuffers, glDeleteFramebuffers}; }
  static GlName vertexArray() { return {glGenVertexArrays, glDeleteVertexArrays}; }
  static GlName program() {
    return {[](GLsizei, GLuint* name) { *name = glCreateProgram(); },
            [](GLsizei, const GLuint* name) { glDeleteProgram(*name); }};
  }
  template <GLenum kStage>
  static GlName shader() {
    return {[](GLsizei, GLuint* name) { *name = glCreateShader(kStage); },
            [](GLsizei, const GLuint* name) { glDeleteShader(*name); }};
  }

  GlName() = default;
  GlName(GlName&& other) noexcept { *this = std::move(other); }
  GlName& operator=(GlName&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(destroy_, other.destroy_);
    return *this;
  }
  ~GlName() {
    if (name_ != 0) destroy_(1, &name_);
  }

  /// Zero for none.
  GLuint get() const { return name_; }

 private:
  using Create = void (*)(GLsizei, GLuint*);
  using Destroy = void (*)(GLsizei, const GLuint*);

  GlName(Create create, Destroy destroy) : destroy_(destroy) { create(1, &name_); }

  GLuint name_ = 0;
  Destroy destroy_ = nullptr;
};

}  // namespace hangar::web
