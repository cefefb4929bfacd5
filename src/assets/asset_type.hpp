#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "assets/kind.hpp"

namespace hangar::assets {

class Cache;
struct Slot;

/// All that differs from one kind of asset to the next.
struct AssetType {
  Kind kind = Kind::File;
  std::string_view name{};    ///< As the page API spells it.
  std::string_view plural{};  ///< For a heading.
  std::string_view icon{};    ///< A name from `assets/icons.txt`.

  // How the game's data is recognised. The files of other programs are in `importers/format.hpp`.
  std::vector<std::uint32_t> entryTypes{};
  std::vector<std::string_view> extensions{};

  /// The slot that its loader fills for a ref. Null if it has no loader.
  std::shared_ptr<Slot> (*load)(Cache&, std::string_view ref) = nullptr;

  std::string_view node{};              ///< The type of node that shows it in a scene, if one does.
  std::string_view property = "asset";  ///< That node's property for the ref.
};

/// In the order of `Kind`.
std::span<const AssetType> assetTypes();
const AssetType& typeOf(Kind kind);

}  // namespace hangar::assets
