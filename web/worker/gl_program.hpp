#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gpu/device.hpp"
#include "web/worker/gl_name.hpp"
#include "web/worker/gl_state.hpp"

namespace hangar::web {

/// Draws upside down, which makes GL's first row the top one in every target.
class GlProgram {
 public:
  static constexpr GLuint kViewBinding = 0;

  /// Starts to link it, and does not wait.
  explicit GlProgram(const gpu::ProgramDescription& description);

  /// The first call waits for the link, and logs what the browser's compiler said against it.
  bool linked(GlState& state);

  void use(GlState& state, std::span<const Vec4> uniforms);
  /// The `uRun` of `GlTable`'s reader. The program must be in use.
  void setRun(const std::array<glm::uvec4, 2>& run) const;
  bool readsConstants() const { return readsConstants_; }
  bool samplesShadows() const { return samplesShadows_; }
  bool samples(std::size_t unit) const { return samples_.at(unit); }

 private:
  void findUniforms(GlState& state);

  GlName name_ = GlName::program();
  GlName vertex_ = GlName::shader<GL_VERTEX_SHADER>();
  GlName fragment_ = GlName::shader<GL_FRAGMENT_SHADER>();
  std::string label_;
  std::optional<bool> linked_;
  GLint uniformsLocation_ = -1;
  GLint runLocation_ = -1;
  bool readsConstants_ = false;
  bool samplesShadows_ = false;
  std::vector<Vec4> uniforms_;
  std::array<bool, gpu::kTextureUnits> samples_{};
};

}  // namespace hangar::web
