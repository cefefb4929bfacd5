#include "scene/ground/ground_materials.hpp"

#include "assets/library.hpp"
#include "assets/loading/loaders.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"

namespace hangar {
namespace {

GroundMaterial pictureMaterial(const std::string& ref, int repeats, assets::Library& library) {
  // The shader doubles a detail texture, so a 50% grey base shows the picture unchanged.
  static const auto kGrey = assets::ready(assets::Material::plain({.diffuse = Vec3(0.5F)}));
  return {ref, ref, kGrey, assets::ready(assets::Material::plain({}, library.texture(ref))),
          repeats};
}

GroundMaterial storedMaterial(const std::string& ref, std::string detail,
                              assets::Library& library) {
  if (detail.empty()) detail = ref;
  return {ref, detail, library.material(ref), library.material(detail)};
}

std::string archiveOf(const GroundMaterials::Sources& sources) {
  if (sources.map != nullptr && !sources.map->colours.materialRefs.empty()) {
    return std::string(assets::fileOf(sources.map->colours.materialRefs.front()));
  }
  for (const AssetRef& added : sources.added) {
    if (!GroundMaterial::isPicture(added.ref)) return std::string(assets::fileOf(added.ref));
  }
  return text("{}{}", assets::kDemoMount, assets::kMaterials);
}

}  // namespace

bool GroundMaterial::isPicture(std::string_view ref) {
  return !equalIgnoringCase(assets::leafOf(assets::fileOf(ref)), assets::kMaterials);
}

GroundMaterials::GroundMaterials(const Sources& sources, assets::Library& library)
    : archive(archiveOf(sources)) {
  // Pair each colour with the detail material that the game uses, if the archive has it.
  const auto named = [&](std::string_view colour, std::string_view detail) {
    const std::string fine = text("{}:{}", archive, detail);
    return storedMaterial(text("{}:{}", archive, colour), library.find(fine) ? fine : "", library);
  };
  for (std::size_t index = 0; index < std::min(sources.added.size(), limits::kMapMaterials);
       ++index) {
    const std::string& ref = sources.added[index].ref;
    if (ref.empty()) continue;
    const bool paired = index < sources.addedDetails.size();
    rows[land::kFirstAddedRow + index] =
        GroundMaterial::isPicture(ref)
            ? pictureMaterial(ref, sources.pictureRepeats, library)
            : storedMaterial(ref, paired ? sources.addedDetails[index].ref : "", library);
  }
  if (const std::optional<land::Flood>& flood = sources.flood) {
    bedRow = flood->bed.row;
    if (flood->surface.row == land::kSurfaceRow) {
      rows[land::kSurfaceRow] =
          flood->isLava ? named("ENV_NLAVA", "ENV_NLAVA_M") : named("WATER", "WATER_M");
    }
    const std::string_view bed = flood->isLava ? "ENV_LAVA_BOT" : "WATER_BOT";
    if (bedRow == land::kBedRow) rows[bedRow] = named(bed, bed);
  }
  if (sources.map == nullptr) {
    rows[land::kFootingRow] =
        named(archive.starts_with(assets::kDemoMount) ? "FOUNDATION" : "B_S0", "DEFAULT");
    return;
  }
  const auto& [faces, colours, details] = *sources.map;
  for (std::size_t row = 0; row < std::min(colours.materials.size(), rows.size()); ++row) {
    if (!rows[row].ref.empty()) continue;
    const bool detailed = row < details.materials.size();
    rows[row] = {colours.materialRefs[row],
                 detailed ? details.materialRefs[row] : colours.materialRefs[row],
                 colours.materials[row], detailed ? details.materials[row] : nullptr};
  }
}

}  // namespace hangar
