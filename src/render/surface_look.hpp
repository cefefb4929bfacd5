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

/// How a batch looks at one moment: all that the mesh shader and the device need of its material.
struct SurfaceLook {
  Queue queue = Queue::Opaque;
  gpu::State state{};
  Handle<gpu::Texture> texture{};
  Handle<gpu::Texture> lightmap{};
  std::array<Vec4, 5> uniforms{};  ///< The `uDraw` of `mesh.glsl`.
  std::string_view material{};     ///< Its ref.

  /// Blended surfaces drop fragments with no alpha at all, so that those write no depth.
  bool alphaTested() const { return state.blend != gpu::Blend::None; }
};

/// A material at the picture's time, for surfaces that are not a model's.
struct MaterialLook {
  parkan::Colours colours{.diffuse = Vec3(0.8F)};
  parkan::Blend blend = parkan::Blend::Opaque;
  Handle<gpu::Texture> texture{};
  Vec4 cell{1, 1, 0, 0};
};

/// Plain for a material that is null or has not loaded.
MaterialLook lookOfMaterial(Shot& shot, const assets::Asset<assets::Material>* material,
                            std::size_t track);
struct TextureCell {
  Handle<gpu::Texture> texture{};
  Vec4 cell{1, 1, 0, 0};  ///< As `parkan::cellTransform` gives it.
};

// What is loading or was never dropped is drawn plain, and what is damaged in warning stripes.
const assets::Material& materialToDraw(const assets::Asset<assets::Material>& material);
TextureCell textureToDraw(Renderer& renderer, const assets::Asset<assets::Texture>* texture,
                          int cell);

/// Follows batch, material, phase and texture by the game's rules.
SurfaceLook resolveLook(Shot& shot, const DrawItem& item, const parkan::Batch& batch);

gpu::Blend blendOf(parkan::Blend blend);
/// Fog fades each kind of blending to the colour that leaves the picture as it is.
Vec3 fogColourFor(parkan::Blend blend, Vec3 sceneFog);

}  // namespace hangar
