#include "exchange/gltf_materials.hpp"

#include <algorithm>

#include <glm/gtc/color_space.hpp>

#include "assets/ref.hpp"
#include "exchange/png.hpp"

namespace hangar {
namespace {

using model::Blend;

/// glTF has only alpha blending, so additive and multiplying textures get an alpha from their
/// brightness.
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

Json describe(const Sampler& sampler) {
  // OpenGL's constants, indexed by the values of `Sampler`'s enums.
  constexpr std::array kWraps{10497, 33071, 33648};
  constexpr std::array kFilters{std::array{9987, 9985, 9729}, std::array{9986, 9984, 9728}};
  return {{"wrapS", kWraps[std::to_underlying(sampler.u)]},
          {"wrapT", kWraps[std::to_underlying(sampler.v)]},
          {"magFilter", kFilters[std::to_underlying(sampler.magnify)].back()},
          {"minFilter",
           kFilters[std::to_underlying(sampler.minify)][std::to_underlying(sampler.levels)]}};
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
  if (material.data.shading != model::Shading::Game) return {writeSurface(material)};
  const auto [index, colours] = model::lookAt(material.data, request.clan, 0);
  const model::Phase& phase = material.data.phases[index];
  const bool solid =
      request.lightmap != nullptr || (material.data.ignoresAlpha && colours.opacity >= 1 &&
                                      material.data.blend == Blend::SeeThrough);
  const Blend blend = solid ? Blend::Opaque : material.data.blend;
  // In a lit material the game's ambient colour stands in for sky light, so it joins the base
  // colour. Only unlit and additive materials become emissive.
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
    written.cell =
        texture->cellTransform(phase.cell) * Vec4(request.tiling[0], request.tiling[1], 1, 1);
    const std::string name = material.stored ? material.stored->phases[index].texture : "";
    surface["baseColorTexture"] = {{"index", textureOf(imageOf(*texture, blend, name))}};
    if (glows) described["emissiveTexture"] = surface["baseColorTexture"];
  }
  if (request.lightmap != nullptr) {
    described["occlusionTexture"] = {
        {"index", textureOf(imageOf(*request.lightmap, Blend::Opaque, "lightmap"))},
        {"texCoord", 1}};
  }
  described["pbrMetallicRoughness"] = std::move(surface);
  written.index = file_.add("materials", std::move(described));
  return written;
}

std::size_t GltfMaterials::writeSurface(const assets::Material& material) {
  const model::Surface& surface = material.data.surface;
  const auto share = [](auto value) { return glm::clamp(value, 0.0F, 1.0F); };
  const float strength =
      std::max({surface.emissive.r, surface.emissive.g, surface.emissive.b, 1.F});
  Json described{{"name", assets::leafOf(material.ref)},
                 {"doubleSided", surface.doubleSided},
                 {"emissiveFactor", toList(share(surface.emissive / strength))}};
  Json factors{{"baseColorFactor", toList(share(surface.baseColour))},
               {"metallicFactor", share(surface.metallic)},
               {"roughnessFactor", share(surface.roughness)}};
  if (material.data.blend != Blend::Opaque) {
    described["alphaMode"] = "BLEND";
  } else if (surface.alphaCutoff) {
    described["alphaMode"] = "MASK";
    described["alphaCutoff"] = std::max(*surface.alphaCutoff, 0.0F);
  }
  if (material.data.shading == model::Shading::Unlit) {
    described["extensions"][file_.extension("KHR_materials_unlit")] = Json::object();
  } else if (strength > 1) {
    described["extensions"][file_.extension("KHR_materials_emissive_strength")] = {
        {"emissiveStrength", strength}};
  }

  constexpr std::array kKeys{"baseColorTexture", "metallicRoughnessTexture", "normalTexture",
                             "occlusionTexture", "emissiveTexture"};
  for (std::size_t index = 0; index < std::min(material.textures.size(), kKeys.size()); ++index) {
    const assets::Texture* texture = assets::valueOf(material.textures[index]);
    if (texture == nullptr) continue;
    const auto map = static_cast<model::Map>(index);
    Json use = mapOf(*texture, surface.mapping(map));
    if (map == model::Map::Normal) use["scale"] = surface.normalScale;
    if (map == model::Map::Occlusion) use["strength"] = share(surface.occlusionStrength);
    (map < model::Map::Normal ? factors : described)[kKeys[index]] = std::move(use);
  }
  described["pbrMetallicRoughness"] = std::move(factors);
  return file_.add("materials", std::move(described));
}

Json GltfMaterials::mapOf(const assets::Texture& texture, const model::Mapping& mapping) {
  Json use{{"index", textureOf(imageOf(texture, Blend::SeeThrough, ""), mapping.sampler)},
           {"texCoord", mapping.uvSet}};
  if (mapping.offset != Vec2(0) || mapping.rotation != 0 || mapping.scale != Vec2(1)) {
    use["extensions"][file_.extension("KHR_texture_transform")] = {
        {"offset", {mapping.offset.x, mapping.offset.y}},
        {"rotation", mapping.rotation},
        {"scale", {mapping.scale.x, mapping.scale.y}}};
  }
  return use;
}

std::size_t GltfMaterials::imageOf(const assets::Texture& texture, Blend blend,
                                   std::string_view name) {
  const auto [known, isNew] = images_.try_emplace({&texture, blend});
  if (isNew)
    known->second = file_.image(writePng(forBlending(texture.levels.front(), blend)), name);
  return known->second;
}

std::size_t GltfMaterials::textureOf(std::size_t image, const Sampler& sampler) {
  const auto [known, isNew] = textures_.try_emplace({image, sampler});
  if (!isNew) return known->second;
  Json described{{"source", image}};
  if (sampler != Sampler{}) described["sampler"] = file_.add("samplers", describe(sampler));
  return known->second = file_.add("textures", std::move(described));
}

}  // namespace hangar
