#include "assets/kind.hpp"

#include <algorithm>
#include <array>

namespace hangar::assets {
namespace {

constexpr std::array<std::string_view, kKindCount> kNames{
    "model", "texture",   "material", "wear", "effect", "explosion", "sound",
    "unit",  "prototype", "mission",  "map",  "sky",    "archive",   "file"};

}  // namespace

std::string_view nameOf(Kind kind) { return kNames[static_cast<std::size_t>(kind)]; }

std::optional<Kind> kindNamed(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(kNames, name) - kNames.begin());
  if (index == kKindCount) return std::nullopt;
  return static_cast<Kind>(index);
}

}  // namespace hangar::assets
