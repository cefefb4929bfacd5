#pragma once

#include <optional>
#include <string>

#include "assets/units/build.hpp"
#include "core/later.hpp"
#include "editor/editor.hpp"

// A design is a `.dat` among the project's own files. Each change rewrites it in one undo step, so
// nothing waits to be saved, and every unit that names it follows.
namespace hangar {

/// Whether `designFrom` takes it: a unit, a building or a chassis.
bool startsDesign(const assets::Listed& asset);
bool isDesign(const assets::Listed& asset);

/// Adds a copy of a unit, or a chassis with its default parts. Gives the new ref.
Later<Result<std::string>> designFrom(Editor& editor, std::string ref);

/// Puts the prototype of that name in one of `parkan::placesOf` the design, or without a place
/// makes it the chassis. An empty name empties the place.
Later<Result<>> fitPart(Editor& editor, std::string design, std::optional<std::size_t> place,
                        std::string prototype);

/// Where a design goes in the game's folder. Other content gets another name.
std::string gamePathOf(const assets::OwnFile& design);

}  // namespace hangar
