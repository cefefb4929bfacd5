#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/result.hpp"
#include "gpu/device.hpp"
#include "web/worker/gl_name.hpp"
#include "web/worker/gl_state.hpp"

namespace hangar::web {

/// Draws upside down, which makes GL's first row the top one in every target.
class GlProgram {
 public:
  static constexpr GLuint kViewBinding = 0;

  /// The error holds what the browser's compiler said.
  static Result<GlProgram> link(GlState& state, const gpu::ProgramDescription& description);

  void use(GlState& state, std::span<const Vec4> uniforms);
  /// The `uRun` of `GlTable`'s reader. The program must be in use.
  void setRun(const std::array<glm::uvec4, 2>& run) const;
  bool readsConstants() const { return readsConstants_; }
  bool samplesShadows() const { return samplesShadows_; }
  bool samples(std::size_t unit) const { return samples_.at(unit); }

 private:
  GlName name_ = GlName::program();
  GLint uniformsLocation_ = -1;
  GLint runLocation_ = -1;
  bool readsConstants_ = false;
  bool samplesShadows_ = false;
  std::vector<Vec4> uniforms_;
  std::array<bool, gpu::kTextureUnits> samples_{};
};

}  // namespace hangar::web
