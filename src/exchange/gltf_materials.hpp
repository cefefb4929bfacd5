#pragma once

#include <map>
#include <tuple>

#include "assets/material.hpp"
#include "exchange/gltf_file.hpp"

namespace hangar {

/// The game's materials as the nearest that glTF has, each written once.
class GltfMaterials {
 public:
  struct Request {
    const assets::Material* material = nullptr;  ///< Null is plain.
    const assets::Texture* skin = nullptr;       ///< In place of the material's own.
    const assets::Texture* lightmap = nullptr;
    int clan = 0;
    std::array<float, 3> tint{1, 1, 1};
    bool fadesByVertex = false;

    auto operator<=>(const Request&) const = default;
  };
  struct Written {
    std::size_t index = 0;
    Vec4 cell{1, 1, 0, 0};  ///< To work into the texture coordinates.
  };

  explicit GltfMaterials(GltfFile& file) : file_(file) {}

  /// As it looks when its track begins.
  Written of(Request request);

 private:
  Written write(const Request& request);
  std::size_t textureOf(const assets::Texture& texture, parkan::Blend blend, std::string_view name);

  GltfFile& file_;
  std::map<Request, Written> materials_;
  std::map<std::pair<const assets::Texture*, parkan::Blend>, std::size_t> textures_;
};

}  // namespace hangar
