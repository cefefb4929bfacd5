#include "assets/importers/gltf/materials.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/importers/picture.hpp"
#include "assets/loading/decoded.hpp"
#include "core/json.hpp"

namespace hangar::assets::gltf {
namespace {

// WebGL's sampler constants, which glTF uses.
constexpr int kNearest = 0x2600;
constexpr int kLinear = 0x2601;
constexpr int kNearestMipmapNearest = 0x2700;
constexpr int kLinearMipmapNearest = 0x2701;
constexpr int kNearestMipmapLinear = 0x2702;
constexpr int kClampToEdge = 0x812F;
constexpr int kMirroredRepeat = 0x8370;

/// The opacity given to a transparent material, such as glass.
constexpr float kClearOpacity = 0.25F;

bool hasOnlyGloss(const cgltf_material& material) {
  return material.has_pbr_specular_glossiness != 0 && material.has_pbr_metallic_roughness == 0;
}

/// In the order of `model::Map`.
std::array<const cgltf_texture_view*, model::kMapCount> viewsOf(const cgltf_material& material) {
  return {hasOnlyGloss(material) ? &material.pbr_specular_glossiness.diffuse_texture
                                 : &material.pbr_metallic_roughness.base_color_texture,
          &material.pbr_metallic_roughness.metallic_roughness_texture, &material.normal_texture,
          &material.occlusion_texture, &material.emissive_texture};
}

const cgltf_image* imageOf(const cgltf_texture& texture) {
  return texture.image != nullptr ? texture.image : texture.webp_image;
}

bool isInside(const cgltf_image& image) {
  return image.uri == nullptr || std::string_view(image.uri).starts_with("data:");
}

int uvSetOf(const cgltf_texture_view& view) {
  return view.transform.has_texcoord != 0 ? view.transform.texcoord : view.texcoord;
}

float finite(float number) { return std::isfinite(number) ? number : 0; }
float fraction(float number) { return std::clamp(finite(number), 0.0F, 1.0F); }

Sampler samplerOf(const cgltf_sampler& sampler) {
  const auto wrap = [](int mode) {
    if (mode == kClampToEdge) return Sampler::Wrap::Clamp;
    return mode == kMirroredRepeat ? Sampler::Wrap::Mirror : Sampler::Wrap::Repeat;
  };
  const auto filter = [](int mode) {
    const bool nearest =
        mode == kNearest || mode == kNearestMipmapNearest || mode == kNearestMipmapLinear;
    return nearest ? Sampler::Filter::Nearest : Sampler::Filter::Linear;
  };
  const auto levels = [](int mode) {
    if (mode == kNearest || mode == kLinear) return Sampler::Levels::None;
    const bool nearest = mode == kNearestMipmapNearest || mode == kLinearMipmapNearest;
    return nearest ? Sampler::Levels::Nearest : Sampler::Levels::Linear;
  };
  return {wrap(sampler.wrap_s), wrap(sampler.wrap_t), filter(sampler.mag_filter),
          filter(sampler.min_filter), levels(sampler.min_filter)};
}

model::Mapping mappingOf(const cgltf_texture_view& view) {
  const cgltf_texture_transform& transform = view.transform;
  const cgltf_sampler* sampler = view.texture->sampler;
  return {.uvSet = uvSetOf(view) > 0 ? 1 : 0,
          .offset = {finite(transform.offset[0]), finite(transform.offset[1])},
          .rotation = finite(transform.rotation),
          .scale = {finite(transform.scale[0]), finite(transform.scale[1])},
          .sampler = sampler != nullptr ? samplerOf(*sampler) : Sampler{}};
}

/// The material's constant factors, without its texture mappings.
model::Material factorsOf(const cgltf_material& material) {
  model::Material made{.shading = material.unlit != 0 ? model::Shading::Unlit
                                                      : model::Shading::MetallicRoughness};
  model::Surface& surface = made.surface;
  const bool gloss = hasOnlyGloss(material);
  const cgltf_pbr_metallic_roughness& metal = material.pbr_metallic_roughness;
  const float* colour =
      gloss ? material.pbr_specular_glossiness.diffuse_factor : metal.base_color_factor;
  for (int i = 0; i < 4; ++i) surface.baseColour[i] = fraction(colour[i]);
  surface.metallic = gloss ? 0 : fraction(metal.metallic_factor);
  surface.roughness = fraction(gloss ? 1 - material.pbr_specular_glossiness.glossiness_factor
                                     : metal.roughness_factor);
  // The glossiness texture is not read, and with one the factor is only an upper bound on gloss.
  if (gloss && material.pbr_specular_glossiness.specular_glossiness_texture.texture != nullptr) {
    surface.roughness = (1 + surface.roughness) / 2;
  }

  const float strength =
      material.has_emissive_strength != 0 ? material.emissive_strength.emissive_strength : 1;
  for (int i = 0; i < 3; ++i) {
    surface.emissive[i] = std::max(finite(material.emissive_factor[i] * strength), 0.0F);
  }
  if (material.normal_texture.texture != nullptr) {
    surface.normalScale = finite(material.normal_texture.scale);
  }
  if (material.occlusion_texture.texture != nullptr) {
    surface.occlusionStrength = fraction(material.occlusion_texture.scale);
  }

  surface.doubleSided = material.double_sided != 0;
  if (material.alpha_mode == cgltf_alpha_mode_mask)
    surface.alphaCutoff = finite(material.alpha_cutoff);
  if (material.alpha_mode == cgltf_alpha_mode_blend) made.blend = model::Blend::SeeThrough;
  const float clear = fraction(material.transmission.transmission_factor) * (1 - surface.metallic);
  if (clear > 0 && !surface.alphaCutoff &&
      material.transmission.transmission_texture.texture == nullptr) {
    made.blend = model::Blend::SeeThrough;
    surface.baseColour.a *= std::lerp(1.0F, kClearOpacity, clear);
  }
  return made;
}

}  // namespace

int secondUvSetOf(const cgltf_material* material) {
  if (material == nullptr) return 1;
  for (const cgltf_texture_view* view : viewsOf(*material)) {
    if (uvSetOf(*view) > 0) return uvSetOf(*view);
  }
  return 1;
}

void Materials::decodePictures() {
  for (const cgltf_material& material :
       std::span(document_->materials, document_->materials_count)) {
    for (const cgltf_texture_view* view : viewsOf(material)) {
      const cgltf_image* image = view->texture != nullptr ? imageOf(*view->texture) : nullptr;
      if (image == nullptr || !isInside(*image) || inside_.contains(image)) continue;
      inside_.emplace(image, decode(*image));
    }
  }
}

Result<Decoded*> Materials::decode(const cgltf_image& image) {
  if (image.uri == nullptr && image.buffer_view == nullptr) {
    return fail(Fault::Damaged, "it has neither a URI nor a buffer view");
  }
  const Bytes file = HANGAR_TRY(image.uri != nullptr ? document_.bytesInDataUri(stringOf(image.uri))
                                                     : document_.bytesIn(*image.buffer_view));
  const Size size = HANGAR_TRY(measurePicture(file));
  HANGAR_TRY(document_.import.spend(file.size() + bytesOfPicture(size), 1));
  return document_.import.load.decoded(Codec::Picture, file,
                                       static_cast<std::size_t>(&image - document_->images));
}

std::vector<Shared<Material>> Materials::read() {
  const Entry& file = *document_.import.source;
  std::vector<Shared<Material>> materials;
  for (const cgltf_material& material :
       std::span(document_->materials, document_->materials_count)) {
    materials.push_back(read(material));
  }
  materials.push_back(ready(Material{.data = {.shading = model::Shading::MetallicRoughness},
                                     .textures = std::vector<Shared<Texture>>(model::kMapCount),
                                     .ref = "default"}));
  if (!ktx2_.empty()) {
    std::string names;
    for (const cgltf_image* image : ktx2_) names += (names.empty() ? "" : ", ") + nameOf(*image);
    document_.import.load.report(
        file.blame({Fault::Unsupported, tr("it is drawn without {}, which Hangar cannot decode: {}",
                                           counted(ktx2_.size(), "KTX2 picture"), names)}));
  }
  return materials;
}

Shared<Material> Materials::read(const cgltf_material& material) {
  Material made{.data = factorsOf(material), .ref = stringOf(material.name)};
  if (made.ref.empty()) made.ref = text("material {}", &material - document_->materials);
  for (const cgltf_texture_view* view : viewsOf(material)) {
    if (view->texture != nullptr)
      made.data.surface.mappings[made.textures.size()] = mappingOf(*view);
    made.textures.push_back(view->texture != nullptr ? pictureFor(*view->texture) : nullptr);
  }
  return ready(std::move(made));
}

Shared<Texture> Materials::pictureFor(const cgltf_texture& texture) {
  ModelImport& import = document_.import;
  const cgltf_image* image = imageOf(texture);
  if (image == nullptr) {
    if (texture.basisu_image != nullptr) {
      ktx2_.insert(texture.basisu_image);
    } else {
      import.load.report(import.source->blame(
          {Fault::Unsupported, tr("it is drawn without a picture that is not PNG, JPEG or WebP")}));
    }
    return nullptr;
  }
  Shared<Texture>& picture = pictures_[image];
  if (picture) return picture;
  if (!isInside(*image))
    return picture = import.picture(*import.source, pathOf(stringOf(image->uri)));

  const Result<Decoded*>& decoded = inside_.at(image);
  if (decoded) return picture = ready(pictureOf(std::get<Image>(std::move((*decoded)->value))));
  const Error problem = import.source->blame(
      {decoded.error().fault, text("{}: {}", nameOf(*image), decoded.error().cause)});
  import.load.report(problem);
  return picture = lostPicture(problem);
}

std::string Materials::nameOf(const cgltf_image& image) const {
  if (!isInside(image)) return pathOf(stringOf(image.uri));
  const std::string name = stringOf(image.name);
  return name.empty() ? tr("image {}", &image - document_->images)
                      : tr("image {}", excerptOf(name));
}

}  // namespace hangar::assets::gltf
