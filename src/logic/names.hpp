#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace hangar::logic {

/// What a number in a script stands for.
enum class Role : std::uint8_t { Object, Region, Clan, Objective };
constexpr std::array<std::string_view, 4> kRoleWords{"object", "region", "clan", "objective"};
std::optional<Role> roleCalled(std::string_view word);

/// The things of one mission, which a script's text names where its file has numbers.
class Names {
 public:
  struct Thing {
    Role role;
    std::string name;
    std::uint32_t key = 0;                  ///< Tells it from others of its name: "Tower #12".
    std::optional<std::uint32_t> number{};  ///< None once it has been deleted.
    std::optional<std::uint32_t> former{};  ///< When the mission was loaded.
  };

  void add(Thing thing);
  const std::vector<Thing>& all() const { return things_; }

  /// The thing that `name` means, with or without its key.
  Result<const Thing*> find(Role role, std::string_view name) const;
  /// The thing that has `number` or, with `formerly`, had it when the mission was loaded; or null.
  const Thing* numbered(Role role, std::uint32_t number, bool formerly) const;
  const Thing* keyed(Role role, std::uint32_t key) const;
  /// Such as `object "Tower"`, with the key only where it is needed.
  std::string spell(const Thing& thing) const;

 private:
  template <class Key>
  using Index = std::multimap<std::pair<Role, Key>, std::size_t>;

  const Thing* first(const Index<std::uint32_t>& index, Role role, std::uint32_t wanted) const;

  std::vector<Thing> things_;
  Index<std::string> byName_;
  Index<std::uint32_t> byKey_;
  Index<std::uint32_t> byNumber_;
  Index<std::uint32_t> byFormer_;
};

/// A script's text with `to` wherever it names a thing of that role `from`.
std::string renamedIn(std::string_view source, Role role, std::string_view from,
                      std::string_view to);

}  // namespace hangar::logic
