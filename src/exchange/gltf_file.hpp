#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/json.hpp"

namespace hangar {

/// A glTF 2.0 binary in the making: its lists of objects and its one buffer.
class GltfFile {
 public:
  /// What an accessor's numbers are for.
  enum class Use : std::uint8_t { Position, Attribute, Time, Keys };

  /// The extension for lights, and the name of their list.
  static constexpr const char* kLights = "KHR_lights_punctual";

  /// Appends to a top-level list, such as "nodes". Gives the index.
  std::size_t add(std::string_view list, Json object);
  Json& at(std::string_view list, std::size_t index) { return lists_.find(list)->second[index]; }

  /// `T` is a float, or a vector or matrix of floats. There must be at least one.
  template <class T>
  std::size_t accessor(const std::vector<T>& values, Use use) {
    constexpr std::size_t kFloatBytes = 4;
    constexpr std::size_t kWidth = sizeof(T) / kFloatBytes;
    return floats({reinterpret_cast<const float*>(values.data()), values.size() * kWidth}, kWidth,
                  use);
  }
  std::size_t indices(std::span<const std::uint32_t> values);
  /// Of any width that glTF has, up to the 16 of a matrix.
  std::size_t floats(std::span<const float> values, std::size_t width, Use use);
  std::size_t joints(std::span<const glm::u16vec4> values);
  std::size_t image(Bytes png, std::string_view name);
  /// Lists the extension as used, and returns `name`.
  const char* extension(const char* name);

  Buffer finish() &&;

 private:
  std::size_t view(Bytes bytes, int target);

  std::map<std::string, std::vector<Json>, std::less<>> lists_;
  ByteWriter binary_;
};

inline Json toList(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Json toList(Vec4 vector) { return {vector.x, vector.y, vector.z, vector.w}; }

// glTF is right-handed too, with Y up and cameras that look along -Z.
inline Vec3 yUp(Vec3 vector) { return {vector.x, vector.z, -vector.y}; }
inline Vec4 yUp(Quat rotation) {
  const Quat unit = glm::normalize(rotation);
  return {unit.x, unit.z, -unit.y, unit.w};
}

}  // namespace hangar
