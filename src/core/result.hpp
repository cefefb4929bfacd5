#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <utility>

#include "core/text.hpp"

namespace hangar {

/// The kind of a failure, for tests and for code that reacts to it.
enum class Fault : std::uint8_t {
  CutOff,       ///< The data ends before what it describes does.
  Damaged,      ///< The data contradicts itself or its format.
  Unsupported,  ///< A version or variant that Hangar does not know.
  Missing,      ///< Something named is not there.
  OverLimit,    ///< Past one of the limits in `core/limits.hpp`.
  Unreadable,   ///< The browser would not hand over the bytes.
  BadRequest,   ///< A command or API call that makes no sense as given.
};

struct Error {
  Fault fault = Fault::Damaged;
  std::string cause;  ///< A clause for people: lower case, no full stop.
  std::string ref{};  ///< The file, `archive:entry` or place; filled in by whoever knows it.

  std::string message() const { return ref.empty() ? cause : ref + ": " + cause; }
  bool operator==(const Error&) const = default;
};

/// Bad data is a `Result`; a bad call is an assertion.
template <class T = void>
using Result = std::expected<T, Error>;

/// The cause is put into the user's language.
template <class... Args>
std::unexpected<Error> fail(Fault fault, fmt::format_string<const Args&...> cause,
                            const Args&... args) {
  const std::string_view pattern = tr(std::string_view(cause.get().data(), cause.get().size()));
  return std::unexpected(Error{fault, formatArguments(pattern, fmt::make_format_args(args...))});
}

}  // namespace hangar

/// Returns the error of a failed `Result` to the caller, and otherwise yields its value.
#define HANGAR_TRY(...)                                           \
  __extension__({                                                 \
    auto&& tried = (__VA_ARGS__);                                 \
    if (!tried) return std::unexpected(std::move(tried).error()); \
    *std::move(tried);                                            \
  })
