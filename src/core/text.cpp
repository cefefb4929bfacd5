#include "core/text.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

// Instantiates fmt's non-header code here, because its prebuilt library is not for WebAssembly.
#include <fmt/format-inl.h>

template char fmt::detail::decimal_point_impl(fmt::locale_ref);
template auto fmt::detail::thousands_sep_impl(fmt::locale_ref) -> thousands_sep_result<char>;

namespace hangar {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

char32_t foldCase(char32_t point) {
  if (point < 0x80) return static_cast<char32_t>(lower(static_cast<char>(point)));
  if (point >= U'А' && point <= U'Я') return point + (U'а' - U'А');
  if (point >= U'Ѐ' && point <= U'Џ') return point + (U'ѐ' - U'Ѐ');
  return point;
}

bool startsWithFolded(std::string_view name, std::string_view prefix) {
  while (!prefix.empty()) {
    if (name.empty() || foldCase(takeCodePoint(name)) != foldCase(takeCodePoint(prefix))) {
      return false;
    }
  }
  return true;
}

template <class Real>
std::string withoutExponent(Real number) {
  std::string digits = text("{}", number);
  const std::size_t mark = digits.find('e');
  if (mark == std::string::npos) return digits;
  const long exponent = std::strtol(&digits[mark + 1], nullptr, 10);
  if (exponent > 0) return text("{:.0f}", number);  // Only whole numbers are that large.
  digits.resize(mark);
  std::erase(digits, '.');
  return digits.insert(number < 0 ? 1 : 0, "0." + std::string(-exponent - 1, '0'));
}

}  // namespace

std::string formatArguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string plainDecimal(float number) { return withoutExponent(number); }
std::string plainDecimal(double number) { return withoutExponent(number); }

std::string asciiLower(std::string_view name) {
  std::string folded(name);
  std::ranges::transform(folded, folded.begin(), lower);
  return folded;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

bool matchesSearch(std::string_view name, std::string_view search) {
  while (!startsWithFolded(name, search)) {
    if (name.empty()) return false;
    takeCodePoint(name);
  }
  return true;
}

char32_t takeCodePoint(std::string_view& utf8) {
  const auto lead = static_cast<unsigned char>(utf8.front());
  utf8.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return kReplacement;

  char32_t point = lead & (0x7FU >> length);
  for (int taken = 1; taken < length; ++taken) {
    if (utf8.empty() || (utf8.front() & 0xC0) != 0x80) return kReplacement;
    point = point << 6 | static_cast<char32_t>(utf8.front() & 0x3F);
    utf8.remove_prefix(1);
  }
  return point;
}

void appendCodePoint(std::string& utf8, char32_t point) {
  if (point < 0x80) {
    utf8 += static_cast<char>(point);
    return;
  }
  const int tail = 1 + int{point >= 0x800} + int{point >= 0x10000};
  utf8 += static_cast<char>((0xFF80U >> tail) | (point >> (6 * tail)));
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
    utf8 += static_cast<char>(0x80 | ((point >> shift) & 0x3F));
  }
}

std::string lineAndColumn(std::string_view utf8, std::size_t offset) {
  const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
  const std::string_view before = utf8.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return tr("line {}, column {}", std::ranges::count(before, '\n') + 1,
            std::ranges::count_if(line, startsCharacter) + 1);
}

std::string firstFew(const std::vector<std::string>& names, std::size_t most) {
  std::string list;
  for (std::size_t at = 0; at < std::min(names.size(), most); ++at) {
    list += (at > 0 ? ", " : "") + names[at];
  }
  return names.size() > most ? tr("{} and {} more", list, names.size() - most) : list;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, tr(","));
  if (const std::string_view form = pluralOf(noun, count); !form.empty())
    return text("{} {}", digits, form);
  if (count == 1) return text("1 {}", noun);
  return plural.empty() ? text("{} {}s", digits, noun) : text("{} {}", digits, plural);
}

}  // namespace hangar
