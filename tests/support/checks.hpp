#pragma once

// Comparisons with a tolerance, and readable values in the report of a failed check.

#include <cmath>
#include <string>

#include <catch2/catch_tostring.hpp>

#include "core/math.hpp"
#include "core/result.hpp"

namespace hangar {

constexpr float kTestTolerance = 1e-4F;

inline bool near(double a, double b, double tolerance = kTestTolerance) {
  return std::abs(a - b) <= tolerance;
}

/// The second may be a braced list: `near(position, {1, 2, 3})`.
template <int N>
bool near(glm::vec<N, float> a, glm::vec<N, float> b, float tolerance = kTestTolerance) {
  return glm::all(glm::lessThanEqual(glm::abs(a - b), glm::vec<N, float>(tolerance)));
}

/// A quaternion and its negation are the same rotation.
template <class T>
bool near(glm::qua<T> a, glm::qua<T> b, float tolerance = kTestTolerance) {
  const Vec4 first(a.x, a.y, a.z, a.w);
  const Vec4 second(b.x, b.y, b.z, b.w);
  return near(first, second, tolerance) || near(first, -second, tolerance);
}

template <int N>
bool near(const glm::mat<N, N, float>& a, const glm::mat<N, N, float>& b,
          float tolerance = kTestTolerance) {
  for (int column = 0; column < N; ++column) {
    if (!near(a[column], b[column], tolerance)) return false;
  }
  return true;
}

}  // namespace hangar

template <>
struct Catch::StringMaker<hangar::Error> {
  static std::string convert(const hangar::Error& error) { return error.message(); }
};

template <class T>
struct Catch::StringMaker<hangar::Result<T>> {
  static std::string convert(const hangar::Result<T>& result) {
    return result ? "a success" : "the error: " + result.error().message();
  }
};

template <int N, class T>
struct Catch::StringMaker<glm::vec<N, T>> {
  static std::string convert(const glm::vec<N, T>& vector) {
    std::string parts;
    for (int i = 0; i < N; ++i) parts += hangar::text("{}{}", i == 0 ? "" : ", ", vector[i]);
    return "(" + parts + ")";
  }
};
