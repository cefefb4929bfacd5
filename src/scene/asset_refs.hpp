#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "node/node.hpp"

namespace hangar {

struct UsedAsset {
  std::string_view kind;  ///< As in `PropertyHints::refersTo`.
  std::string ref;

  /// Whether it is something with a shape and materials, such as a model.
  bool isShaped() const { return kind != "texture" && kind != "sound"; }
};

/// Whether its value is an `AssetRef` or a list of them.
bool holdsAssets(const Property& property);
/// The items of a list, or else the value itself.
std::span<Value> itemsOf(Value& value);

/// The refs in a node's own properties, found through its table. None is empty.
std::vector<UsedAsset> assetRefsOf(const Node& node);

/// The first of the node's asset refs that has a shape, or nothing.
std::string shapedRefOf(const Node& node);

}  // namespace hangar
