#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/base.h>

#include "core/language.hpp"

namespace hangar {

/// Does the work of `text`, out of line, so that the formatter is compiled once.
std::string formatArguments(fmt::string_view pattern, fmt::format_args arguments);

/// As `std::format`, which would add a tenth to the download.
template <class... Args>
std::string text(fmt::format_string<const Args&...> pattern, const Args&... args) {
  return formatArguments(pattern.get(), fmt::make_format_args(args...));
}

/// Like `text`, but translated. A translation may take the arguments in another order.
template <class First, class... Args>
std::string tr(fmt::format_string<const First&, const Args&...> pattern, const First& first,
               const Args&... args) {
  return formatArguments(tr(std::string_view(pattern.get().data(), pattern.get().size())),
                         fmt::make_format_args(first, args...));
}

/// The fewest digits that read back as `number`, with no exponent.
std::string plainDecimal(float number);
std::string plainDecimal(double number);

/// Folds A to Z only, as the game does for names and paths.
std::string asciiLower(std::string_view name);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// For search boxes: ignores the case of Latin and Cyrillic letters in UTF-8 text.
bool matchesSearch(std::string_view name, std::string_view search);

/// Takes one code point off the front of `utf8`, which must not be empty. Damage gives U+FFFD.
char32_t takeCodePoint(std::string_view& utf8);
void appendCodePoint(std::string& utf8, char32_t point);

/// "line 3, column 12", for the character at a byte's offset.
std::string lineAndColumn(std::string_view utf8, std::size_t offset);

/// "a, b, c and 7 more".
std::string firstFew(const std::vector<std::string>& names, std::size_t most = 5);

/// "1 file", "12,000 files". `plural` defaults to the noun with an s. It is in the user's language.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

}  // namespace hangar
