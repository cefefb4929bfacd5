#include "web/worker/gl_program.hpp"

#include <algorithm>
#include <string>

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

GLuint compile(GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const char* characters = source.c_str();
  glShaderSource(shader, 1, &characters, nullptr);
  glCompileShader(shader);
  return shader;
}

std::string logOf(GLuint object, void (*getLog)(GLuint, GLsizei, GLsizei*, GLchar*)) {
  std::array<char, 4096> log{};
  getLog(object, log.size(), nullptr, log.data());
  return log.data();
}

}  // namespace

Result<GlProgram> GlProgram::link(GlState& state, const gpu::ProgramDescription& description) {
  GlProgram program;
  const GLuint name = program.name_.get();
  const GLuint vertex = compile(GL_VERTEX_SHADER, flipped(description.vertex));
  const GLuint fragment =
      compile(GL_FRAGMENT_SHADER, text("{}#line 1\n{}", kPreamble, description.fragment));
  glAttachShader(name, vertex);
  glAttachShader(name, fragment);
  glLinkProgram(name);

  GLint linked = GL_FALSE;
  glGetProgramiv(name, GL_LINK_STATUS, &linked);
  const std::string complaints =
      linked == GL_TRUE
          ? ""
          : text("{}\nvertex: {}\nfragment: {}", logOf(name, glGetProgramInfoLog),
                 logOf(vertex, glGetShaderInfoLog), logOf(fragment, glGetShaderInfoLog));
  glDeleteShader(vertex);
  glDeleteShader(fragment);
  if (linked != GL_TRUE) {
    return fail(Fault::Damaged, "shader \"{}\" does not link: {}", description.label, complaints);
  }

  state.useProgram(name);
  if (const GLuint block = glGetUniformBlockIndex(name, "View"); block != GL_INVALID_INDEX) {
    glUniformBlockBinding(name, block, kViewBinding);
  }
  program.uniformsLocation_ = glGetUniformLocation(name, "uDraw");
  program.runLocation_ = glGetUniformLocation(name, "uRun");
  glUniform1i(glGetUniformLocation(name, "uTable"), GlState::kTableUnit);
  const GLint constants = glGetUniformLocation(name, "uConstants");
  program.readsConstants_ = constants >= 0;
  glUniform1i(constants, GlState::kConstantsUnit);
  const GLint shadows = glGetUniformLocation(name, "uShadows");
  program.samplesShadows_ = shadows >= 0;
  glUniform1i(shadows, GlState::kShadowsUnit);
  for (std::size_t unit = 0; unit < program.samples_.size(); ++unit) {
    const GLint location = glGetUniformLocation(name, text("uTexture{}", unit).c_str());
    if (location < 0) continue;
    program.samples_.at(unit) = true;
    glUniform1i(location, static_cast<GLint>(unit));
  }
  return program;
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
