#pragma once

#include <string>
#include <string_view>

#include "assets/library.hpp"
#include "assets/types/script.hpp"
#include "logic/compiler.hpp"

// The game's script files, as the compiler sees them.
namespace hangar {

/// The ref of the `.scr` that a clan's record names.
std::string scriptRefOf(std::string stem, std::string_view install);
/// The script that tells a game's edition and variables: `default.scr`, or else any. Null if it has
/// none.
assets::Shared<assets::Script> patternScriptOf(assets::Library& library, std::string_view install);

/// For the game that `script` belongs to. Null, or one without its `varset.var`, gets the standard
/// variables.
logic::Target targetOf(const assets::Script* script, logic::Names names = {});
logic::Program programOf(const assets::Script& script);
/// See `logic::decompile`.
std::string textOf(const assets::Script& script, logic::Names names = {}, bool formerly = false);

}  // namespace hangar
