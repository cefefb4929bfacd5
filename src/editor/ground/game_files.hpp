#pragma once

#include <map>
#include <string>
#include <vector>

#include "assets/library.hpp"
#include "core/later.hpp"

namespace hangar {

/// What is to be unpacked in a game's folder: whole files, and entries for its archives.
struct GameFiles {
  std::string install{};                  ///< The prefix of the refs of the game's files.
  std::map<std::string, Buffer> files{};  ///< By path within the game's folder.
  /// By the paths of their archives.
  std::map<std::string, std::vector<assets::Mod>> entries{};

  void addEntry(const std::string& archive, std::string_view name, std::uint32_t type, Buffer bytes,
                parkan::Attributes attributes = {});
  /// Merges `other` in. Fails if both have a file at the same path with different bytes.
  Result<> take(GameFiles other);
};

/// `moddedFile`, for a coroutine.
Later<Result<Buffer>> moddedFileRead(assets::Library& library, std::string_view file);

/// The files, plus each archive in `entries` with the user's mods and the new entries. Fails if
/// such an archive has not been dropped, since a new archive would replace the game's.
Later<Result<std::map<std::string, Buffer>>> packGameFiles(assets::Library& library,
                                                           GameFiles game);

/// A name for a file or an entry that no other content gets: up to `letters` of `readable`, and a
/// checksum.
std::string nameByContent(std::string_view readable, std::size_t letters, Bytes content);

}  // namespace hangar
