#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// What a research tree, a `.trf`, says of the parts. Nothing of research itself is read.
struct Research {
  struct Item {
    std::string name{};
    std::string code{};
    float energy = 0;  ///< These two are the cost of building it.
    float ore = 0;
    std::uint8_t role = 0;  ///< For a turret, decides the role of its unit.

    bool operator==(const Item&) const = default;
  };

  std::map<std::string, Item> items{};  ///< By the names of their prototypes, in lower case.

  /// Null for a part that it does not list.
  const Item* find(std::string_view prototype) const;
  /// As the game shows it, "name (code)". A part that it does not list goes by its prototype.
  std::string titleOf(std::string_view prototype) const;
};

Result<Research> readResearch(Bytes file);
/// A tree in which everything is researched.
Result<Buffer> writeResearch(const Research& research);

}  // namespace hangar::parkan
