#include "web/worker/gl_device.hpp"

#include <algorithm>
#include <vector>

#include <emscripten/em_js.h>

// clang-format off
EM_JS_DEPS(gl_device, "$GL,$Emval")
EM_JS(void, makeContextCurrent, (emscripten::EM_VAL context), {
  const attributes = {majorVersion: 2, enableExtensionsByDefault: false};
  GL.makeContextCurrent(GL.registerContext(Emval.toValue(context), attributes));
})
// clang-format on

namespace hangar::web {
namespace {

constexpr int kWantedSamples = 4;
constexpr std::size_t kBlockAlignment = 16;

// One triangle that covers the viewport. It is flipped like all other drawing, which turns the
// upside-down target upright.
constexpr gpu::ProgramDescription kComposeProgram{.vertex = R"(
      out vec2 vUv;
      void main() {
        vUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
        gl_Position = vec4(2.0 * vUv - 1.0, 0, 1);
      })",
                                                  .fragment = R"(
      uniform sampler2D uTexture0;
      in vec2 vUv;
      out vec4 colour;
      void main() { colour = vec4(texture(uTexture0, vUv).rgb, 1); })",
                                                  .label = "compose"};

int glLimit(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

}  // namespace

/// The device's own GL objects and state, which last until the context is lost.
struct GlDevice::Session {
  GlState state;
  int samples = std::min(kWantedSamples, glLimit(GL_MAX_SAMPLES));
  GlTexture white{state, {.levels = std::array{Image{Size(1), {255, 255, 255, 255}}}}};
  GlTarget noShadows{state, {.shadowMap = true}, 0};
  GlProgram composer{kComposeProgram};
  GlVertexArrays arraysWithoutVertices;
  GlName viewBuffer = GlName::buffer();
  std::vector<std::byte> view;
  std::map<Sampler, GlName> samplers;

  GLuint samplerFor(const Sampler& sampler) {
    GlName& name = samplers[sampler];
    if (name.get() == 0) name = makeSampler(sampler);
    return name.get();
  }
};

GlDevice::GlDevice(emscripten::val context) : context_(std::move(context)) {
  makeContextCurrent(context_.as_handle());
  contextRestored();
}

GlDevice::~GlDevice() = default;

void GlDevice::contextLost() {
  // Deleting while the context is lost clears Emscripten's tables without GL errors. A restored
  // context would reject objects from the old one.
  objects_.clear();
  session_.reset();
}

void GlDevice::contextRestored() {
  if (context_.call<bool>("isContextLost")) return;
  session_ = std::make_unique<Session>();
  glBindBufferBase(GL_UNIFORM_BUFFER, GlProgram::kViewBinding, session_->viewBuffer.get());
  maxTextureSide_ = std::min(glLimit(GL_MAX_TEXTURE_SIZE), glLimit(GL_MAX_RENDERBUFFER_SIZE));
}

bool GlDevice::lost() const {
  // Ask the context too, since the loss event arrives a little late.
  return !session_ || context_.call<bool>("isContextLost");
}

gpu::ObjectId GlDevice::make(const gpu::BufferDescription& description) {
  if (lost()) return {};
  if (description.use != gpu::BufferDescription::Use::Table) {
    return objects_.insert(GlBuffer(session_->state, description));
  }
  GlTable table;
  table.update(session_->state, description.data, maxTextureSide_);
  return objects_.insert(std::move(table));
}

gpu::ObjectId GlDevice::make(const gpu::TextureDescription& description) {
  if (lost()) return {};
  return objects_.insert(GlTexture(session_->state, description));
}

gpu::ObjectId GlDevice::make(const gpu::TargetDescription& description) {
  if (lost()) return {};
  return objects_.insert(GlTarget(session_->state, description, session_->samples));
}

gpu::ObjectId GlDevice::make(const gpu::ProgramDescription& description) {
  if (lost()) return {};
  return objects_.insert(GlProgram(description));
}

void GlDevice::update(Handle<gpu::Buffer> buffer, std::span<const std::byte> data) {
  if (const auto* found = find<GlBuffer>(buffer)) found->update(session_->state, data);
  if (auto* table = find<GlTable>(buffer)) table->update(session_->state, data, maxTextureSide_);
}

void GlDevice::beginPass(Handle<gpu::Target> target, std::optional<Vec4> background) {
  pass_ = target;
  if (const auto* found = find<GlTarget>(target)) found->begin(session_->state, background);
}

void GlDevice::setView(std::span<const std::byte> block, Handle<gpu::Target> shadowMap) {
  shadowMap_ = shadowMap;
  if (!session_ || std::ranges::equal(block, session_->view)) return;
  std::vector<std::byte>& view = session_->view;
  view.assign(block.begin(), block.end());
  view.resize((view.size() + kBlockAlignment - 1) / kBlockAlignment * kBlockAlignment);
  glBufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(view.size()), view.data(),
               GL_DYNAMIC_DRAW);
}

void GlDevice::draw(const gpu::Draw& draw) {
  const auto* target = find<GlTarget>(pass_);
  auto* program = find<GlProgram>(draw.program);
  if (target == nullptr || program == nullptr || !program->linked(session_->state)) return;
  const PixelRect scissor = draw.scissor.value_or(PixelRect{.size = target->size()});
  if (draw.count == 0 || draw.instanceCount == 0 || scissor.empty() || !bindBuffers(draw)) return;

  GlState& state = session_->state;
  program->use(state, draw.uniforms);
  state.apply(draw.state);
  state.setScissor(scissor);
  for (std::size_t unit = 0; unit < draw.textures.size(); ++unit) {
    if (!program->samples(unit)) continue;
    state.bindTexture(unit, textureToSample(draw.textures.at(unit)),
                      unit < draw.samplers.size() ? session_->samplerFor(draw.samplers[unit]) : 0);
  }
  if (program->samplesShadows()) {
    const auto* shadowMap = find<GlTarget>(shadowMap_);
    state.bindTexture(GlState::kShadowsUnit,
                      (shadowMap != nullptr ? *shadowMap : session_->noShadows).texture());
  }

  const auto roundedUp = [](std::uint32_t whole, std::uint32_t part) {
    return (whole - 1) / part + 1;
  };
  const std::uint32_t rounds = roundedUp(draw.instanceCount, draw.copies.count);
  const std::uint32_t copies = roundedUp(draw.instanceCount, rounds);
  if (const auto* table = find<GlTable>(draw.instances.buffer)) {
    state.bindTexture(GlState::kTableUnit, table->name());
    if (program->readsConstants()) {
      // Every texture unit that a shader may read needs a texture of the right type bound.
      const auto* constants = find<GlTable>(draw.constants);
      state.bindTexture(GlState::kConstantsUnit,
                        (constants != nullptr ? constants : table)->name());
    }
    const glm::uvec2 cells =
        glm::uvec2(draw.instances.offset, draw.instances.stride) / GlTable::kCellBytes;
    program->setRun({{{cells, draw.instanceCount, 0}, {copies, draw.copies.vertices, 0, 0}}});
  }

  constexpr std::array<GLenum, 3> kModes{GL_POINTS, GL_LINES, GL_TRIANGLES};
  const GLenum mode = kModes[std::to_underlying(draw.topology) - 1];
  const auto count = static_cast<GLsizei>(draw.count * copies);
  const auto instances = static_cast<GLsizei>(rounds);
  if (draw.indices) {
    glDrawElementsInstanced(mode, count, GL_UNSIGNED_INT,
                            bufferOffset(draw.first * sizeof(std::uint32_t)), instances);
  } else {
    glDrawArraysInstanced(mode, static_cast<GLint>(draw.first), count, instances);
  }
}

bool GlDevice::bindBuffers(const gpu::Draw& draw) {
  auto* vertices = find<GlBuffer>(draw.vertices.buffer);
  const auto* instances = find<GlBuffer>(draw.instances.buffer);
  const auto* indices = find<GlBuffer>(draw.indices);
  if ((!draw.vertices.attributes.empty() && vertices == nullptr) ||
      (!draw.instances.attributes.empty() && instances == nullptr) ||
      (draw.indices && indices == nullptr)) {
    return false;
  }
  const auto streamOf = [](const gpu::Stream& stream, const GlBuffer* buffer) {
    if (buffer == nullptr) return GlStream{};
    return GlStream{buffer->name(), stream.attributes, stream.stride, stream.offset};
  };
  GlVertexArrays& arrays =
      vertices != nullptr ? vertices->arrays() : session_->arraysWithoutVertices;
  arrays.bind(session_->state, streamOf(draw.vertices, vertices),
              streamOf(draw.instances, instances), indices != nullptr ? indices->name() : 0);
  return true;
}

GLuint GlDevice::textureToSample(Handle<gpu::Texture> handle) {
  if (const auto* texture = find<GlTexture>(handle)) return texture->name();
  const auto* target = find<GlTarget>(handle);
  if (target == nullptr || (handle == textureOf(pass_) && target->drawsIntoTexture())) {
    return session_->white.name();
  }
  return target->texture();
}

void GlDevice::endPass() {
  if (const auto* target = find<GlTarget>(std::exchange(pass_, {})))
    target->finish(session_->state);
}

Later<Result<Image>> GlDevice::read(Handle<gpu::Target> target, PixelRect rect) {
  const auto* found = find<GlTarget>(target);
  if (found == nullptr || lost()) co_return gpu::contextIsLost();
  if (!found->complete(session_->state)) co_return gpu::noRoomForTarget();
  co_return found->read(session_->state, rect);
}

void GlDevice::compose(Size size, Vec4 background, std::span<const gpu::Placement> pictures) {
  if (lost() || !session_->composer.linked(session_->state)) return;
  // Set the canvas size only on a change, since each assignment allocates a new drawing buffer.
  if (size.x != screenSize_.x) context_["canvas"].set("width", size.x);
  if (size.y != screenSize_.y) context_["canvas"].set("height", size.y);
  screenSize_ = size;

  GlState& state = session_->state;
  state.bindFramebuffer(0);
  state.clear(size, background);
  state.apply({.depthTest = false, .depthWrite = false});
  session_->composer.use(state, {});
  session_->arraysWithoutVertices.bind(state, {}, {}, 0);
  for (const auto& [picture, rect] : pictures) {
    const auto* target = find<GlTarget>(picture);
    if (target == nullptr || rect.empty()) continue;
    // Only the screen's framebuffer counts its rows from the bottom.
    state.setViewport({{rect.origin.x, size.y - rect.origin.y - rect.size.y}, rect.size});
    state.bindTexture(0, target->texture());
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
}

}  // namespace hangar::web
