#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "node/node.hpp"

namespace hangar {

struct AssetRef {
  std::string_view kind;  ///< As in `PropertyHints::assetKind`.
  std::string ref;

  /// Whether it is something with a shape and materials, such as a model.
  bool isShaped() const { return kind != "texture" && kind != "sound"; }
};

/// The refs in a node's own properties, found through its table. None is empty.
std::vector<AssetRef> assetRefsOf(const Node& node);

/// The first of them that has a shape, or nothing.
std::string shapedRefOf(const Node& node);

}  // namespace hangar
