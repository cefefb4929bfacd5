#include "web/worker/gl_buffer.hpp"

#include <utility>

namespace hangar::web {
namespace {

struct Components {
  GLint count;
  GLenum type;
};

Components componentsOf(gpu::Attribute::Format format) {
  using enum gpu::Attribute::Format;
  switch (format) {
    case Float1:
      return {1, GL_FLOAT};
    case Float2:
      return {2, GL_FLOAT};
    case Float3:
      return {3, GL_FLOAT};
    case Float4:
      return {4, GL_FLOAT};
    case Unsigned8x4:
      return {4, GL_UNSIGNED_BYTE};
    case Unsigned16x4:
      return {4, GL_UNSIGNED_SHORT};
  }
  std::unreachable();
}

bool sameLayout(const GlStream& a, const GlStream& b) {
  return a.attributes.data() == b.attributes.data() && a.attributes.size() == b.attributes.size();
}

void enable(const GlStream& stream, GLuint divisor) {
  for (const gpu::Attribute& attribute : stream.attributes) {
    glEnableVertexAttribArray(static_cast<GLuint>(attribute.location));
    if (divisor != 0) glVertexAttribDivisor(static_cast<GLuint>(attribute.location), divisor);
  }
}

void point(GlState& state, GlStream& known, const GlStream& wanted) {
  if (known.buffer == wanted.buffer && known.stride == wanted.stride &&
      known.offset == wanted.offset) {
    return;
  }
  known = wanted;
  state.bindArrayBuffer(wanted.buffer);
  for (const gpu::Attribute& attribute : wanted.attributes) {
    const auto [count, type] = componentsOf(attribute.format);
    glVertexAttribPointer(
        static_cast<GLuint>(attribute.location), count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
        static_cast<GLsizei>(wanted.stride), bufferOffset(wanted.offset + attribute.offset));
  }
}

}  // namespace

void GlVertexArrays::bind(GlState& state, const GlStream& vertices, const GlStream& instances,
                          GLuint indices) {
  Array& array = arrayFor(state, vertices, instances);
  state.bindVertexArray(array.name.get());
  point(state, array.vertices, vertices);
  point(state, array.instances, instances);
  if (indices != 0 && std::exchange(array.indices, indices) != indices) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  }
}

GlVertexArrays::Array& GlVertexArrays::arrayFor(GlState& state, const GlStream& vertices,
                                                const GlStream& instances) {
  for (Array& array : arrays_) {
    if (sameLayout(array.vertices, vertices) && sameLayout(array.instances, instances))
      return array;
  }
  Array& array = arrays_.emplace_back(Array{.vertices = {.attributes = vertices.attributes},
                                            .instances = {.attributes = instances.attributes}});
  state.bindVertexArray(array.name.get());
  enable(vertices, 0);
  enable(instances, 1);
  return array;
}

GlBuffer::GlBuffer(GlState& state, const gpu::BufferDescription& description)
    : use_(description.use) {
  upload(state, description.data, GL_STATIC_DRAW);
}

void GlBuffer::update(GlState& state, std::span<const std::byte> data) const {
  upload(state, data, GL_DYNAMIC_DRAW);
}

void GlBuffer::upload(GlState& state, std::span<const std::byte> data, GLenum usage) const {
  const bool indices = use_ == gpu::BufferDescription::Use::Indices;
  if (indices) {
    state.bindVertexArray(0);  // The index buffer binding is part of the bound vertex array.
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name());
  } else {
    state.bindArrayBuffer(name());
  }
  glBufferData(indices ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER,
               static_cast<GLsizeiptr>(data.size()), data.data(), usage);
}

}  // namespace hangar::web
