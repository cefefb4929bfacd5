#include "scene/asset_refs.hpp"

#include "node/node_type.hpp"

namespace hangar {

std::vector<AssetRef> assetRefsOf(const Node& node) {
  std::vector<AssetRef> refs;
  for (const Property& property : node.type().properties) {
    if (property.hints.meaning != Meaning::Asset) continue;
    std::string ref = std::get<std::string>(node.get(property));
    if (!ref.empty()) refs.push_back({property.hints.assetKind, std::move(ref)});
  }
  return refs;
}

std::string shapedRefOf(const Node& node) {
  for (AssetRef& each : assetRefsOf(node)) {
    if (each.isShaped()) return std::move(each.ref);
  }
  return {};
}

}  // namespace hangar
