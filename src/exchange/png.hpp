#pragma once

#include "core/bytes.hpp"
#include "core/image.hpp"
#include "core/result.hpp"
#include "land/height_map.hpp"

namespace hangar {

bool isPng(Bytes file);
/// Any depth, palette or interlacing. Values are as stored: no gamma or profile is applied.
Result<Image> readPng(Bytes file);
/// Lossless, even for the colour of a fully transparent pixel.
Buffer writePng(const Image& image);

/// Whether it has 16 bits a channel, of which an `Image` would keep 8.
bool isDeepPng(Bytes file);
/// The first channel of a 16-bit PNG.
Result<land::HeightMap> readDeepPng(Bytes file);
/// In 16-bit grey.
Buffer writePng(const land::HeightMap& map);

}  // namespace hangar
