#include "node/property.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <span>

namespace hangar {
namespace {

Result<> checkNumbers(const Property& property, std::span<const float> numbers) {
  const PropertyHints& hints = property.hints;
  for (const float number : numbers) {
    if (!std::isfinite(number)) {
      return fail(Fault::BadRequest, "{} must be a finite number", property.name);
    }
    if (number < hints.min) {
      return fail(Fault::BadRequest, "{} must be at least {}", property.name, hints.min);
    }
    if (number > hints.max) {
      return fail(Fault::BadRequest, "{} must be at most {}", property.name, hints.max);
    }
  }
  return {};
}

/// The fallback for types whose values are all valid.
Result<> checkValue(const Property& /*property*/, const auto& /*value*/) { return {}; }

Result<> checkValue(const Property& property, float value) {
  return checkNumbers(property, std::span(&value, 1));
}

Result<> checkValue(const Property& property, int value) {
  return checkValue(property, static_cast<float>(value));
}

Result<> checkValue(const Property& property, Vec2 value) {
  return checkNumbers(property, std::array{value.x, value.y});
}

Result<> checkValue(const Property& property, Vec3 value) {
  return checkNumbers(property, std::array{value.x, value.y, value.z});
}

Result<> checkValue(const Property& property, Quat value) {
  HANGAR_TRY(checkNumbers(property, std::array{value.x, value.y, value.z, value.w}));
  const float length = glm::length(value);
  if (length < 1e-6F || !std::isfinite(length)) {
    return fail(Fault::BadRequest, "{} must be a quaternion of about unit length", property.name);
  }
  return {};
}

Result<> checkValue(const Property& property, const Mat3& value) {
  for (int axis = 0; axis < 3; ++axis) HANGAR_TRY(checkValue(property, value[axis]));
  return {};
}

Result<> checkValue(const Property& property, const std::string& value) {
  const auto& choices = property.hints.choices;
  if (choices.empty() || std::ranges::find(choices, value) != choices.end()) return {};
  std::string list;
  for (const std::string_view choice : choices) {
    list += text("{}\"{}\"", list.empty() ? "" : ", ", choice);
  }
  return fail(Fault::BadRequest, "{} must be one of {}", property.name, list);
}

Result<> checkLike(const Property& property, const Value& value, const Value& like) {
  if (value.index() != like.index()) {
    return fail(Fault::BadRequest, "{} cannot hold a value of that type", property.name);
  }
  if (const auto* list = std::get_if<ValueList>(&value)) {
    for (const Value& item : list->items) HANGAR_TRY(checkLike(property, item, property.item));
  }
  return std::visit([&](const auto& held) { return checkValue(property, held); }, value);
}

}  // namespace

Result<> Property::check(const Value& value) const { return checkLike(*this, value, initial); }

bool Property::isInitial(const Value& value) const {
  const auto sameBits = [this]<class T>(const T& held) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      using Bits = std::array<std::byte, sizeof(T)>;
      return std::bit_cast<Bits>(held) == std::bit_cast<Bits>(std::get<T>(initial));
    } else {
      return true;
    }
  };
  return value == initial && std::visit(sameBits, value);
}

}  // namespace hangar
