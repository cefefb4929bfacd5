#pragma once

#include <span>

#include "parkan/surface/texture.hpp"

// Fitting new pixels into the game's textures.
namespace hangar::parkan {

/// `top` and its smaller mip levels, at most `count` in all.
std::vector<Image> mipLevels(Image top, int count);
/// Moves the colours of all levels together onto at most `count`. Alpha stays.
void reduceColours(std::span<Image> levels, std::size_t count);

/// What the alpha of a texture is for. Its materials decide that.
enum class Alpha : std::uint8_t { Transparency, DetailMap };

/// The payload of a texture or font, with `picture` in place of its pixels. The format, flags, mip
/// count and cells stay; cells are scaled with the size, and a chain that ends in one pixel still
/// does. A picture that is wholly opaque gets the old detail map. One of another size must have
/// sides that are powers of two.
Result<Buffer> repaintTexture(Bytes payload, Image picture, Alpha alpha,
                              const Palette* outside = nullptr);
/// A new texture that loses nothing of `picture`, with every mip level.
Result<Buffer> paintNewTexture(Image picture);

}  // namespace hangar::parkan
