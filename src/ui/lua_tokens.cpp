#include "ui/lua_tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

namespace hangar::ui {
namespace {

using Kind = LuaToken::Kind;
constexpr std::size_t kEnd = std::string_view::npos;

constexpr std::array<std::string_view, 19> kKeywords{
    "and", "break", "do",  "else", "elseif", "end",    "for",  "function", "goto", "if",
    "in",  "local", "not", "or",   "repeat", "return", "then", "until",    "while"};

bool isInWord(char letter) {
  // Bytes past ASCII stay together, so that no character is split.
  return letter == '_' || (letter & 0x80) != 0 || std::isalnum(static_cast<unsigned char>(letter));
}

/// Of the `[==[ ... ]==]` that `rest` starts with; 0 if it does not.
std::size_t longBracketLength(std::string_view rest) {
  if (!rest.starts_with('[')) return 0;
  const std::size_t second = rest.find_first_not_of('=', 1);
  if (second == kEnd || rest[second] != '[') return 0;
  const std::size_t closing = rest.find("]" + std::string(second - 1, '=') + "]", second);
  return closing == kEnd ? rest.size() : closing + second + 1;
}

std::size_t quotedLength(std::string_view rest) {
  for (std::size_t at = 1; at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
    if (rest[at] == rest[0] || rest[at] == '\n') return at + 1;
  }
  return rest.size();
}

LuaToken firstToken(std::string_view rest) {
  if (rest.starts_with("--")) {
    const std::size_t block = longBracketLength(rest.substr(2));
    return {Kind::Comment, rest.substr(0, block > 0 ? block + 2 : rest.find('\n'))};
  }
  if (rest[0] == '"' || rest[0] == '\'') return {Kind::Text, rest.substr(0, quotedLength(rest))};
  if (const std::size_t length = longBracketLength(rest))
    return {Kind::Text, rest.substr(0, length)};
  if (!isInWord(rest[0])) return {Kind::Plain, rest.substr(0, 1)};

  const bool isNumber = rest[0] >= '0' && rest[0] <= '9';
  const auto goesOn = [&](char letter) { return isInWord(letter) || (isNumber && letter == '.'); };
  const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, goesOn));
  if (isNumber || word == "true" || word == "false" || word == "nil") return {Kind::Literal, word};
  if (std::ranges::contains(kKeywords, word)) return {Kind::Keyword, word};
  return {rest.substr(word.size()).starts_with('(') ? Kind::Call : Kind::Plain, word};
}

}  // namespace

std::vector<LuaToken> tokenise(std::string_view source) {
  std::vector<LuaToken> tokens;
  while (!source.empty())
    source.remove_prefix(tokens.emplace_back(firstToken(source)).letters.size());
  return tokens;
}

}  // namespace hangar::ui
