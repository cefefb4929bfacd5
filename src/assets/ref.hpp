#pragma once

// A ref is a path from the install's root (`UNITS/UNITS/HERO/hero_t.dat`), or such a path and an
// entry by name (`bases.rlb:R_H_02.msh`) or by position (`bases.rlb:#7`). ASCII case and the
// direction of slashes do not matter.

#include <string>
#include <string_view>

namespace hangar::assets {

/// Starts every ref into the demo pack.
constexpr std::string_view kDemoMount = "@demo/";
/// Starts every ref to a file of the user's own.
constexpr std::string_view kProjectMount = "@project/";

/// The same for all spellings of a ref.
std::string keyOf(std::string_view ref);

/// `kDemoMount`, `kProjectMount`, or nothing for a ref into the game's files.
std::string_view mountOf(std::string_view ref);

/// The path in a ref: all of it, unless it names an entry.
std::string_view fileOf(std::string_view ref);
/// The entry's name, or the last part of the path.
std::string_view leafOf(std::string_view ref);
/// The folder of the ref's file with its final slash, or nothing at the root.
std::string_view folderOf(std::string_view ref);
/// The folder above `folder`. The root is its own parent.
std::string_view parentOf(std::string_view folder);
/// The leaf's extension with its dot and in lower case, or nothing.
std::string extensionOf(std::string_view ref);
/// The leaf without its extension.
std::string_view bareNameOf(std::string_view ref);
/// The ref of `leaf` in the same archive or, for a loose file, in the same folder.
std::string beside(std::string_view ref, std::string_view leaf);

}  // namespace hangar::assets
