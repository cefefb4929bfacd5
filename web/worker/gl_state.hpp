#pragma once

#include <array>
#include <optional>

#include <GLES3/gl3.h>

#include "gpu/device.hpp"

namespace hangar::web {

/// Remembers what the context was last told, because every GL call crosses to JavaScript.
/// Emscripten never uses a name twice, so deleting an object cannot make this memory wrong.
class GlState {
 public:
  /// The texture units after those of a draw's own textures.
  static constexpr std::size_t kTableUnit = gpu::kTextureUnits;
  static constexpr std::size_t kConstantsUnit = kTableUnit + 1;
  static constexpr std::size_t kShadowsUnit = kConstantsUnit + 1;

  /// Takes charge of a context that is new or has just been restored.
  GlState();

  void useProgram(GLuint program);
  void bindFramebuffer(GLuint framebuffer);
  void bindVertexArray(GLuint array);
  void bindArrayBuffer(GLuint buffer);
  /// For drawing. Without a sampler the texture's own settings count.
  void bindTexture(std::size_t unit, GLuint texture, GLuint sampler = 0);
  /// For the `glTex` calls that follow.
  void editTexture(GLuint texture);
  void setViewport(PixelRect rect);
  void setScissor(PixelRect rect);
  void apply(gpu::State state);
  /// Colour and depth, from the origin to `size`.
  void clear(Size size, Vec4 colour);

 private:
  void setBlend(gpu::Blend blend);
  void setDepthWrite(bool writes);
  void setSides(gpu::Sides sides);

  GLuint program_ = 0;
  GLuint framebuffer_ = 0;
  GLuint vertexArray_ = 0;
  GLuint arrayBuffer_ = 0;
  std::size_t unit_ = 0;
  std::array<GLuint, kShadowsUnit + 1> textures_{};
  std::array<GLuint, kShadowsUnit + 1> samplers_{};
  PixelRect viewport_;
  std::optional<PixelRect> scissor_;
  Vec4 clearColour_{0};
  gpu::State state_;
};

}  // namespace hangar::web
