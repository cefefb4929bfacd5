#pragma once

#include <span>

#include "parkan/texture.hpp"

// Fitting new pixels into the game's textures.
namespace hangar::parkan {

/// `top` and those after it, at most `count` in all.
std::vector<Image> mipLevels(Image top, int count);
/// Moves the colours of all levels together onto at most `count`. Alpha stays.
void reduceColours(std::span<Image> levels, std::size_t count);

/// The payload of a texture or font, with `picture` in place of its pixels. The format, flags, mip
/// count and cells stay; cells are scaled with the size. A picture that is wholly opaque gets the
/// old alpha. One of another size must have sides that are powers of two.
Result<Buffer> repaintTexture(Bytes payload, Image picture, const Palette* outside = nullptr);
/// A new texture that loses nothing of `picture`, with every mip level.
Result<Buffer> paintNewTexture(Image picture);

}  // namespace hangar::parkan
