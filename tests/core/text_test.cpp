#include "core/text.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>

#include <catch2/catch_test_macros.hpp>

namespace hangar {
namespace {

std::u32string decoded(std::string_view utf8) {
  std::u32string points;
  while (!utf8.empty()) points += takeCodePoint(utf8);
  return points;
}

TEST_CASE("text formats its arguments and leaves braces in them alone") {
  CHECK(text("{} of {:#x} at {:.1f}", "{name}", 255, 0.25 + 1) == "{name} of 0xff at 1.2");
}

TEST_CASE("plainDecimal writes what the standard library does") {
  const auto check = [](auto number) {
    if (!std::isfinite(number)) return;
    std::array<char, 400> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       std::chars_format::fixed);
    REQUIRE(plainDecimal(number) == std::string(digits.data(), written.ptr));
  };
  for (const double number : {0.0, -0.0, 0.1, -1e-4, 9.9e-5, -1e-7, 1e7, 1e15, 1e16, 1e22}) {
    check(number);
    check(static_cast<float>(number));
  }
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (int round = 0; round < 2000; ++round) {
    check(std::bit_cast<double>(random()));
    check(std::bit_cast<float>(static_cast<std::uint32_t>(random())));
  }
}

TEST_CASE("Names fold A to Z and nothing else") {
  CHECK(asciiLower("@AZ[R_H_02.MSH] Ж") == "@az[r_h_02.msh] Ж");
  CHECK(equalIgnoringCase("Bases.RLB", "bASES.rlb"));
  CHECK_FALSE(equalIgnoringCase("bases", "bases.rlb"));
  CHECK_FALSE(equalIgnoringCase("Ж", "ж"));
}

TEST_CASE("A search finds Latin and Cyrillic text in any case, anywhere in a name") {
  CHECK(matchesSearch("R_H_02.msh", "h_02.MSH"));
  CHECK(matchesSearch("Большой Ёж", "ОЙ ёЖ"));
  CHECK(matchesSearch("aab", "ab"));
  CHECK(matchesSearch("", ""));
  CHECK_FALSE(matchesSearch("tank", "tanks"));
  CHECK_FALSE(matchesSearch("", "a"));
}

TEST_CASE("Code points of every length survive UTF-8") {
  const std::u32string points = U"\x7F\x80\x7FF\x800\xFFFF\x10000\x10FFFF";
  std::string utf8;
  for (const char32_t point : points) appendCodePoint(utf8, point);
  CHECK(utf8 == "\x7F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF");
  CHECK(decoded(utf8) == points);
}

TEST_CASE("Damaged UTF-8 gives a replacement and keeps the text that follows") {
  CHECK(decoded("\x80z") == U"\uFFFDz");
  CHECK(decoded("\xFFz") == U"\uFFFDz");
  CHECK(decoded("\xE2\x82z") == U"\uFFFDz");
  CHECK(decoded("z\xD0") == U"z\uFFFD");
}

TEST_CASE("Counts have separators and the right plural") {
  CHECK(counted(0, "file") == "0 files");
  CHECK(counted(1, "file") == "1 file");
  CHECK(counted(999, "file") == "999 files");
  CHECK(counted(1'234'567, "entry", "entries") == "1,234,567 entries");
}

}  // namespace
}  // namespace hangar
