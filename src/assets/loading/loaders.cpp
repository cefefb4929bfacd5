#include "assets/loading/loaders.hpp"

#include <algorithm>
#include <utility>

#include "assets/importers/import.hpp"
#include "parkan/model/wear.hpp"

namespace hangar::assets {
namespace {

constexpr std::string_view kLightmaps = "lightmap.lib";
constexpr std::string_view kPalettes = "Palettes.lib";
constexpr std::string_view kDefaultMaterial = "DEFAULT";

/// The ref of an entry that `user` names.
std::string refFor(Load& load, const Entry& user, std::string_view archive, std::string_view name) {
  return text("{}:{}", load.archiveFor(user, archive), name);
}

Result<parkan::Palette> outsidePalette(Load& load, const Entry& texture) {
  Result<Source> source = load.find(beside(texture.listed.ref, "PAL.PAL"), Kind::File);
  if (const auto name = parkan::paletteNameFor(texture.name); name && !source) {
    source = load.find(refFor(load, texture, kPalettes, *name), Kind::File);
  }
  if (!source) {
    return std::unexpected(
        texture.blame({Fault::Missing, tr("its palette PAL.PAL is not beside it")}));
  }
  const Bytes bytes = HANGAR_TRY(load.bytes(*source));
  return (*source)->blame(parkan::readPalette(bytes));
}

Result<Material> materialFrom(Load& load, const Source& source) {
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  parkan::Material data =
      HANGAR_TRY(source->blame(parkan::readMaterial(bytes, source->attributes)));
  std::vector<Shared<Texture>> textures;
  textures.reserve(data.phases.size());
  for (const parkan::Phase& phase : data.phases) {
    textures.push_back(
        phase.texture.empty()
            ? nullptr
            : load.part<loadTexture>(refFor(load, *source, kTextures, phase.texture), *source));
  }
  return Material{neutralOf(data), std::move(textures), source->listed.ref,
                  std::make_shared<const parkan::Material>(std::move(data))};
}

Shared<Material> materialRow(Load& load, const Entry& user, std::string_view name) {
  return load.part<loadMaterialOrStandIn>(refFor(load, user, kMaterials, name), user);
}

std::size_t rowsUsedBy(const model::Mesh& mesh) {
  std::size_t rows = 0;
  for (const model::Batch& batch : mesh.batches) {
    rows = std::max(rows, std::size_t{batch.material} + 1);
  }
  return rows;
}

std::string besideWith(const Entry& model, std::string_view extension) {
  return beside(model.listed.ref, model.name.substr(0, model.name.rfind('.')).append(extension));
}

Shared<Rig> rigBeside(Load& load, const Entry& model) {
  RigRefs refs;
  bool any = false;
  for (const char* extension : {".cpt", ".ctl", ".ndp"}) {
    const std::string ref = besideWith(model, extension);
    if (load.find(ref, Kind::File)) any = refs.take(ref);
  }
  return any ? load.part<loadRig>(refs.joined(), model) : nullptr;
}

}  // namespace

Result<Wear> wearAt(Load& load, std::string_view ref) {
  const Source source = HANGAR_TRY(load.find(ref, Kind::Wear));
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  const parkan::Wear names = HANGAR_TRY(source->blame(parkan::readWear(bytes)));
  Wear wear;
  for (const std::string& name : names.materials) {
    wear.materials.push_back(materialRow(load, *source, name));
    wear.materialRefs.push_back(refFor(load, *source, kMaterials, name));
  }
  for (const std::string& name : names.lightmaps) {
    wear.lightmaps.push_back(
        load.part<loadTexture>(refFor(load, *source, kLightmaps, name), *source));
  }
  return wear;
}

Result<Model> modelAt(Load& load, std::string_view ref, std::string_view wearRef) {
  const Source source = HANGAR_TRY(load.find(ref, Kind::Model));
  const Result<Wear> found = wearAt(load, wearRef.empty() ? besideWith(*source, ".wea") : wearRef);
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  model::Mesh mesh = HANGAR_TRY(source->blame(parkan::readModel(bytes)));

  Wear wear = found.value_or(Wear{});
  const std::size_t rows = rowsUsedBy(mesh);
  if (!found) {
    load.report(found.error());
  } else if (rows > wear.materials.size()) {
    load.report(source->blame(
        {Fault::Missing, tr("it uses row {} of a wear that has {}, so {} stands in", rows - 1,
                            counted(wear.materials.size(), "row"), kDefaultMaterial)}));
  }
  if (rows > wear.materials.size()) {
    wear.materials.resize(rows, materialRow(load, *source, kDefaultMaterial));
  }
  return Model(std::move(mesh), std::move(wear));
}

Result<Model> loadModel(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Model));
  if (HANGAR_TRY(isImported(load, source))) return importModel(load, source);
  Model model = HANGAR_TRY(modelAt(load, load.ref()));
  model.rig = rigBeside(load, *source);
  return model;
}

Result<Wear> loadWear(Load& load) { return wearAt(load, load.ref()); }

Result<Material> loadMaterial(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Material));
  return materialFrom(load, source);
}

Result<Material> loadMaterialOrStandIn(Load& load) {
  const Result<Source> named = load.find(load.ref(), Kind::Material);
  if (named) return materialFrom(load, *named);
  for (const std::string_view name : {kDefaultMaterial, std::string_view("#0")}) {
    if (const Result<Source> standIn = load.find(beside(load.ref(), name), Kind::Material)) {
      Error problem = named.error();
      problem.cause += tr(", so {} stands in", (*standIn)->name);
      load.report(std::move(problem));
      return materialFrom(load, *standIn);
    }
  }
  return std::unexpected(named.error());
}

Result<Texture> loadTexture(Load& load) { return textureAt(load, load.ref()); }

Result<parkan::Palette> loadOutsidePalette(Load& load) {
  return outsidePalette(load, *HANGAR_TRY(load.find(load.ref(), Kind::Texture)));
}

Result<Texture> textureAt(Load& load, std::string_view ref) {
  const Source source = HANGAR_TRY(load.find(ref, Kind::Texture));
  if (HANGAR_TRY(isImported(load, source))) return importTexture(load, source);
  const Bytes bytes = parkan::texturePart(HANGAR_TRY(load.bytes(source)));
  const parkan::TextureHeader header = HANGAR_TRY(source->blame(parkan::readTextureHeader(bytes)));
  std::optional<parkan::Palette> palette;
  if (header.format == parkan::PixelFormat::OutsidePalette) {
    palette = HANGAR_TRY(outsidePalette(load, *source));
  }
  parkan::Texture read =
      HANGAR_TRY(source->blame(parkan::readTexture(bytes, palette ? &*palette : nullptr)));
  return Texture{{std::move(read.levels), std::move(read.cells)}, read.header};
}

}  // namespace hangar::assets
