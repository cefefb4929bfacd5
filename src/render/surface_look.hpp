#pragma once

#include <array>
#include <cstdint>

#include "gpu/device.hpp"
#include "scene/draw_items.hpp"

namespace hangar {

class Renderer;
class Shot;

/// In the order they are drawn.
enum class Queue : std::uint8_t {
  Opaque,
  Blended,  ///< These still write depth.
  Late,     ///< These do not, and go from far to near.
};
constexpr std::size_t kQueueCount = 3;

/// How a batch looks at one moment: all that its shader and the device need of its material.
struct SurfaceLook {
  Queue queue = Queue::Opaque;
  gpu::State state{};
  /// With the game's shading the texture and the lightmap, and otherwise by `model::Map`.
  gpu::Textures textures{};
  std::array<Vec4, 5> uniforms{};  ///< The `uDraw` of `mesh.glsl`, or its start in `surface.glsl`.
  std::string_view material{};     ///< Its ref.
  const model::Surface* surface = nullptr;  ///< Null with the game's shading.

  Handle<gpu::Texture> lightmap() const {
    return surface == nullptr ? textures[1] : Handle<gpu::Texture>{};
  }
  /// Blended surfaces drop fragments with no alpha at all, so that those write no depth.
  bool alphaTested() const {
    return state.blend != gpu::Blend::None || (surface != nullptr && surface->alphaCutoff);
  }
};

/// The whole `uDraw` of `surface.glsl`, and its samplers.
struct SurfaceSettings {
  /// `look` must have a surface.
  explicit SurfaceSettings(const SurfaceLook& look);

  std::array<Vec4, 4 + 2 * model::kMapCount> uniforms{};
  std::array<Sampler, model::kMapCount> samplers{};
};

/// A material at the picture's time, for surfaces that are not a model's.
struct MaterialLook {
  model::Colours colours{.diffuse = Vec3(0.8F)};
  model::Blend blend = model::Blend::Opaque;
  Handle<gpu::Texture> texture{};
  Vec4 cell{1, 1, 0, 0};
};

/// Plain for a material that is null or has not loaded.
MaterialLook lookOfMaterial(Shot& shot, const assets::Asset<assets::Material>* material,
                            std::size_t track);
struct TextureCell {
  Handle<gpu::Texture> texture{};
  Vec4 cell{1, 1, 0, 0};  ///< As `model::Texture::cellTransform` gives it.
};

// What is loading or was never dropped is drawn plain, and what is damaged in warning stripes.
const assets::Material& materialToDraw(const assets::Asset<assets::Material>& material);
TextureCell textureToDraw(Renderer& renderer, const assets::Asset<assets::Texture>* texture,
                          int cell);

/// Follows the batch to its material and textures.
SurfaceLook resolveLook(Shot& shot, const DrawItem& item, const model::Batch& batch);

gpu::Blend blendOf(model::Blend blend);
/// Fog fades each kind of blending to the colour that leaves the picture as it is.
Vec3 fogColourFor(model::Blend blend, Vec3 sceneFog);

}  // namespace hangar
