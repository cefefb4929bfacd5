#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "web/worker/gl_name.hpp"
#include "web/worker/gl_state.hpp"

namespace hangar::web {

/// A buffer that shaders index, kept in a texture, since WebGL2 has no storage buffers.
class GlTable {
 public:
  static constexpr std::uint32_t kCellBytes = 16;

  /// For vertex shaders: the functions that `gpu::ProgramDescription` promises.
  static std::string readerSource();

  /// Cells past `mostRows` rows read as zero.
  void update(GlState& state, std::span<const std::byte> data, int mostRows);
  GLuint name() const { return name_.get(); }

 private:
  GlName name_ = GlName::texture();
  GLsizei rows_ = 0;
};

}  // namespace hangar::web
