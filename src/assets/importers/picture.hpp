#pragma once

#include <cstddef>
#include <string_view>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// The size in the header of a PNG, a JPEG or a WebP. It refuses any other format, and a picture
/// past the limit, before a decoder has spent time or memory on it. `name` is the file's, if any.
Result<Size> measurePicture(Bytes file, std::string_view name = {});

inline std::size_t bytesOfPicture(Size size) {
  return 4 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

}  // namespace hangar::assets
