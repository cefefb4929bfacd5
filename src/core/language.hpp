#pragma once

#include <cstddef>
#include <string_view>

// Words for people are written in English, and looked up in one catalogue of `assets/languages/`.
// Names in files and calls, and the names of new nodes, are never translated.
namespace hangar {

/// Takes a catalogue as shell/language.js prepares it; an empty text restores English. Call it
/// first, since commands and tables cache their translations.
void useCatalogue(std::string_view json);

/// In the user's language, or as it is if the catalogue lacks it.
const char* tr(const char* english);
std::string_view tr(std::string_view english);

/// Marks words that go through `tr` later, so that the check of the catalogue finds them.
constexpr const char* translatable(const char* english) { return english; }

/// The form of `noun` that goes with that number. Empty if the catalogue lacks it.
std::string_view pluralOf(std::string_view noun, std::size_t count);

}  // namespace hangar
