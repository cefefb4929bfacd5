#include "scene/asset_refs.hpp"

#include "node/node_type.hpp"

namespace hangar {

std::vector<UsedAsset> assetRefsOf(const Node& node) {
  std::vector<UsedAsset> refs;
  for (const Property& property : node.type().properties) {
    if (!std::holds_alternative<AssetRef>(property.initial)) continue;
    std::string ref = std::get<AssetRef>(node.get(property)).ref;
    if (!ref.empty()) refs.push_back({property.hints.refersTo, std::move(ref)});
  }
  return refs;
}

std::string shapedRefOf(const Node& node) {
  for (UsedAsset& each : assetRefsOf(node)) {
    if (each.isShaped()) return std::move(each.ref);
  }
  return {};
}

}  // namespace hangar
