#include "editor/assets/modding.hpp"

#include <algorithm>
#include <ranges>

#include <nlohmann/json.hpp>

#include "assets/importers/format.hpp"
#include "assets/ref.hpp"
#include "assets/types/effect.hpp"
#include "core/limits.hpp"
#include "editor/assets/repainting.hpp"
#include "editor/project/own_files.hpp"
#include "exchange/modded_archive.hpp"
#include "exchange/png.hpp"
#include "parkan/fields.hpp"
#include "parkan/logic/script.hpp"
#include "parkan/model/model.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/signature.hpp"
#include "parkan/surface/repaint.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/world/mission.hpp"
#include "parkan/world/sky.hpp"
#include "parkan/world/terrain.hpp"

namespace hangar {
namespace {

using assets::Kind;
using assets::Mod;

constexpr std::size_t kRsliNameBytes = 12;
constexpr std::size_t kNresNameBytes = 35;
constexpr std::uint32_t kOrdinarySkin = 2;

template <class T>
Result<T> about(std::string_view ref, Result<T> result) {
  if (!result && result.error().ref.empty()) result.error().ref = ref;
  return result;
}

/// Checks that the mod's bytes parse as `kind`, so that a wrong file is refused rather than stored.
Result<> checkParses(Kind kind, const Mod& mod) {
  const Bytes bytes = *mod.bytes;
  HANGAR_TRY(parkan::checkEntrySize(bytes.size()));
  const auto outcome = [kind](const auto& read) -> Result<> {
    if (read) return {};
    return fail(read.error().fault, "that file is no {}: {}", tr(assets::nameOf(kind)),
                read.error().cause);
  };
  static const parkan::Palette kAnyPalette{};
  switch (kind) {
    case Kind::Texture:
      return outcome(parkan::readTexture(parkan::texturePart(bytes), &kAnyPalette));
    case Kind::Model:
      return outcome(parkan::readModel(bytes));
    case Kind::Material:
      return outcome(parkan::readMaterial(bytes, mod.attributes));
    case Kind::Wear:
      return outcome(parkan::readWear(bytes));
    case Kind::Sound:
      return outcome(parkan::readSound(bytes));
    case Kind::Effect:
      return outcome(parkan::readEffect(bytes));
    case Kind::Explosion:
      return outcome(parkan::readExplosion(bytes));
    case Kind::Unit:
      return outcome(parkan::readAssembly(bytes));
    case Kind::Prototype:
      return outcome(parkan::readPrototype(bytes));
    case Kind::Mission:
      return outcome(parkan::readMission(bytes));
    case Kind::Map:
      return outcome(parkan::readTerrain(bytes));
    case Kind::Sky:
      return outcome(parkan::readSky(bytes));
    case Kind::Script:
      return outcome(parkan::readScript(bytes));
    default:
      return {};
  }
}

Result<> commit(Editor& editor, std::string_view verb, Kind kind, Mod mod, Buffer bytes) {
  mod.bytes = std::make_shared<const Buffer>(std::move(bytes));
  HANGAR_TRY(checkParses(kind, mod));
  Transaction edit = HANGAR_TRY(beginMod(editor, verb, mod.ref));
  HANGAR_TRY(edit.setMod(mod.ref, mod));
  edit.commit();
  return {};
}

/// The entry type that the name's extension implies, or 0 if unknown.
std::uint32_t typeByName(std::string_view name) {
  using namespace parkan;
  static const std::map<std::string, std::uint32_t, std::less<>> kTypes{
      {".msh", kModelType},      {".wea", kWearType},       {".cpt", kControlPointsType},
      {".ctl", kControllerType}, {".ndp", kNodeDamageType}, {".exp", kExplosionType},
      {".wav", kSoundType}};
  const auto found = kTypes.find(assets::extensionOf(name));
  return found != kTypes.end() ? found->second : 0;
}

auto entriesOf(const assets::Library& library, std::string_view archive) {
  return library.list() | std::views::transform(&assets::Listed::ref) |
         std::views::filter([prefix = text("{}:", archive)](const std::string& ref) {
           return ref.starts_with(prefix);
         });
}

/// Guesses whether the archive is RsLi: untyped entries with short upper-case names. Such names are
/// valid in an NRes archive too.
bool looksLikeRsli(const assets::Library& library, std::string_view archive) {
  bool any = false;
  for (const std::string& ref : entriesOf(library, archive)) {
    if (!library.wasDropped(ref)) continue;
    const std::string_view name = assets::leafOf(ref);
    const bool capitals = std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    if (!capitals || !parkan::encodeName(name, kRsliNameBytes) || library.blankMod(ref)->type != 0)
      return false;
    any = true;
  }
  return any;
}

bool holdsOnlyTextures(const assets::Library& library, std::string_view archive) {
  auto entries = entriesOf(library, archive);
  return !entries.empty() && std::ranges::all_of(entries, [&](const std::string& ref) {
    return library.find(ref)->kind == Kind::Texture;
  });
}

/// An empty entry with the attributes of the removed entry of that name, or else of the first
/// similar entry in the archive.
Mod blankEntry(const assets::Library& library, const std::string& ref, std::uint32_t type) {
  const auto like = [&](const Mod& other) { return Mod{ref, {}, other.type, other.attributes}; };
  const auto removed = library.mods().find(assets::keyOf(ref));
  if (removed != library.mods().end()) return like(removed->second);
  for (const std::string& sibling : entriesOf(library, assets::fileOf(ref))) {
    if (type == 0 && assets::extensionOf(sibling) != assets::extensionOf(ref)) continue;
    Mod other = *library.blankMod(sibling);
    if (type != 0 && other.type != type) continue;
    // A material's blend mode is in `attr1`, not in its bytes, so do not inherit the sibling's.
    if (library.find(sibling)->kind == Kind::Material) other.attributes.attr1 = kOrdinarySkin;
    return like(other);
  }
  return {.ref = ref, .type = type};
}

}  // namespace

Result<Transaction> beginMod(Editor& editor, std::string_view verb, std::string_view ref) {
  if (editor.engine().game().state() != GameState::Editing)
    return fail(Fault::BadRequest, "stop playing before you change an archive");
  return editor.history().begin(text("{} {}", verb, assets::leafOf(ref)));
}

void replaceAsset(Editor& editor, const std::string& ref, Buffer bytes, const Done& done) {
  const Done tell = [ref, done](const Result<>& outcome) { done(about(ref, outcome)); };
  const assets::Library& library = editor.engine().library();
  if (assets::mountOf(ref) == assets::kProjectMount)
    return tell(replaceFile(editor, ref, std::move(bytes)));
  const Result<Mod> mod = library.blankMod(ref);
  if (!mod) return tell(std::unexpected(mod.error()));
  const Kind kind = library.find(ref)->kind;
  if (kind == Kind::Archive)
    return tell(fail(Fault::BadRequest, "to replace an archive, drop the new one"));
  if (kind != Kind::Texture || parkan::signatureOf(bytes) != parkan::Signature::None) {
    return tell(commit(editor, tr("Replace"), kind, *mod, std::move(bytes)));
  }
  Result<Image> picture = readPng(bytes);
  if (!picture) return tell(std::unexpected(picture.error()));
  repainted(editor.engine().library(), mod->ref, *std::move(picture))
      .then([=, &editor](const Result<Buffer>& texture) {
        tell(texture.and_then([&](const Buffer& payload) {
          return commit(editor, tr("Replace"), kind, *mod, payload);
        }));
      });
}

Result<std::string> addEntry(Editor& editor, std::string_view archive, std::string_view fileName,
                             Buffer bytes) {
  const assets::Library& library = editor.engine().library();
  const assets::Listed file = HANGAR_TRY(library.find(archive));
  if (file.kind != Kind::Archive)
    return about(archive, Result<std::string>(fail(Fault::BadRequest, "it is no archive")));

  std::string name(fileName);
  if (isPng(bytes)) {
    bytes = HANGAR_TRY(about(fileName, readPng(bytes).and_then(parkan::paintNewTexture)));
    // Export PNG saves the texture ROCK.0 as "ROCK.0.png", so undo that naming.
    if (assets::extensionOf(name) == ".png") name.resize(name.size() - 4);
    if (!name.contains('.')) name += ".0";
  }
  const bool isRsli = looksLikeRsli(library, file.ref);
  for (char& letter : name) {
    if (isRsli && letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
  }
  const bool isTexture = parkan::signatureOf(bytes) == parkan::Signature::Texture;
  const Mod mod = blankEntry(library, text("{}:{}", file.ref, name),
                             isTexture ? parkan::kTextureType : typeByName(name));

  const Result<> added = [&]() -> Result<> {
    if (name.empty() || name.starts_with('#') || name.find_first_of(":/\\") != std::string::npos) {
      return fail(Fault::BadRequest, "an entry cannot have that name");
    }
    HANGAR_TRY(parkan::encodeName(name, isRsli ? kRsliNameBytes : kNresNameBytes));
    if (library.find(mod.ref))
      return fail(Fault::BadRequest, "the archive has it already, so replace it instead");
    const bool isForeign = !isTexture && assets::formatOf(name, bytes) != nullptr;
    if (isForeign && holdsOnlyTextures(library, file.ref))
      return fail(Fault::Unsupported, "this archive holds textures: save the picture as a PNG");
    return commit(editor, tr("Add"), assets::kindOfEntry(mod.type, name), mod, std::move(bytes));
  }();
  HANGAR_TRY(about(mod.ref, added));
  return mod.ref;
}

Result<> removeEntry(Editor& editor, std::string_view ref) {
  const assets::Library& library = editor.engine().library();
  const Mod mod = HANGAR_TRY(library.blankMod(ref));
  if (assets::fileOf(ref) == ref)
    return about(ref,
                 Result<>(fail(Fault::BadRequest, "only an entry of an archive can be removed")));
  Transaction edit = HANGAR_TRY(beginMod(editor, tr("Remove"), mod.ref));
  HANGAR_TRY(edit.setMod(mod.ref, library.wasDropped(ref) ? std::optional(mod) : std::nullopt));
  edit.commit();
  return {};
}

Result<> revertMods(Editor& editor, std::string_view ref) {
  const std::string key = assets::keyOf(ref);
  Transaction edit = HANGAR_TRY(beginMod(editor, tr("Revert"), ref));
  for (const auto& [own, mod] : assets::Mods(editor.engine().library().mods())) {
    if (own == key || assets::fileOf(own) == key) HANGAR_TRY(edit.setMod(mod.ref, std::nullopt));
  }
  edit.commit();
  return {};
}

Result<> setMaterial(Editor& editor, FieldEdit& drag, std::string_view ref,
                     const parkan::Material& material) {
  Mod mod = HANGAR_TRY(editor.engine().library().blankMod(ref));
  mod.attributes.attr1 = material.flags;
  mod.bytes =
      std::make_shared<const Buffer>(HANGAR_TRY(about(ref, parkan::writeMaterial(material))));
  return drag.change(editor.history(), tr("Edit {}", assets::leafOf(ref)),
                     [&](Transaction& edit) { return edit.setMod(mod.ref, mod); });
}

std::vector<Mod> modsOf(const assets::Library& library, std::string_view file) {
  const std::string key = assets::keyOf(file);
  std::vector<Mod> found;
  for (const auto& [own, mod] : library.mods()) {
    if (assets::fileOf(own) == key) found.push_back(mod);
  }
  return found;
}

void moddedFile(assets::Library& library, std::string_view file,
                const assets::BytesCallback& done) {
  library.bytes(file, [&library, file = std::string(file), done](const Result<Buffer>& dropped) {
    done(about(file, dropped.and_then([&](const Buffer& bytes) {
      std::vector<Mod> mods = modsOf(library, file);
      std::erase_if(mods, [&](const Mod& mod) {
        return assets::fileOf(mod.ref) == mod.ref ||
               (mod.archiveSize != 0 && mod.archiveSize != bytes.size());
      });
      return applyMods(bytes, mods);
    })));
  });
}

void pickFileFor(Editor& editor, const assets::Listed& asset) {
  editor.engine().host().tell("pickForMod",
                              {{"ref", asset.ref}, {"adds", asset.kind == Kind::Archive}});
}

}  // namespace hangar
