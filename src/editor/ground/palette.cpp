#include "editor/ground/palette.hpp"

#include <algorithm>
#include <map>

#include "assets/library.hpp"
#include "assets/loading/loaders.hpp"
#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "editor/assets/missing_files.hpp"
#include "parkan/model/wear.hpp"
#include "scene/ground/ground_materials.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {
namespace {

/// The game recognises these materials by name, and would treat ground painted with them as a
/// liquid or its bed.
bool isForLiquids(std::string_view ref) {
  constexpr std::array<std::string_view, 4> kNames{"water", "water_bot", "env_nlava",
                                                   "env_lava_bot"};
  return std::ranges::contains(kNames, asciiLower(assets::leafOf(ref)));
}

Later<parkan::Wear> wearNamed(assets::Library& library, std::string ref) {
  if (!library.find(ref)) co_return parkan::Wear{};
  const Result<Buffer> bytes = co_await bytesRead(library, ref);
  co_return parkan::readWear(bytes.value_or(Buffer{})).value_or(parkan::Wear{});
}

}  // namespace

Later<std::vector<Swatch>> knownSwatches(assets::Library& library) {
  co_await loadsDone(library);
  std::vector<Swatch> swatches;
  std::map<std::string, int> counts;
  for (const assets::Listed& map : std::vector(library.list(assets::Kind::Map))) {
    const std::string stem = map.ref.substr(0, map.ref.rfind('.'));
    const std::string archive = archiveServing(library, map.ref, assets::kMaterials);
    const parkan::Wear colours = co_await wearNamed(library, stem + "1.wea");
    const parkan::Wear details = co_await wearNamed(library, stem + "2.wea");
    // Row 0 is for the footings of buildings.
    for (std::size_t row = 1; row < std::min(colours.materials.size(), details.materials.size());
         ++row) {
      const Result<assets::Listed> colour =
          library.find(text("{}:{}", archive, colours.materials[row]));
      if (!colour || isForLiquids(colour->ref) || counts[colour->ref]++ > 0) continue;
      const bool same = equalIgnoringCase(colours.materials[row], details.materials[row]);
      swatches.push_back({colour->ref, same ? "" : text("{}:{}", archive, details.materials[row])});
    }
  }
  std::ranges::stable_sort(swatches, {}, [&](const Swatch& swatch) {
    return std::pair(swatch.ref.starts_with(assets::kDemoMount), -counts[swatch.ref]);
  });
  co_return swatches;
}

Swatch swatchOf(std::string_view ref, std::span<const Swatch> known) {
  const auto found = std::ranges::find(
      known, assets::keyOf(ref), [](const Swatch& swatch) { return assets::keyOf(swatch.ref); });
  return found != known.end() ? *found : Swatch{std::string(ref)};
}

std::vector<Swatch> swatchesOf(const Terrain& terrain) {
  std::vector<Swatch> swatches;
  const auto materials = terrain.materials();
  for (const GroundMaterial& row : std::span(materials->rows).subspan(1)) {
    if (!row.ref.empty() && !isForLiquids(row.ref)) swatches.push_back({row.ref, row.detailRef});
  }
  return swatches;
}

Result<std::uint8_t> rowFor(Transaction& edit, const Terrain& terrain, const Swatch& swatch) {
  if (isForLiquids(swatch.ref)) {
    return fail(Fault::BadRequest, "{} is for water or lava, which has a level and is not painted",
                swatch.ref);
  }
  const auto materials = terrain.materials();
  for (std::size_t row = 1; row < materials->rows.size(); ++row) {
    if (assets::keyOf(materials->rows[row].ref) == assets::keyOf(swatch.ref))
      return static_cast<std::uint8_t>(row);
  }
  const assets::Listed listed = HANGAR_TRY(edit.scene().library().find(swatch.ref));
  if (listed.kind !=
      (GroundMaterial::isPicture(listed.ref) ? assets::Kind::Texture : assets::Kind::Material)) {
    return fail(Fault::BadRequest, "{} is neither a picture nor an entry of Material.lib",
                listed.ref);
  }
  const std::size_t index = terrain.added().size();
  if (index >= limits::kMapMaterials) {
    return fail(Fault::OverLimit, "a map can gain at most {}",
                counted(limits::kMapMaterials, "material"));
  }
  HANGAR_TRY(edit.setItems(terrain.id(), "details", {{index, AssetRef{swatch.detail}}}));
  HANGAR_TRY(edit.setItems(terrain.id(), "materials", {{index, AssetRef{listed.ref}}}));
  return static_cast<std::uint8_t>(land::kFirstAddedRow + index);
}

}  // namespace hangar
