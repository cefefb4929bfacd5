#pragma once

#include <cstdint>
#include <string_view>

#include "assets/kind.hpp"
#include "core/bytes.hpp"

namespace hangar::assets {

/// A kind of file that other programs write.
struct Format {
  enum class Role : std::uint8_t {
    Asset,             ///< It is imported, as an asset of its `kind`.
    Companion,         ///< It means something only to a model that names it.
    UnsupportedModel,  ///< It holds a model that Hangar cannot read.
  };

  std::string_view name{};  ///< For messages: "glTF", "FBX".
  Role role = Role::Asset;
  Kind kind = Kind::File;
  std::string_view extensions{};  ///< In lower case, each followed by a space.
  std::string_view signature{};   ///< What it starts with, where `?` is any byte. It may have none.
};

/// What a file is by `head`, its first 32 bytes or more, and failing that by its name. Null if
/// neither tells. The game's own signatures are not looked for, so ask about those first.
const Format* formatOf(std::string_view path, Bytes head);

}  // namespace hangar::assets
