#include "exchange/modded_archive.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "parkan/archive/rsli.hpp"
#include "parkan/signature.hpp"

namespace hangar {
namespace {

/// `write` puts a mod's content into an item.
template <class Item>
std::vector<Item> withMods(std::vector<Item> items, std::span<const assets::Mod> mods,
                           const auto& write) {
  std::vector<bool> removed(items.size());
  for (const assets::Mod& mod : mods) {
    const std::string_view leaf = assets::leafOf(mod.ref);
    std::size_t index = 0;
    while (index < items.size() && leaf != text("#{}", index) &&
           assets::keyOf(items[index].name) != assets::keyOf(leaf)) {
      ++index;
    }
    if (index == items.size()) {
      items.push_back({.name = std::string(leaf)});
      removed.push_back(false);
    }
    removed[index] = !mod.bytes;
    if (mod.bytes) write(items[index], mod);
  }
  std::vector<Item> kept;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (!removed[index]) kept.push_back(std::move(items[index]));
  }
  return kept;
}

}  // namespace

Result<Buffer> applyMods(Bytes archive, std::span<const assets::Mod> mods) {
  if (mods.empty()) return Buffer(archive.begin(), archive.end());
  if (parkan::signatureOf(archive) == parkan::Signature::Rsli) {
    const auto write = [](parkan::RsliItem& item, const assets::Mod& mod) {
      item = {.name = item.name, .payload = *mod.bytes};
    };
    return parkan::rewriteRsli(archive,
                               withMods(HANGAR_TRY(parkan::rsliItems(archive)), mods, write));
  }
  const parkan::NresArchive original = HANGAR_TRY(parkan::readNres(archive));
  const auto write = [](parkan::NresItem& item, const assets::Mod& mod) {
    item.type = mod.type;
    item.attributes = mod.attributes;
    item.payload = *mod.bytes;
  };
  return parkan::rewriteNres(original, withMods(HANGAR_TRY(original.items()), mods, write));
}

}  // namespace hangar
