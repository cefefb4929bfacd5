#include "logic/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace hangar::logic {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

bool isLetter(char letter) {
  return isDigit(letter) || letter == '_' || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
}

std::optional<std::uint32_t> parsed(std::string_view digits, int base) {
  std::uint32_t value = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return value;
}

}  // namespace

std::string inQuotes(std::string_view words) {
  std::string quoted = "\"";
  for (const char letter : words) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter >= 0 && letter < ' ' ? text("\\x{:02X}", static_cast<int>(letter))
                                          : std::string(1, letter);
  }
  return quoted + '"';
}

bool isPlainName(std::string_view name) {
  constexpr std::array<std::string_view, 17> kReserved{
      "edition", "handler", "var",    "local", "fml",    "raw",    "if",   "end",      "label",
      "goto",    "switch",  "return", "copy",  "object", "region", "clan", "objective"};
  return !name.empty() && !isDigit(name.front()) && std::ranges::all_of(name, isLetter) &&
         !std::ranges::contains(kReserved, name);
}

void Words::skipSpaces() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size()));
}

std::string_view Words::next() const {
  return {rest_.begin(), std::ranges::find_if(rest_, [](char letter) {
            return !isLetter(letter) && letter != '.';
          })};
}

std::string_view Words::word() {
  const std::string_view taken = next();
  take(taken);
  return taken;
}

bool Words::take(std::string_view signs) {
  if (!rest_.starts_with(signs)) return false;
  rest_.remove_prefix(signs.size());
  skipSpaces();
  return true;
}

Result<> Words::expect(std::string_view signs) {
  if (take(signs)) return {};
  return lacks(text("\"{}\"", signs));
}

Result<std::string> Words::quoted() {
  if (!at('"')) return lacks(tr("a name in quotes"));
  std::string words;
  for (std::size_t index = 1; index < rest_.size(); ++index) {
    if (rest_[index] == '"') {
      take(rest_.substr(0, index + 1));
      return words;
    }
    const auto code = rest_.substr(index).starts_with("\\x")
                          ? parsed(rest_.substr(index + 2, 2), 16)
                          : std::nullopt;
    if (code && *code < ' ') {
      words += static_cast<char>(*code);
      index += 3;
    } else {
      words += rest_[rest_[index] == '\\' && index + 1 < rest_.size() ? ++index : index];
    }
  }
  return fail(Fault::BadRequest, "a quote is not closed");
}

Result<std::string> Words::name() {
  if (at('"')) return quoted();
  if (next().empty()) return lacks(tr("a name"));
  return std::string(word());
}

Result<std::uint32_t> Words::number() {
  const bool negative = take("-");
  const std::string_view digits = next();
  const auto value = digits.starts_with("0x") ? parsed(digits.substr(2), 16) : parsed(digits, 10);
  if (!value) return lacks(tr("a whole number of 32 bits"));
  word();
  return negative ? 0 - *value : *value;
}

std::string_view Words::remainder() {
  std::string_view taken = rest_.substr(0, rest_.find('#'));
  taken = taken.substr(0, taken.find_last_not_of(" \t\r") + 1);
  take(taken);
  return taken;
}

std::unexpected<Error> Words::lacks(std::string_view what) const {
  if (ended()) return fail(Fault::BadRequest, "expected {} at the end of the line", what);
  std::string_view after = rest_;
  takeCodePoint(after);
  return fail(Fault::BadRequest, "expected {}, and not \"{}\"", what,
              next().empty() ? rest_.substr(0, rest_.size() - after.size()) : next());
}

}  // namespace hangar::logic
