#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/image.hpp"

namespace hangar {

/// Made-up values for property tests. A seed gives the same ones with any standard library.
class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}

  std::uint32_t word() { return random_(); }
  /// Both ends count.
  int between(int least, int most) {
    return least + static_cast<int>(word() % static_cast<std::uint32_t>(most - least + 1));
  }
  /// In eighths, so that it is exact.
  float number() { return static_cast<float>(between(-8000, 8000)) / 8; }
  Vec3 point() { return {number(), number(), number()}; }
  /// From 0 to 1, as a byte holds it.
  float channel() { return static_cast<float>(between(0, 255)) / 255; }
  Vec3 colour() { return {channel(), channel(), channel()}; }

  /// Of Latin and Cyrillic letters, and never empty.
  std::string name(int mostLetters = 12) {
    constexpr std::array kLetters{"a", "Z", "7", "_", "Ж", "я", "ё"};
    std::string letters;
    for (int left = between(1, mostLetters); left > 0; --left) {
      letters += kLetters.at(word() % kLetters.size());
    }
    return letters;
  }

  template <class Make>
  auto list(int least, int most, const Make& make) {
    std::vector<decltype(make())> items;
    for (int left = between(least, most); left > 0; --left) items.push_back(make());
    return items;
  }
  Buffer bytes(int most) {
    return list(0, most, [this] { return static_cast<std::byte>(word()); });
  }
  Image image(Size size) {
    Image picture = Image::blank(size);
    for (std::uint8_t& value : picture.rgba) value = static_cast<std::uint8_t>(word());
    return picture;
  }

 private:
  std::mt19937 random_;
};

}  // namespace hangar
