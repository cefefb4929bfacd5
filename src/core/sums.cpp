#include "core/sums.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>
#include <utility>

namespace hangar {
namespace {

constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();

class Reader {
 public:
  explicit Reader(const char* text) : next_(text) {}

  double whole() {
    const double value = sum();
    return *next_ == '\0' ? value : kNoNumber;
  }

 private:
  bool take(std::string_view sign) {
    while (*next_ == ' ') ++next_;
    if (!std::string_view(next_).starts_with(sign)) return false;
    next_ += sign.size();
    return true;
  }

  double sum() {
    double value = product();
    while (true) {
      if (take("+")) {
        value += product();
      } else if (take("-")) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  double product() {
    double value = term();
    while (true) {
      take("°");
      if (take("*")) {
        value *= term();
      } else if (take("/")) {
        value /= term();
      } else {
        return value;
      }
    }
  }

  double term() {
    if (take("-")) return -term();
    if (take("(")) {
      const double inner = sum();
      return take(")") ? inner : kNoNumber;
    }
    char* end = nullptr;
    const double number = std::strtod(next_, &end);
    return std::exchange(next_, end) != end ? number : kNoNumber;
  }

  const char* next_;
};

}  // namespace

std::optional<float> parseSum(std::string_view typed) {
  constexpr std::size_t kLongest = 200;  // Also limits how deeply brackets can nest.
  if (typed.size() > kLongest) return std::nullopt;
  std::string plain(typed);
  std::ranges::replace(plain, ',', '.');
  const double value = Reader(plain.c_str()).whole();
  if (std::isnan(value) || std::abs(value) > std::numeric_limits<float>::max()) return std::nullopt;
  return static_cast<float>(value);
}

}  // namespace hangar
