#pragma once

#include <memory>
#include <variant>

#include <emscripten/val.h>

#include "gpu/device.hpp"
#include "web/worker/gl_buffer.hpp"
#include "web/worker/gl_program.hpp"
#include "web/worker/gl_table.hpp"
#include "web/worker/gl_texture.hpp"

namespace hangar::web {

/// Draws with the one WebGL2 context, whose `OffscreenCanvas` is the screen buffer.
class GlDevice final : public gpu::Device {
 public:
  explicit GlDevice(emscripten::val context);
  ~GlDevice() override;

  /// For the browser's events of these names.
  void contextLost();
  void contextRestored();

  void update(Handle<gpu::Buffer> buffer, std::span<const std::byte> data) override;
  void beginPass(Handle<gpu::Target> target, std::optional<Vec4> background) override;
  void setView(std::span<const std::byte> block, Handle<gpu::Target> shadowMap) override;
  void draw(const gpu::Draw& draw) override;
  void endPass() override;
  Later<Result<Image>> read(Handle<gpu::Target> target, PixelRect rect) override;
  void compose(Size size, Vec4 background, std::span<const gpu::Placement> pictures) override;
  bool lost() const override;
  int maxTextureSide() const override { return maxTextureSide_; }
  std::size_t objectCount() const override { return objects_.size(); }

 private:
  using Object = std::variant<GlBuffer, GlTable, GlTexture, GlTarget, GlProgram>;
  struct Session;

  gpu::ObjectId make(const gpu::BufferDescription& description) override;
  gpu::ObjectId make(const gpu::TextureDescription& description) override;
  gpu::ObjectId make(const gpu::TargetDescription& description) override;
  gpu::ObjectId make(const gpu::ProgramDescription& description) override;
  bool holds(gpu::ObjectId id) override { return objects_.find(id) != nullptr; }
  void destroy(gpu::ObjectId id) override { objects_.erase(id); }

  template <class T, class Tag>
  T* find(Handle<Tag> handle) {
    return std::get_if<T>(objects_.find({handle.index, handle.generation}));
  }
  GLuint textureToSample(Handle<gpu::Texture> handle);
  /// False if one of its buffers is dead.
  bool bindBuffers(const gpu::Draw& draw);

  emscripten::val context_;
  std::unique_ptr<Session> session_;  ///< Null while the context is lost.
  Pool<Object, gpu::Object> objects_;
  Handle<gpu::Target> pass_;
  Handle<gpu::Target> shadowMap_;
  Size screenSize_{0};
  int maxTextureSide_ = 2048;  ///< What WebGL2 promises, until a context says more.
};

}  // namespace hangar::web
