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
  std::shared_ptr<const Buffer> bytes{};  ///< Null removes it.
  std::uint32_t type = 0;                 ///< These two are an NRes entry's.
  parkan::Attributes attributes{};
  /// For a ref that goes by position: the size of the archive that the position is in. In any other
  /// it would mean another entry, and the change does not apply.
  std::uint64_t archiveSize = 0;
  /// The hash of what it was made over, or "none". Empty until that is known.
  std::string original{};
};

/// By the key of their refs.
using Mods = std::map<std::string, Mod>;

}  // namespace hangar::assets
