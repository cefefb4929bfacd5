#include "editor/scenery/conversion.hpp"

#include <algorithm>
#include <cmath>

#include "assets/loading/loaders.hpp"
#include "assets/ref.hpp"
#include "editor/ground/carried_materials.hpp"
#include "editor/scenery/pieces.hpp"
#include "parkan/model/model_writer.hpp"
#include "parkan/model/wear.hpp"

namespace hangar {
namespace {

using model::Map;
using model::Vertex;

// The format's limits, and the largest sizes found in the game's own models.
constexpr std::size_t kMostTriangles = 65'000;
constexpr std::size_t kBatchTriangles = 21'845;
constexpr std::size_t kMostMaterials = 256;
constexpr std::size_t kRetailVertices = 9686;
constexpr int kTextureSide = 256;
/// Below 32, a stored texture coordinate is the same whether read as signed or unsigned.
constexpr float kMostRepeats = 31;
/// Levels per colour channel in the palette texture that replaces vertex colours.
constexpr int kShades = 16;
constexpr int kPaletteSide = 64;

Vec3 encoded(Vec3 linear) { return glm::pow(glm::clamp(linear, 0.0F, 1.0F), Vec3(1 / 2.2F)); }

Image palette() {
  Image image{Size(kPaletteSide)};
  for (int index = 0; index < kShades * kShades * kShades; ++index) {
    for (const int shade :
         {index % kShades, index / kShades % kShades, index / kShades / kShades, kShades - 1}) {
      image.rgba.push_back(static_cast<std::uint8_t>(shade * 255 / (kShades - 1)));
    }
  }
  return image;
}

Vec2 placeInPalette(Vec3 linear) {
  const glm::ivec3 shades = glm::round(encoded(linear) * static_cast<float>(kShades - 1));
  const int index = shades.r + kShades * (shades.g + kShades * shades.b);
  return (Vec2(Size(index % kPaletteSide, index / kPaletteSide)) + 0.5F) /
         static_cast<float>(kPaletteSide);
}

Vec2 mapped(const Vertex& vertex, const model::Mapping& mapping) {
  const Vec2 uv = (mapping.uvSet == 0 ? vertex.uv : vertex.secondUv) * mapping.scale;
  const float cosine = std::cos(mapping.rotation);
  const float sine = std::sin(mapping.rotation);
  return Vec2(cosine * uv.x + sine * uv.y, cosine * uv.y - sine * uv.x) + mapping.offset;
}

/// One material, reduced to what the game can show.
struct Skin {
  std::string name{};
  assets::Shared<assets::Material> material{};
  model::Mapping mapping{};
  bool usesPalette = false;
};

class Converter {
 public:
  Converter(const assets::Model& model, std::string_view name, GameFiles& game)
      : model_(model), name_(name), game_(game) {}

  Result<Conversion> convert(const Mat3& shape) {
    std::vector<Piece> pieces = piecesOf(model_.data, shape);
    fit(pieces);
    parkan::NodeSource node{.name = "scenery"};
    parkan::Wear wear;
    assets::Wear rows;
    for (const Piece& piece : pieces) {
      if (piece.indices.empty()) continue;
      const Skin skin = HANGAR_TRY(skinOf(piece));
      auto row = static_cast<std::size_t>(std::ranges::find(wear.materials, skin.name) -
                                          wear.materials.begin());
      if (row == kMostMaterials) {
        lose(tr("It has more than {} materials, so some parts take another's.", kMostMaterials));
        row = 0;
      } else if (row == wear.materials.size()) {
        wear.materials.push_back(skin.name);
        rows.materials.push_back(skin.material);
      }
      addSurfaces(node, piece, skin, static_cast<std::uint8_t>(row));
    }
    if (node.surfaces.empty())
      return fail(Fault::Unsupported, "it has no triangles for the game to draw");
    made_.mesh = HANGAR_TRY(parkan::writeModel("scenery", {node}, {.oneDetail = true}));
    made_.wear = HANGAR_TRY(parkan::writeWear(wear));
    made_.result =
        assets::ready(assets::Model(HANGAR_TRY(parkan::readModel(made_.mesh)), std::move(rows)));
    noteLosses();
    return std::move(made_);
  }

 private:
  void lose(std::string what) { made_.losses.insert(std::move(what)); }
  const assets::Material* materialOf(const Piece& piece) const {
    return assets::valueOf(model_.materials[piece.material]);
  }

  void fit(std::vector<Piece>& pieces) {
    std::size_t total = 0;
    for (const Piece& piece : pieces) total += piece.indices.size() / 3;
    if (total <= kMostTriangles) return;
    const double share = static_cast<double>(kMostTriangles) / static_cast<double>(total);
    for (Piece& piece : pieces)
      simplify(piece,
               static_cast<std::size_t>(static_cast<double>(piece.indices.size()) * share / 3));
    lose(tr("It is simplified from {}, which the format cannot hold.", counted(total, "triangle")));
  }

  void noteLosses() {
    const model::Mesh& mesh = model_.data;
    if (!mesh.clips.empty() || mesh.frameCount > 1)
      lose(tr("It does not move: scenery stands at rest."));
    if (std::ranges::any_of(mesh.batches, [](const model::Batch& batch) {
          return batch.topology != model::Topology::Triangles;
        })) {
      lose(tr("Its lines and points are left out."));
    }
    if (const std::size_t vertices = made_.result->value->data.vertices.size();
        vertices > kRetailVertices) {
      lose(tr(
          "It has {}, and the game's own models at most {}. What the game can draw is not known.",
          counted(vertices, "vertex", "vertices"), counted(kRetailVertices, "vertex", "vertices")));
    }
  }

  Result<Skin> skinOf(const Piece& piece) {
    const assets::Material* material = materialOf(piece);
    if (material == nullptr)
      return flatSkin({}, {Size(1), {200, 200, 200, 255}}, Vec4(1), model::Blend::Opaque);
    if (!material->stored) return importedSkin(piece, *material);
    if (assets::mountOf(material->ref) == assets::mountOf(game_.install)) {
      return Skin{std::string(assets::leafOf(material->ref)), model_.materials[piece.material]};
    }
    const model::Phase& phase = material->data.phases.front();
    const assets::Texture* texture = assets::valueOf(material->textures.front());
    Skin skin =
        HANGAR_TRY(flatSkin(phase.colours, texture != nullptr ? texture->levels.front() : white(),
                            Vec4(1), material->data.blend));
    const Vec4 cell = texture != nullptr ? texture->cellTransform(phase.cell) : Vec4(1, 1, 0, 0);
    skin.mapping = {.offset = {cell.z, cell.w}, .scale = Vec2(cell)};
    return skin;
  }

  static Image white() { return {Size(1), {255, 255, 255, 255}}; }

  Result<Skin> importedSkin(const Piece& piece, const assets::Material& material) {
    const model::Surface& surface = material.data.surface;
    const auto mapOf = [&](Map map) {
      return std::to_underlying(map) < material.textures.size()
                 ? material.textures[std::to_underlying(map)]
                 : nullptr;
    };
    const assets::Texture* texture = assets::valueOf(mapOf(Map::BaseColour));
    const bool hasColours =
        std::ranges::any_of(piece.colours, [](Vec3 colour) { return colour != Vec3(1); });
    if (mapOf(Map::BaseColour) && texture == nullptr)
      lose(tr("A picture of it is missing, and is left out."));
    if (hasColours && texture != nullptr)
      lose(tr("The colours at its vertices are left out where it has a picture."));
    if (mapOf(Map::Normal) || mapOf(Map::MetallicRoughness) || mapOf(Map::Occlusion) ||
        mapOf(Map::Emissive)) {
      lose(tr("Only its base colour is kept, and no map of bumps, shine, shade or glow."));
    }
    Image picture = texture != nullptr ? texture->levels.front() : hasColours ? palette() : white();
    if (surface.alphaCutoff) {
      for (std::size_t at = 3; at < picture.rgba.size(); at += 4) {
        picture.rgba[at] = static_cast<float>(picture.rgba[at]) * surface.baseColour.a >=
                                   *surface.alphaCutoff * 255
                               ? 255
                               : 0;
      }
    }
    const bool unlit = material.data.shading == model::Shading::Unlit;
    Skin skin = HANGAR_TRY(
        flatSkin({.ambient = unlit                  ? Vec3(1)
                             : mapOf(Map::Emissive) ? Vec3(0)
                                                    : encoded(surface.emissive),
                  .diffuse = Vec3(unlit ? 0 : 1)},
                 std::move(picture),
                 {encoded(surface.baseColour), surface.alphaCutoff ? 1 : surface.baseColour.a},
                 surface.alphaCutoff ? model::Blend::SeeThrough : material.data.blend));
    skin.mapping =
        texture != nullptr ? surface.mapping(Map::BaseColour) : model::Mapping{.scale = Vec2(0)};
    skin.usesPalette = texture == nullptr && hasColours;
    return skin;
  }

  /// A material with one phase and one texture, with `tint` baked into the texture.
  Result<Skin> flatSkin(const model::Colours& colours, Image picture, Vec4 tint,
                        model::Blend blend) {
    if (std::max(picture.size.x, picture.size.y) > kTextureSide)
      lose(tr("Its pictures are shrunk to {} pixels a side.", kTextureSide));
    for (std::size_t at = 0; tint != Vec4(1) && at < picture.rgba.size(); ++at) {
      picture.rgba[at] = static_cast<std::uint8_t>(
          std::lround(static_cast<float>(picture.rgba[at]) *
                      std::clamp(tint[static_cast<int>(at % 4)], 0.0F, 1.0F)));
    }
    if (blend == model::Blend::SeeThrough && picture.isOpaque() && colours.opacity >= 1)
      blend = model::Blend::Opaque;
    const std::string texture = HANGAR_TRY(
        carryTexture(name_, std::move(picture), {}, game_, blend != model::Blend::Opaque));
    const Buffer& written = *game_.entries[std::string(assets::kTextures)].back().bytes;
    assets::Texture shown =
        assets::textureOf(HANGAR_TRY(parkan::readTexture(written)).levels.front());
    const parkan::Material material{.flags = parkan::Material::flagsFor(blend),
                                    .phases = {{.colours = colours, .texture = texture}},
                                    .tracks = {{.keys = {{0}}}}};
    return Skin{
        HANGAR_TRY(carryNewMaterial(name_, material, game_)),
        assets::ready(assets::Material::plain(colours, assets::ready(std::move(shown)), blend))};
  }

  /// Shifts a triangle's texture coordinates by whole repeats, so that they start near 0.
  void fitRepeats(std::array<Vertex, 3>& corners) {
    const Vec2 least = glm::floor(glm::min(corners[0].uv, glm::min(corners[1].uv, corners[2].uv)));
    const Vec2 most = glm::max(corners[0].uv, glm::max(corners[1].uv, corners[2].uv));
    const Vec2 shift = glm::mix(
        least, Vec2(0),
        glm::greaterThanEqual(least, Vec2(0)) && glm::lessThanEqual(most, Vec2(kMostRepeats)));
    const Vec2 squeeze = kMostRepeats / glm::max(most - shift, kMostRepeats);
    if (squeeze != Vec2(1))
      lose(tr("A picture repeats at most {} times across one face.", kMostRepeats));
    for (Vertex& corner : corners) corner.uv = (corner.uv - shift) * squeeze;
  }

  void addSurfaces(parkan::NodeSource& node, const Piece& piece, const Skin& skin,
                   std::uint8_t row) {
    for (std::size_t at = 0; at < piece.indices.size(); at += 3) {
      std::array<Vertex, 3> corners;
      Vec3 colour(0);
      for (std::size_t which = 0; which < 3; ++which) {
        corners[which] = piece.vertices[piece.indices[at + which]];
        colour += piece.colours[piece.indices[at + which]] / 3.0F;
      }
      const Vec3 face = unitOr(glm::cross(corners[1].position - corners[0].position,
                                          corners[2].position - corners[0].position),
                               Vec3(0));
      if (face == Vec3(0)) continue;
      for (Vertex& corner : corners)
        corner = {corner.position, unitOr(corner.normal, face),
                  skin.usesPalette ? placeInPalette(colour) : mapped(corner, skin.mapping)};
      fitRepeats(corners);
      if (node.surfaces.empty() || node.surfaces.back().material != row ||
          node.surfaces.back().corners.size() == 3 * kBatchTriangles) {
        node.surfaces.push_back({.material = row});
      }
      std::ranges::copy(corners, std::back_inserter(node.surfaces.back().corners));
    }
  }

  const assets::Model& model_;
  std::string_view name_;
  GameFiles& game_;
  Conversion made_;
};

}  // namespace

Result<Conversion> convertToScenery(const assets::Model& model, std::string_view name,
                                    const Mat3& shape, GameFiles& game) {
  return Converter(model, name, game).convert(shape);
}

}  // namespace hangar
