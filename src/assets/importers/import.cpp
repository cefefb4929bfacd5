#include "assets/importers/import.hpp"

#include <set>

#include "assets/importers/format.hpp"
#include "assets/importers/gltf/gltf.hpp"
#include "assets/importers/import_settings.hpp"
#include "assets/importers/obj/obj.hpp"
#include "assets/importers/picture.hpp"
#include "assets/loading/decoded.hpp"
#include "core/limits.hpp"
#include "parkan/signature.hpp"

namespace hangar::assets {
namespace {

ImportSettings settingsOf(Load& load, const Entry& model) {
  const Result<Source> source = load.findAny(settingsRefOf(model.listed.ref));
  if (!source) return {};
  const Result<ImportSettings> settings = load.bytes(*source).and_then(
      [&](Bytes bytes) { return (*source)->blame(readImportSettings(bytes)); });
  if (!settings) load.report(settings.error());
  return settings.value_or(ImportSettings{});
}

Result<Imported> readModel(ModelImport& import, Bytes file) {
  const Format* format = formatOf(import.source->name, file);
  if (file.empty()) return fail(Fault::CutOff, "the file is empty");
  if (file.size() > limits::kModelTextBytes && !charactersOf(file).starts_with("glTF")) {
    return fail(Fault::OverLimit, "it is larger than the limit of {} MiB for text; export a GLB",
                limits::kModelTextBytes / limits::kMebibyte);
  }
  if (format->name == "glTF") return readGltf(import, file);
  if (format->name == "OBJ") return readObj(import, file);
  return fail(Fault::Unsupported, "its format is {}, and a model must be glTF, GLB or OBJ",
              format->name);
}

/// The bytes taken by the model's geometry and by those of its textures that have loaded.
std::size_t unpackedSizeOf(const Model& made) {
  const model::Mesh& mesh = made.data;
  std::size_t bytes = std::span(mesh.vertices).size_bytes() + std::span(mesh.details).size_bytes() +
                      std::span(mesh.indices).size_bytes() + std::span(mesh.deltas).size_bytes();
  std::set<const Texture*> counted{nullptr};
  for (const Shared<Material>& material : made.materials) {
    if (!material->value) continue;
    for (const Shared<Texture>& texture : material->value->textures) {
      if (counted.insert(valueOf(texture)).second) bytes += texture->value->levels[0].rgba.size();
    }
  }
  return bytes;
}

}  // namespace

Result<bool> isImported(Load& load, const Source& source) {
  if (source->type != 0 || kindByExtension(source->name) == Kind::Model) return false;
  const Bytes bytes = HANGAR_TRY(load.bytes(source));
  return parkan::signatureOf(bytes) == parkan::Signature::None &&
         formatOf(source->name, bytes) != nullptr;
}

Result<Model> importModel(Load& load, const Source& source) {
  const ImportSettings settings = settingsOf(load, *source);
  const Bytes file = HANGAR_TRY(load.bytes(source));
  HANGAR_TRY(load.ready());

  ModelImport import(load, source);
  Result<Imported> imported = readModel(import, file);
  // An error that already has a ref is about a file that the model refers to, so pass it on as is.
  if (!imported && !imported.error().ref.empty()) return std::unexpected(imported.error());
  auto [blueprint, materials] = HANGAR_TRY(source->blame(std::move(imported)));
  blueprint.root = settings.matrix();
  blueprint.materialCount = static_cast<std::uint32_t>(materials.size());
  Model made(HANGAR_TRY(source->blame(model::build(std::move(blueprint)))),
             Wear{.materials = std::move(materials)});
  // Keep the model cached for a while: after a drop or a preview it is often placed in the scene.
  load.linger(file.size() + unpackedSizeOf(made));
  return made;
}

Result<Texture> importTexture(Load& load, const Source& source) {
  const Bytes file = HANGAR_TRY(load.bytes(source));
  const Size size = HANGAR_TRY(source->blame(measurePicture(file, source->name)));
  Decoded* decoded = HANGAR_TRY(source->blame(load.decoded(Codec::Picture, file)));
  // Keep the texture cached for a while: a pack's models share textures, and are viewed in turn.
  load.linger(bytesOfPicture(size));
  return pictureOf(std::get<Image>(std::move(decoded->value)));
}

Result<parkan::Sound> importSound(Load& load, const Source& source) {
  const Bytes file = HANGAR_TRY(load.bytes(source));
  const Format* format = formatOf(source->name, file);
  if (format == nullptr || format->name == "WAV" || format->kind != Kind::Sound) {
    // Try the game's reader first. The host resamples, so it gets only the unsupported codings.
    Result<parkan::Sound> sound = parkan::readSound(file);
    if (sound || sound.error().fault != Fault::Unsupported || source->type != 0) {
      return source->blame(std::move(sound));
    }
  } else if (file.size() > limits::kPackedSoundBytes) {
    return std::unexpected(source->blame(
        {Fault::OverLimit, tr("it is larger than the limit of {} MiB for an {}",
                              limits::kPackedSoundBytes / limits::kMebibyte, format->name)}));
  }
  Decoded* decoded = HANGAR_TRY(source->blame(load.decoded(Codec::Sound, file)));
  return std::get<parkan::Sound>(std::move(decoded->value));
}

}  // namespace hangar::assets
