#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string_view>

#include "assets/types/model.hpp"
#include "gpu/device.hpp"
#include "render/draw_list.hpp"
#include "render/effect_list.hpp"
#include "render/frame_log.hpp"
#include "render/glyph_atlas.hpp"
#include "render/gpu_cache.hpp"
#include "render/gpu_mesh.hpp"
#include "scene/stage.hpp"

namespace hangar {

struct GroundPiece;

/// What the passes of one name took, on the main thread.
struct PassCost {
  std::string name;
  double milliseconds = 0;
  std::uint64_t drawCalls = 0;
};

/// What drawing the scene's pictures took. The editor's interface is not counted.
struct DrawStats {
  std::uint64_t drawCalls = 0;
  std::uint64_t triangles = 0;
  std::uint64_t objectsTested = 0;
  std::uint64_t objectsCulled = 0;
  std::uint64_t objectsLeftOut = 0;
  std::uint64_t meshBatches = 0;  ///< These two are among the draw calls.
  std::uint64_t effectBatches = 0;
  std::uint64_t particles = 0;  ///< Sprites, and the facets of beams, domes and pools.
  std::uint64_t particlesLeftOut = 0;
  std::vector<PassCost> passes{};  ///< In the order of their first turn.
};

/// How many of a texture's largest levels are left out: none, one or two.
enum class TextureQuality : std::uint8_t { Full, Half, Quarter };

/// A buffer that is filled anew for each picture.
class StreamBuffer {
 public:
  using Use = gpu::BufferDescription::Use;

  /// `label` must be a literal.
  explicit StreamBuffer(std::string_view label, Use use = Use::Vertices)
      : label_(label), use_(use) {}

  Handle<gpu::Buffer> fill(gpu::Device& device, std::span<const std::byte> data);
  void release() { buffer_ = {}; }

 private:
  std::string_view label_;
  Use use_;
  gpu::Owned<gpu::Buffer> buffer_;
};

/// What all pipelines share: the device, and GPU copies of programs, meshes, textures and glyphs.
/// Each is uploaded when first asked for, again after a lost context, and freed with its source.
class Renderer {
 public:
  explicit Renderer(gpu::Device& device) : device_(device) {}

  gpu::Device& device() const { return device_; }

  /// `assets/shaders/NAME.glsl` after `view.glsl` and `light.glsl`, compiled with `VERTEX` and
  /// without. The arguments must be literals; the options are defined as macros.
  Handle<gpu::Program> program(std::string_view name, std::string_view option = {},
                               std::string_view second = {}, std::string_view third = {});
  const GpuMesh& mesh(const std::shared_ptr<const assets::Model>& model);
  Handle<gpu::Buffer> vertices(const std::shared_ptr<const GroundPiece>& ground);
  /// Indices for lines: six in the place of each triangle's three.
  Handle<gpu::Buffer> edges(const std::shared_ptr<const assets::Model>& model);
  Handle<gpu::Buffer> edges(const std::shared_ptr<const GroundPiece>& ground);
  /// Empty, which samples as white, for an asset that is null or not ready. With `srgb` a shader
  /// reads its colours as linear.
  Handle<gpu::Texture> texture(const assets::Asset<assets::Texture>* asset, bool srgb = false);
  GlyphAtlas& glyphs(const std::shared_ptr<const Typeface>& typeface, float pixelRatio);

  TextureQuality textureQuality() const { return textureQuality_; }
  /// Textures are uploaded anew as they are next drawn.
  void setTextureQuality(TextureQuality quality);

  /// The lists that each picture in turn fills, so that their memory is used again.
  DrawList& drawList() { return drawList_; }
  EffectList& effectList() { return effectList_; }
  StreamBuffer& instances() { return instances_; }
  Handle<gpu::Target> shadowMap();

  /// Runs `work`, whose draws are logged and counted under `name`.
  void inPass(std::string_view name, const std::function<void()>& work);
  /// Draws and counts. The log also gets the ref of the material, and the nodes that are drawn.
  void draw(const gpu::Draw& draw, std::string_view material = {},
            std::span<const NodeId> nodes = {});
  /// Covers the target of the pass with this picture.
  void stretch(Handle<gpu::Target> picture);
  /// The GPU memory taken by the textures of assets.
  std::uint64_t textureBytes() const;
  /// Frees what belongs to assets and fonts that have gone.
  void sweep();

  DrawStats stats;
  FrameLog* log = nullptr;  ///< Of the picture being drawn.
  Signal<Stage> stageBegan;

 private:
  struct GpuTexture {
    gpu::Owned<gpu::Texture> texture;
    std::uint64_t bytes = 0;
  };

  Handle<gpu::Buffer> edges(const std::shared_ptr<const void>& source,
                            const std::function<std::vector<std::uint32_t>()>& triangles);
  GpuTexture upload(const model::Texture& texture, bool srgb);
  void record(const gpu::Draw& draw, std::string_view material, std::span<const NodeId> nodes);

  gpu::Device& device_;
  std::map<std::array<std::string_view, 4>, gpu::Owned<gpu::Program>> programs_;
  GpuCache<assets::Model, GpuMesh> meshes_;
  GpuCache<GroundPiece, gpu::Owned<gpu::Buffer>> grounds_;
  GpuCache<void, gpu::Owned<gpu::Buffer>> edges_;
  GpuCache<assets::Texture, std::array<GpuTexture, 2>> textures_;  ///< As stored, and as sRGB.
  GpuCache<Typeface, std::map<int, GlyphAtlas>> atlases_;          ///< By size in device pixels.
  TextureQuality textureQuality_ = TextureQuality::Full;
  std::string_view pass_;
  gpu::Owned<gpu::Target> shadowMap_;
  DrawList drawList_;
  EffectList effectList_;
  StreamBuffer instances_{"instances", StreamBuffer::Use::Table};
};

}  // namespace hangar
