#include "editor/ground/game_files.hpp"

#include <algorithm>

#include "editor/assets/modding.hpp"
#include "exchange/modded_archive.hpp"
#include "project/content.hpp"

namespace hangar {

void GameFiles::addEntry(const std::string& archive, std::string_view name, std::uint32_t type,
                         Buffer bytes, parkan::Attributes attributes) {
  std::vector<assets::Mod>& all = entries[archive];
  const std::string ref = text("{}:{}", archive, name);
  std::erase_if(all, [&](const assets::Mod& each) { return each.ref == ref; });
  all.push_back({ref, std::make_shared<const Buffer>(std::move(bytes)), type, attributes});
}

Result<> GameFiles::take(GameFiles other) {
  files.merge(other.files);
  for (const auto& [path, bytes] : other.files) {
    if (bytes != files[path]) return fail(Fault::BadRequest, "another mission writes {} too", path);
  }
  for (const auto& [archive, added] : other.entries) {
    std::vector<assets::Mod>& all = entries[archive];
    // An entry's name is derived from its content, so equal refs are duplicates.
    for (const assets::Mod& entry : added) {
      if (!std::ranges::contains(all, entry.ref, &assets::Mod::ref)) all.push_back(entry);
    }
  }
  return {};
}

Later<Result<Buffer>> moddedFileRead(assets::Library& library, std::string_view file) {
  return Later<Result<Buffer>>::from([&](const auto& done) { moddedFile(library, file, done); });
}

Later<Result<std::map<std::string, Buffer>>> packGameFiles(assets::Library& library,
                                                           GameFiles game) {
  for (const auto& [path, entries] : game.entries) {
    const Result<assets::Listed> archive = library.find(game.install + path);
    if (!archive) {
      co_return fail(Fault::Missing,
                     "the export adds to the game's {}: drop the game's folder first", path);
    }
    const Result<Buffer> old = co_await moddedFileRead(library, archive->ref);
    Result<Buffer> packed =
        old.and_then([&](const Buffer& bytes) { return applyMods(bytes, entries); });
    if (!packed)
      co_return std::unexpected(Error{packed.error().fault, packed.error().cause, archive->ref});
    game.files[archive->ref.substr(game.install.size())] = *std::move(packed);
  }
  co_return std::move(game.files);
}

std::string nameByContent(std::string_view readable, std::size_t letters, Bytes content) {
  constexpr std::size_t kDigits = 6;
  std::string name;
  for (const char letter : readable) {
    const bool plain =
        (letter >= '0' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
    if (plain && name.size() < letters) name += letter;
  }
  return text("{}_{}", name.empty() ? "H" : name, project::hashOf(content).substr(0, kDigits));
}

}  // namespace hangar
