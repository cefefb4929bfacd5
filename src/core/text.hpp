#pragma once

#include <format>
#include <string>
#include <string_view>

namespace hangar {

/// Does the work of `text`, out of line, so that the formatter is compiled once.
std::string formatArguments(std::string_view pattern, std::format_args arguments);

/// `std::format`, at a fraction of the build time.
template <class... Args>
std::string text(std::format_string<const Args&...> pattern, const Args&... args) {
  return formatArguments(pattern.get(), std::make_format_args(args...));
}

/// Folds A to Z only, as the game does for names and paths.
std::string asciiLower(std::string_view name);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// For search boxes: ignores the case of Latin and Cyrillic letters in UTF-8 text.
bool matchesSearch(std::string_view name, std::string_view search);

/// Takes one code point off the front of `utf8`, which must not be empty. Damage gives U+FFFD.
char32_t takeCodePoint(std::string_view& utf8);
void appendCodePoint(std::string& utf8, char32_t point);

/// "1 file", "12,000 files". `plural` defaults to the noun with an s.
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

}  // namespace hangar
