#include "scene/asset_refs.hpp"

#include "node/node_type.hpp"

namespace hangar {

bool holdsAssets(const Property& property) {
  return std::holds_alternative<AssetRef>(property.initial) ||
         std::holds_alternative<AssetRef>(property.item);
}

std::span<Value> itemsOf(Value& value) {
  auto* const list = std::get_if<ValueList>(&value);
  return list != nullptr ? std::span(list->items) : std::span(&value, 1);
}

std::vector<UsedAsset> assetRefsOf(const Node& node) {
  std::vector<UsedAsset> refs;
  for (const Property& property : node.type().properties) {
    if (!holdsAssets(property)) continue;
    for (Value value = node.get(property); Value& item : itemsOf(value)) {
      std::string& ref = std::get<AssetRef>(item).ref;
      if (!ref.empty()) refs.push_back({property.hints.refersTo, std::move(ref)});
    }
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
