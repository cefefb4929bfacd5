#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"

namespace hangar {

/// Text that people read and that programs refer to, such as a row of a drop-down list.
struct Label {
  std::string name;   ///< The same in every language.
  std::string shown;  ///< In the user's language.

  bool operator==(const Label&) const = default;
};

/// For a user's own text, such as a node's name, which is never translated.
inline Label verbatim(std::string_view name) { return {std::string(name), std::string(name)}; }

/// For text of the catalogue.
inline Label translated(std::string_view english) {
  return {std::string(english), std::string(tr(english))};
}

template <class First, class... Args>
Label translated(fmt::format_string<const First&, const Args&...> pattern, const First& first,
                 const Args&... args) {
  return {text(pattern, first, args...), tr(pattern, first, args...)};
}

}  // namespace hangar
