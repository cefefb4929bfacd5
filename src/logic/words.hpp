#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace hangar::logic {

/// With a backslash before each quote and backslash, and control characters as `\x0A`.
std::string inQuotes(std::string_view words);
/// Whether it can stand for a variable or a handler without quotes.
bool isPlainName(std::string_view name);

/// Takes one line of a script's text apart, from the front. A `#` outside quotes ends it.
class Words {
 public:
  explicit Words(std::string_view line) : rest_(line) { skipSpaces(); }

  bool ended() const { return rest_.empty() || rest_.front() == '#'; }
  bool at(char letter) const { return rest_.starts_with(letter); }
  /// The letters, digits and dots that come next.
  std::string_view next() const;
  /// What is left, with its comment.
  std::string_view rest() const { return rest_; }

  std::string_view word();
  /// Says whether these signs came next.
  bool take(std::string_view signs);
  Result<> expect(std::string_view signs);
  Result<std::string> quoted();
  /// A word, or anything in quotes.
  Result<std::string> name();
  /// Whole, in decimal or after `0x`. One below 0 wraps around.
  Result<std::uint32_t> number();
  /// All up to the comment.
  std::string_view remainder();
  /// "expected `what`, and not ...".
  std::unexpected<Error> lacks(std::string_view what) const;

 private:
  void skipSpaces();

  std::string_view rest_;
};

/// Calls `visit` with the words of each line, from each word or sign on.
void eachWord(std::string_view source, const auto& visit) {
  for (const auto line : std::views::split(source, '\n')) {
    for (Words words{std::string_view(line)}; !words.ended();) {
      visit(words);
      if (words.at('"') ? !words.quoted() : words.word().empty())
        words.take(words.rest().substr(0, 1));
    }
  }
}

}  // namespace hangar::logic
