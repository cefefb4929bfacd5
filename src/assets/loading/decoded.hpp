#pragma once

#include <cstdint>
#include <map>
#include <variant>
#include <vector>

#include "assets/mounts/file_reader.hpp"
#include "core/image.hpp"
#include "parkan/sound/sound.hpp"

namespace hangar::assets {

struct DracoMesh {
  std::vector<std::uint32_t> indices;
  /// By their unique ids. An integer keeps its value: none is normalised.
  std::map<std::uint32_t, std::vector<float>> attributes;
};

/// What the host makes of a `Codec`'s bytes.
struct Decoded {
  std::variant<Image, parkan::Sound, DracoMesh> value;
};

}  // namespace hangar::assets
