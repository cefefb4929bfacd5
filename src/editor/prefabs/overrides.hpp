#pragma once

#include <string>
#include <vector>

#include "editor/document/history.hpp"
#include "editor/prefabs/pairing.hpp"

namespace hangar {

/// One way in which an instance differs from its prefab.
struct Override {
  enum class Kind : std::uint8_t { Changed, Moved, Added, Removed };

  Kind kind{};
  std::string name{};  ///< The node's.
  NodeId node = 0;     ///< 0 if it was removed.
  int key = 0;         ///< 0 if it was added.
  const Property* property = nullptr;

  bool operator==(const Override&) const = default;
};

/// Of what was added or removed, only the topmost nodes.
std::vector<Override> overridesOf(const Prefab& instance, const Blueprints& prefab);

/// Reverts the instance's overrides that are `chosen`.
Result<> revertOverrides(Transaction& edit, const Prefab& instance, const Blueprints& prefab,
                         std::span<const Override> chosen);

/// Makes in an instance the changes from one version of its prefab to the next. Its overrides stay.
Result<> followPrefab(Transaction& edit, const Prefab& instance, const Blueprints& before,
                      const Blueprints& after);

}  // namespace hangar
