#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hangar::assets {

/// What a file or an entry holds. `File` is anything else.
enum class Kind : std::uint8_t {
  Model,
  Texture,
  Material,
  Wear,
  Effect,
  Explosion,
  Sound,
  Unit,
  Prototype,
  Mission,
  Map,
  Sky,
  Script,
  Prefab,
  Archive,
  File,
};

constexpr std::size_t kKindCount = static_cast<std::size_t>(Kind::File) + 1;

/// The page API's name: "model", "texture" and so on.
std::string_view nameOf(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);

Kind kindByExtension(std::string_view name);
/// `type` is that of an NRes entry, or 0.
Kind kindOfEntry(std::uint32_t type, std::string_view name);

/// Whether a property that asks for `wanted` takes an asset of `kind`.
constexpr bool servesAs(Kind kind, Kind wanted) {
  return kind == wanted || (kind == Kind::Prototype && wanted == Kind::Unit) ||
         (kind == Kind::Explosion && wanted == Kind::Effect);
}

}  // namespace hangar::assets
