#include "assets/kind.hpp"

#include <algorithm>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {

std::string_view nameOf(Kind kind) { return typeOf(kind).name; }

std::optional<Kind> kindNamed(std::string_view name) {
  for (const AssetType& type : assetTypes()) {
    if (type.name == name) return type.kind;
  }
  return std::nullopt;
}

Kind kindByExtension(std::string_view name) {
  const std::string extension = extensionOf(name);
  for (const AssetType& type : assetTypes()) {
    if (std::ranges::contains(type.extensions, extension)) return type.kind;
  }
  return Kind::File;
}

Kind kindOfEntry(std::uint32_t type, std::string_view name) {
  for (const AssetType& each : assetTypes()) {
    if (std::ranges::contains(each.entryTypes, type)) return each.kind;
  }
  return kindByExtension(name);
}

}  // namespace hangar::assets
