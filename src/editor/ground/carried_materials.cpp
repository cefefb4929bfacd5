#include "editor/ground/carried_materials.hpp"

#include <bit>

#include "assets/loading/loaders.hpp"
#include "assets/ref.hpp"
#include "parkan/signature.hpp"
#include "parkan/surface/repaint.hpp"

namespace hangar {
namespace {

/// With the checksum and a texture's ".0" appended, a name reaches the game's limit of 15 bytes.
constexpr std::size_t kNameLetters = 6;
constexpr int kMostTextureSide = 256;

/// Our material names, paired with the game's own materials, which the game looks up by name.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kGameNames{
    {{"foundation", "B_S0"},
     {"default", "DEFAULT"},
     {"water", "WATER"},
     {"water_m", "WATER_M"},
     {"water_bot", "WATER_BOT"},
     {"env_nlava", "ENV_NLAVA"},
     {"env_nlava_m", "ENV_NLAVA_M"},
     {"env_lava_bot", "ENV_LAVA_BOT"}}};

/// Exports an image as a material. Track 0 is the colour and track 1 the detail, so that the
/// material works in both of the map's wears.
Result<std::string> carryPicture(const GroundMaterial& row, GameFiles& game) {
  const auto& picture = *row.detail->value->textures.front();
  if (!picture.value) return std::unexpected(picture.error);
  const std::string_view name =
      assets::leafOf(row.ref).substr(0, assets::leafOf(row.ref).rfind('.'));
  const std::string grey =
      HANGAR_TRY(carryTexture("GREY", {Size(1), {128, 128, 128, 255}}, {}, game));
  const std::string fine = HANGAR_TRY(carryTexture(
      name, picture.value->levels.front(), std::array{Vec4(row.repeats, row.repeats, 0, 0)}, game));
  return carryNewMaterial(name,
                          {.phases = {{.texture = grey}, {.cell = 0, .texture = fine}},
                           .tracks = {{.keys = {{0}}}, {.keys = {{1}}}}},
                          game);
}

Result<std::string> carryStored(std::string_view ref, const assets::Shared<assets::Material>& asset,
                                GameFiles& game) {
  const std::string_view name = assets::leafOf(ref);
  if (assets::mountOf(ref) == assets::mountOf(game.install) || !asset) return std::string(name);
  for (const auto& [ours, theirs] : kGameNames) {
    if (equalIgnoringCase(name, ours)) return std::string(theirs);
  }
  if (!asset->value) return std::unexpected(asset->error);
  parkan::Material material = *asset->value->stored;
  for (std::size_t phase = 0; const auto& texture : asset->value->textures) {
    std::string& entry = material.phases[phase++].texture;
    if (!texture) continue;
    if (!texture->value) return std::unexpected(texture->error);
    std::vector<Vec4> cells;
    while (cells.size() < texture->value->cells.size()) {
      cells.push_back(texture->value->cellTransform(static_cast<int>(cells.size())));
    }
    entry = HANGAR_TRY(carryTexture(entry.substr(0, entry.rfind('.')),
                                    texture->value->levels.front(), cells, game));
  }
  return carryNewMaterial(name, material, game);
}

}  // namespace

Result<std::string> carryTexture(std::string_view name, Image picture, std::span<const Vec4> cells,
                                 GameFiles& game, bool keepsAlpha) {
  const auto fitting = [](int side) {
    return std::clamp(static_cast<int>(std::bit_floor(static_cast<unsigned>(side))), 8,
                      kMostTextureSide);
  };
  const Size size(fitting(picture.size.x), fitting(picture.size.y));
  // Resize to a multiple of the target and then halve, since halving averages the pixels.
  picture = picture.resized(
      size *
      (1 << std::min<int>(std::bit_width(static_cast<unsigned>(picture.size.x / size.x)), 3)));
  while (picture.size != size) picture = picture.halved();
  if (!keepsAlpha) picture.makeOpaque();
  parkan::Texture texture{.header = {.format = keepsAlpha ? parkan::PixelFormat::Argb8888
                                                          : parkan::PixelFormat::Rgb565},
                          .levels = parkan::mipLevels(std::move(picture), 4)};
  for (const Vec4 cell : cells) {
    texture.cells.push_back({Vec2(cell.z, cell.w) * Vec2(size), Vec2(cell) * Vec2(size)});
  }
  Buffer bytes = HANGAR_TRY(parkan::writeTexture(texture));
  std::string entry = nameByContent(name, kNameLetters, bytes) + ".0";
  game.addEntry(std::string(assets::kTextures), entry, parkan::kTextureType, std::move(bytes));
  return entry;
}

Result<std::string> carryNewMaterial(std::string_view name, const parkan::Material& material,
                                     GameFiles& game) {
  Buffer bytes = HANGAR_TRY(parkan::writeMaterial(material));
  std::string entry = nameByContent(name, kNameLetters, bytes);
  game.addEntry(std::string(assets::kMaterials), entry, parkan::kMaterialType, std::move(bytes),
                material.attributes());
  return entry;
}

Result<land::RowNames> carryMaterial(const GroundMaterials& materials, std::uint8_t row,
                                     GameFiles& game) {
  const GroundMaterial& material = materials.rows[row];
  if (material.ref.empty())
    return fail(Fault::Missing, "some of the ground has no material: paint it");
  if (GroundMaterial::isPicture(material.ref)) {
    const std::string name = HANGAR_TRY(carryPicture(material, game));
    return land::RowNames{name, name};
  }
  std::string colour = HANGAR_TRY(carryStored(material.ref, material.colour, game));
  return land::RowNames{std::move(colour),
                        HANGAR_TRY(carryStored(material.detailRef, material.detail, game))};
}

}  // namespace hangar
