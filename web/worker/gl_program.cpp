#include "web/worker/gl_program.hpp"

#include <algorithm>
#include <string>

#include <emscripten/console.h>
#include <emscripten/html5.h>

#include "web/worker/gl_table.hpp"

namespace hangar::web {
namespace {

constexpr std::string_view kPreamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

std::string flipped(std::string_view vertexSource) {
  return text(
      "{}{}\n#define main uprightMain\n#line 1\n{}\n#undef main\n"
      "void main() {{ uprightMain(); gl_Position.y = -gl_Position.y; }}\n",
      kPreamble, GlTable::readerSource(), vertexSource);
}

void compile(GLuint shader, const std::string& source) {
  const char* characters = source.c_str();
  glShaderSource(shader, 1, &characters, nullptr);
  glCompileShader(shader);
}

std::string logOf(GLuint object, void (*getLog)(GLuint, GLsizei, GLsizei*, GLchar*)) {
  std::array<char, 4096> log{};
  getLog(object, log.size(), nullptr, log.data());
  return log.data();
}

}  // namespace

GlProgram::GlProgram(const gpu::ProgramDescription& description) : label_(description.label) {
  compile(vertex_.get(), flipped(description.vertex));
  compile(fragment_.get(), text("{}#line 1\n{}", kPreamble, description.fragment));
  glAttachShader(name_.get(), vertex_.get());
  glAttachShader(name_.get(), fragment_.get());
  glLinkProgram(name_.get());
}

bool GlProgram::linked(GlState& state) {
  if (linked_) return *linked_;
  GLint status = GL_FALSE;
  glGetProgramiv(name_.get(), GL_LINK_STATUS, &status);
  linked_ = status == GL_TRUE;
  if (status == GL_TRUE) findUniforms(state);
  if (status == GL_FALSE &&
      !emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context())) {
    emscripten_console_error(text("shader \"{}\" does not link: {}\nvertex: {}\nfragment: {}",
                                  label_, logOf(name_.get(), glGetProgramInfoLog),
                                  logOf(vertex_.get(), glGetShaderInfoLog),
                                  logOf(fragment_.get(), glGetShaderInfoLog))
                                 .c_str());
  }
  return *linked_;
}

void GlProgram::findUniforms(GlState& state) {
  const GLuint name = name_.get();
  state.useProgram(name);
  if (const GLuint block = glGetUniformBlockIndex(name, "View"); block != GL_INVALID_INDEX) {
    glUniformBlockBinding(name, block, kViewBinding);
  }
  uniformsLocation_ = glGetUniformLocation(name, "uDraw");
  runLocation_ = glGetUniformLocation(name, "uRun");
  glUniform1i(glGetUniformLocation(name, "uTable"), GlState::kTableUnit);
  const GLint constants = glGetUniformLocation(name, "uConstants");
  readsConstants_ = constants >= 0;
  glUniform1i(constants, GlState::kConstantsUnit);
  const GLint shadows = glGetUniformLocation(name, "uShadows");
  samplesShadows_ = shadows >= 0;
  glUniform1i(shadows, GlState::kShadowsUnit);
  for (std::size_t unit = 0; unit < samples_.size(); ++unit) {
    const GLint location = glGetUniformLocation(name, text("uTexture{}", unit).c_str());
    if (location < 0) continue;
    samples_.at(unit) = true;
    glUniform1i(location, static_cast<GLint>(unit));
  }
}

void GlProgram::use(GlState& state, std::span<const Vec4> uniforms) {
  state.useProgram(name_.get());
  if (uniformsLocation_ < 0 || uniforms.empty() || std::ranges::equal(uniforms, uniforms_)) return;
  uniforms_.assign(uniforms.begin(), uniforms.end());
  glUniform4fv(uniformsLocation_, static_cast<GLsizei>(uniforms.size()), &uniforms.front().x);
}

void GlProgram::setRun(const std::array<glm::uvec4, 2>& run) const {
  glUniform4uiv(runLocation_, static_cast<GLsizei>(run.size()), &run.front().x);
}

}  // namespace hangar::web
