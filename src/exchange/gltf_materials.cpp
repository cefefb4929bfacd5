#include "exchange/gltf_materials.hpp"

#include <algorithm>

#include <glm/gtc/color_space.hpp>

#include "assets/ref.hpp"
#include "exchange/png.hpp"

namespace hangar {
namespace {

using parkan::Blend;

/// glTF blends only by alpha, so what adds or multiplies gets its brightness for one.
Image forBlending(Image image, Blend blend) {
  if (blend == Blend::Opaque) image.makeOpaque();
  if (blend == Blend::Opaque || blend == Blend::SeeThrough) return image;
  for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4) {
    const int bright = std::max({pixel[0], pixel[1], pixel[2]});
    if (blend == Blend::Additive) {
      pixel[3] = static_cast<std::uint8_t>(bright * pixel[3] / 255);
    } else {
      std::fill_n(pixel, 3, 0);
      pixel[3] =
          static_cast<std::uint8_t>(std::max(255 - bright * (blend == Blend::Multiply ? 1 : 2), 0));
    }
  }
  return image;
}

Vec3 linear(Vec3 stored) {
  return glm::clamp(glm::convertSRGBToLinear(glm::clamp(stored, 0.0F, 1.0F)), 0.0F, 1.0F);
}

}  // namespace

GltfMaterials::Written GltfMaterials::of(Request request) {
  request.clan = request.material != nullptr ? request.material->data.trackFor(request.clan) : 0;
  const auto known = materials_.find(request);
  return known != materials_.end() ? known->second : materials_[request] = write(request);
}

GltfMaterials::Written GltfMaterials::write(const Request& request) {
  static const auto kPlain = assets::Material::plain({.diffuse = Vec3(0.8F)});
  const assets::Material& material = request.material != nullptr ? *request.material : kPlain;
  const auto [index, colours] = parkan::lookAt(material.data, request.clan, 0);
  const parkan::Phase& phase = material.data.phases[index];
  const bool solid =
      request.lightmap != nullptr || (material.data.isSkin() && colours.opacity >= 1 &&
                                      material.data.blend() == Blend::SeeThrough);
  const Blend blend = solid ? Blend::Opaque : material.data.blend();
  // Where the game lights it, its ambient colour stands in for the light of a sky.
  const bool glows = colours.diffuse == Vec3(0) || blend == Blend::Additive;
  const Vec3 tint(request.tint[0], request.tint[1], request.tint[2]);
  const Vec3 colour = linear((colours.ambient + colours.diffuse) * tint);
  const Vec3 base = glows ? Vec3(0) : colour;

  Written written;
  Json surface{{"baseColorFactor", {base.r, base.g, base.b, std::min(colours.opacity, 1.0F)}},
               {"metallicFactor", 0},
               {"roughnessFactor", phase.power > 0 ? 0.6 : 1.0}};
  Json described{{"name", material.ref.empty() ? "plain" : assets::leafOf(material.ref)},
                 {"doubleSided", true}};
  if (glows) described["emissiveFactor"] = {colour.r, colour.g, colour.b};
  if (blend != Blend::Opaque || request.fadesByVertex) described["alphaMode"] = "BLEND";
  const assets::Texture* texture =
      request.skin != nullptr ? request.skin : assets::valueOf(material.textures[index]);
  if (texture != nullptr) {
    written.cell = parkan::cellTransform(*texture, phase.cell);
    surface["baseColorTexture"] = {{"index", textureOf(*texture, blend, phase.texture)}};
    if (glows) described["emissiveTexture"] = surface["baseColorTexture"];
  }
  if (request.lightmap != nullptr) {
    described["occlusionTexture"] = {
        {"index", textureOf(*request.lightmap, Blend::Opaque, "lightmap")}, {"texCoord", 1}};
  }
  described["pbrMetallicRoughness"] = std::move(surface);
  written.index = file_.add("materials", std::move(described));
  return written;
}

std::size_t GltfMaterials::textureOf(const assets::Texture& texture, Blend blend,
                                     std::string_view name) {
  const auto [known, isNew] = textures_.try_emplace({&texture, blend});
  if (isNew)
    known->second = file_.texture(writePng(forBlending(texture.levels.front(), blend)), name);
  return known->second;
}

}  // namespace hangar
