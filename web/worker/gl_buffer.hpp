#pragma once

#include <bit>
#include <span>
#include <vector>

#include "gpu/device.hpp"
#include "web/worker/gl_name.hpp"
#include "web/worker/gl_state.hpp"

namespace hangar::web {

/// A `gpu::Stream` whose buffer has been looked up.
struct GlStream {
  GLuint buffer = 0;
  std::span<const gpu::Attribute> attributes{};
  std::uint32_t stride = 0;
  std::uint32_t offset = 0;
};

/// The vertex arrays of one vertex buffer, one for each pair of layouts it is drawn with. An array
/// is pointed afresh only where a draw differs from the one before.
class GlVertexArrays {
 public:
  void bind(GlState& state, const GlStream& vertices, const GlStream& instances, GLuint indices);

 private:
  struct Array {
    GlName name = GlName::vertexArray();
    GlStream vertices{};
    GlStream instances{};
    GLuint indices = 0;
  };

  Array& arrayFor(GlState& state, const GlStream& vertices, const GlStream& instances);

  std::vector<Array> arrays_;
};

class GlBuffer {
 public:
  GlBuffer(GlState& state, const gpu::BufferDescription& description);

  void update(GlState& state, std::span<const std::byte> data) const;
  GLuint name() const { return name_.get(); }
  GlVertexArrays& arrays() { return arrays_; }

 private:
  void upload(GlState& state, std::span<const std::byte> data, GLenum usage) const;

  GlName name_ = GlName::buffer();
  gpu::BufferDescription::Use use_;
  GlVertexArrays arrays_;
};

/// GL takes an offset into a buffer as a pointer.
inline const void* bufferOffset(std::uintptr_t bytes) { return std::bit_cast<const void*>(bytes); }

}  // namespace hangar::web
