#include "editor/assets/repainting.hpp"

#include <algorithm>

#include "assets/loading/loaders.hpp"
#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "parkan/surface/material.hpp"
#include "parkan/surface/repaint.hpp"

namespace hangar {
namespace {

using Reading = Later<Result<Buffer>>;

/// What the texture's alpha means: a detail map if any skin material uses the texture. Materials
/// are parsed from their bytes, since loading one would load its textures too.
Later<parkan::Alpha> alphaOf(assets::Library& library, std::string texture) {
  std::vector<std::pair<parkan::Attributes, Reading>> skins;
  if (equalIgnoringCase(assets::leafOf(assets::fileOf(texture)), assets::kTextures)) {
    for (const assets::Listed& listed : library.list(assets::Kind::Material)) {
      const Result<assets::Mod> entry = library.blankMod(listed.ref);
      if (!entry || assets::mountOf(listed.ref) != assets::mountOf(texture) ||
          !parkan::Material{.flags = entry->attributes.attr1}.isSkin()) {
        continue;
      }
      skins.emplace_back(entry->attributes, bytesRead(library, listed.ref));
    }
  }
  const auto names = [&](const parkan::Phase& phase) {
    return equalIgnoringCase(phase.texture, assets::leafOf(texture));
  };
  for (auto& [attributes, reading] : skins) {
    const Buffer bytes = (co_await reading).value_or(Buffer{});
    const Result<parkan::Material> skin = parkan::readMaterial(bytes, attributes);
    if (skin && std::ranges::any_of(skin->phases, names)) co_return parkan::Alpha::DetailMap;
  }
  co_return parkan::Alpha::Transparency;
}

}  // namespace

Later<Result<Buffer>> repainted(assets::Library& library, std::string ref, Image picture) {
  const Result<Buffer> old = co_await Reading::from([&](const auto& done) {
    return library.wasDropped(ref) ? library.droppedBytes(ref, done) : library.bytes(ref, done);
  });
  if (!old) co_return old;
  const parkan::Alpha alpha = co_await alphaOf(library, ref);

  assets::Shared<parkan::Palette> palette;
  const auto header = parkan::readTextureHeader(parkan::texturePart(*old));
  if (header && header->format == parkan::PixelFormat::OutsidePalette) {
    palette = library.outsidePalette(ref);
    co_await loadsDone(library);
  }
  co_return parkan::repaintTexture(*old, std::move(picture), alpha, assets::valueOf(palette));
}

}  // namespace hangar
