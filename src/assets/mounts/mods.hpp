#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "core/bytes.hpp"
#include "parkan/archive/nres.hpp"

namespace hangar::assets {

/// A change to one entry or loose file. It lies over the dropped file, which is never written to.
struct Mod {
  std::string ref;                        ///< As it is listed.
  std::shared_ptr<const Buffer> bytes{};  ///< Null removes the entry or file.
  std::uint32_t type = 0;                 ///< These two are an NRes entry's.
  parkan::Attributes attributes{};
  /// For a ref that goes by position: the size of its archive. In an archive of another size the
  /// position would mean another entry, so the mod does not apply.
  std::uint64_t archiveSize = 0;
  /// The hash of the bytes that the mod replaces, or "none". Empty until known.
  std::string original{};
};

/// By the key of their refs.
using Mods = std::map<std::string, Mod>;

}  // namespace hangar::assets
