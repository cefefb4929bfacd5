#pragma once

#include <map>
#include <tuple>

#include "assets/types/material.hpp"
#include "exchange/gltf_file.hpp"

namespace hangar {

/// Writes each material once: the game's as the nearest that glTF has, and others as they are.
class GltfMaterials {
 public:
  struct Request {
    const assets::Material* material = nullptr;  ///< Null is plain.
    const assets::Texture* skin = nullptr;       ///< In place of the material's own.
    const assets::Texture* lightmap = nullptr;
    int clan = 0;
    std::array<float, 3> tint{1, 1, 1};
    std::array<float, 2> tiling{1, 1};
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
  std::size_t writeSurface(const assets::Material& material);
  Json mapOf(const assets::Texture& texture, const model::Mapping& mapping);
  std::size_t imageOf(const assets::Texture& texture, model::Blend blend, std::string_view name);
  std::size_t textureOf(std::size_t image, const Sampler& sampler = {});

  GltfFile& file_;
  std::map<Request, Written> materials_;
  std::map<std::pair<const assets::Texture*, model::Blend>, std::size_t> images_;
  std::map<std::pair<std::size_t, Sampler>, std::size_t> textures_;  ///< By image.
};

}  // namespace hangar
