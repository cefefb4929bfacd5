#pragma once

#include "core/bytes.hpp"
#include "core/image.hpp"
#include "core/result.hpp"

namespace hangar {

bool isPng(Bytes file);
/// Any depth, palette or interlacing. Values are as stored: no gamma or profile is applied.
Result<Image> readPng(Bytes file);
/// Every pixel is exact, also the colour of a clear one.
Buffer writePng(const Image& image);

}  // namespace hangar
