#pragma once

// Cutting up the text of an OBJ or an MTL.

#include <algorithm>
#include <string_view>

namespace hangar::assets::obj {

inline bool isBlank(char c) { return c == ' ' || c == '\t'; }

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trimmed(line);
}

/// `line` is trimmed, before and after. The word is empty at its end.
inline std::string_view takeWord(std::string_view& line) {
  const std::string_view word(line.begin(), std::ranges::find_if(line, isBlank));
  line = trimmed(line.substr(word.size()));
  return word;
}

inline std::string_view unquoted(std::string_view name) {
  const bool quoted = name.size() > 1 && name.front() == '"' && name.back() == '"';
  return quoted ? name.substr(1, name.size() - 2) : name;
}

}  // namespace hangar::assets::obj
