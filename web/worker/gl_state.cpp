#include "web/worker/gl_state.hpp"

#include <utility>

namespace hangar::web {
namespace {

template <class T>
bool changes(T& known, const T& wanted) {
  return std::exchange(known, wanted) != wanted;
}

std::pair<GLenum, GLenum> factorsOf(gpu::Blend blend) {
  switch (blend) {
    case gpu::Blend::None:
      return {GL_ONE, GL_ZERO};
    case gpu::Blend::Alpha:
      return {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
    case gpu::Blend::Premultiplied:
      return {GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
    case gpu::Blend::Add:
      return {GL_SRC_ALPHA, GL_ONE};
    case gpu::Blend::Multiply:
      return {GL_ZERO, GL_SRC_COLOR};
    case gpu::Blend::DoubleMultiply:
      return {GL_DST_COLOR, GL_SRC_COLOR};
  }
  std::unreachable();
}

}  // namespace

GlState::GlState() {
  // Both tests stay enabled. GL writes no depth while the depth test is disabled.
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDisable(GL_DITHER);  // Object ids are drawn as colours.
  glFrontFace(GL_CW);    // Everything is drawn upside down.
}

void GlState::useProgram(GLuint program) {
  if (changes(program_, program)) glUseProgram(program);
}

void GlState::bindFramebuffer(GLuint framebuffer) {
  if (changes(framebuffer_, framebuffer)) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void GlState::bindVertexArray(GLuint array) {
  if (changes(vertexArray_, array)) glBindVertexArray(array);
}

void GlState::bindArrayBuffer(GLuint buffer) {
  if (changes(arrayBuffer_, buffer)) glBindBuffer(GL_ARRAY_BUFFER, buffer);
}

void GlState::bindTexture(std::size_t unit, GLuint texture, GLuint sampler) {
  if (changes(samplers_.at(unit), sampler)) glBindSampler(static_cast<GLuint>(unit), sampler);
  if (textures_.at(unit) == texture) return;
  if (changes(unit_, unit)) glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  editTexture(texture);
}

void GlState::editTexture(GLuint texture) {
  if (changes(textures_.at(unit_), texture)) glBindTexture(GL_TEXTURE_2D, texture);
}

void GlState::setViewport(PixelRect rect) {
  if (changes(viewport_, rect)) glViewport(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
}

void GlState::setScissor(PixelRect rect) {
  if (changes(scissor_, {rect})) glScissor(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
}

void GlState::apply(gpu::State state) {
  setBlend(state.blend);
  setDepthWrite(state.depthWrite);
  setSides(state.sides);
  if (changes(state_.mirrored, state.mirrored)) glFrontFace(state.mirrored ? GL_CCW : GL_CW);
  if (changes(state_.depthTest, state.depthTest)) {
    glDepthFunc(state.depthTest ? GL_LEQUAL : GL_ALWAYS);
  }
}

void GlState::clear(Size size, Vec4 colour) {
  setScissor({.size = size});
  setDepthWrite(true);
  if (changes(clearColour_, colour)) glClearColor(colour.r, colour.g, colour.b, colour.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void GlState::setBlend(gpu::Blend blend) {
  const gpu::Blend before = std::exchange(state_.blend, blend);
  if (blend == before) return;
  if (blend == gpu::Blend::None) {
    glDisable(GL_BLEND);
    return;
  }
  if (before == gpu::Blend::None) glEnable(GL_BLEND);
  const auto [source, destination] = factorsOf(blend);
  glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE);
}

void GlState::setSides(gpu::Sides sides) {
  if (!changes(state_.sides, sides)) return;
  if (sides == gpu::Sides::Both) {
    glDisable(GL_CULL_FACE);
    return;
  }
  glEnable(GL_CULL_FACE);
  glCullFace(sides == gpu::Sides::Front ? GL_BACK : GL_FRONT);
}

void GlState::setDepthWrite(bool writes) {
  if (changes(state_.depthWrite, writes)) glDepthMask(writes ? GL_TRUE : GL_FALSE);
}

}  // namespace hangar::web
