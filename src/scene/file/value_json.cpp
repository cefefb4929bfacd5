#include "scene/file/value_json.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace hangar {
namespace {

/// The double that prints with the same digits as the float's shortest decimal form.
double shortest(float number) {
  if (std::abs(number) < 1e7F && number == std::trunc(number)) return number;
  const double read = std::strtod(text("{}", number).c_str(), nullptr);
  // Readers round twice, to a double and then to a float. That turns 7.038531e-26 into the adjacent
  // float, so such a number keeps its exact value.
  return static_cast<float>(read) == number ? read : number;
}

Json write(const auto& plain) { return plain; }
Json write(float number) { return shortest(number); }
Json write(Vec2 vector) { return numbersToJson(std::array{vector.x, vector.y}); }
Json write(Vec3 vector) { return numbersToJson(std::array{vector.x, vector.y, vector.z}); }
Json write(Quat turn) { return numbersToJson(std::array{turn.x, turn.y, turn.z, turn.w}); }

Json write(const Mat3& axes) { return numbersToJson(std::span(glm::value_ptr(axes), 9)); }
Json write(NodeRef node) { return node.id != 0 ? Json(node.id) : Json(); }
Json write(const AssetRef& asset) { return asset.ref; }

/// Writes hexadecimal. Unlike base 64 it repeats wherever the bytes do, so share links compress
/// well.
Json write(const SharedBytes& shared) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string digits;
  for (const std::byte byte : shared.bytes()) {
    digits += kDigits[std::to_integer<std::size_t>(byte) >> 4];
    digits += kDigits[std::to_integer<std::size_t>(byte) & 15];
  }
  return digits;
}

Json write(const ValueList& list) {
  Json::array_t items;
  items.reserve(list.items.size());
  for (const Value& item : list.items) items.push_back(toJson(item));
  return items;
}

std::optional<float> finite(const Json& json) {
  if (!json.is_number()) return std::nullopt;
  const auto number = static_cast<float>(json.get<double>());
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Result<Value> read(const Json& json, bool /*like*/, std::string_view what) {
  if (!json.is_boolean()) return fail(Fault::BadRequest, "{} must be true or false", what);
  return json.get<bool>();
}

Result<Value> read(const Json& json, int /*like*/, std::string_view what) {
  using Limits = std::numeric_limits<int>;
  return static_cast<int>(HANGAR_TRY(wholeFromJson(json, Limits::min(), Limits::max(), what)));
}

Result<Value> read(const Json& json, float /*like*/, std::string_view what) {
  if (const std::optional<float> number = finite(json)) return *number;
  return fail(Fault::BadRequest, "{} must be a finite number", what);
}

Result<Value> read(const Json& json, const std::string& /*like*/, std::string_view what) {
  if (!json.is_string()) return fail(Fault::BadRequest, "{} must be a string", what);
  return json.get<std::string>();
}

template <int N>
Result<Value> read(const Json& json, glm::vec<N, float> vector, std::string_view what) {
  HANGAR_TRY(numbersFromJson(json, std::span(glm::value_ptr(vector), N), what));
  return vector;
}

Result<Value> read(const Json& json, Quat /*like*/, std::string_view what) {
  std::array<float, 4> parts{};
  if (!numbersFromJson(json, parts, what)) {
    return fail(Fault::BadRequest, "{} must be a quaternion: a list of 4 numbers, x, y, z, w",
                what);
  }
  return Quat::wxyz(parts[3], parts[0], parts[1], parts[2]);
}

Result<Value> read(const Json& json, Mat3 axes, std::string_view what) {
  HANGAR_TRY(numbersFromJson(json, std::span(glm::value_ptr(axes), 9), what));
  return axes;
}

Result<Value> read(const Json& json, NodeRef /*like*/, std::string_view what) {
  if (json.is_null()) return NodeRef{};
  return NodeRef{static_cast<NodeId>(HANGAR_TRY(wholeFromJson(json, 0, UINT32_MAX, what)))};
}

Result<Value> read(const Json& json, const AssetRef& like, std::string_view what) {
  return AssetRef{std::get<std::string>(HANGAR_TRY(read(json, like.ref, what)))};
}

Result<Value> read(const Json& json, const SharedBytes& /*like*/, std::string_view what) {
  const std::string digits = std::get<std::string>(HANGAR_TRY(read(json, std::string(), what)));
  Buffer bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    const char* const pair = &digits[at];  // With an odd length, pair[1] is the final NUL.
    std::uint8_t byte = 0;
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) {
      return fail(Fault::BadRequest, "{} must be pairs of hexadecimal digits", what);
    }
    bytes.push_back(std::byte{byte});
  }
  return SharedBytes(std::move(bytes));
}

/// The first item of `like` gives the type of every item.
Result<Value> read(const Json& json, const ValueList& like, std::string_view what) {
  if (!json.is_array()) return fail(Fault::BadRequest, "{} must be a list", what);
  const std::string ofItem = tr("each of {}", what);
  ValueList list;
  for (const Json& item : json) {
    list.items.push_back(HANGAR_TRY(valueFromJson(item, like.items.front(), ofItem)));
  }
  return list;
}

Result<Value> readColour(const Json& json, std::string_view what) {
  std::array<float, 4> parts{0, 0, 0, 1};
  if (!numbersFromJson(json, std::span(parts).first(json.size() == 4 ? 4 : 3), what)) {
    return fail(Fault::BadRequest, "{} must be a list of 3 numbers: red, green, blue", what);
  }
  if (parts[3] != 1) {
    return fail(Fault::BadRequest, "{} cannot be transparent: a fourth number must be 1", what);
  }
  return Vec3(parts[0], parts[1], parts[2]);
}

}  // namespace

Json toJson(const Value& value) {
  return std::visit([](const auto& held) { return write(held); }, value);
}

Json numbersToJson(std::span<const float> numbers) {
  Json::array_t list;
  list.reserve(numbers.size());
  for (const float number : numbers) list.emplace_back(shortest(number));
  return list;
}

Result<Value> valueFromJson(const Json& json, const Value& like, std::string_view what) {
  return std::visit([&](const auto& held) { return read(json, held, what); }, like);
}

Result<Value> valueFromJson(const Json& json, const Property& property) {
  const Value like = std::holds_alternative<ValueList>(property.initial)
                         ? Value(ValueList{{property.item}})
                         : property.initial;
  Value value = HANGAR_TRY(property.hints.meaning == Meaning::Colour
                               ? readColour(json, property.name)
                               : valueFromJson(json, like, property.name));
  HANGAR_TRY(property.check(value));
  return value;
}

Result<> numbersFromJson(const Json& json, std::span<float> numbers, std::string_view what) {
  if (!json.is_array() || json.size() != numbers.size()) {
    return fail(Fault::BadRequest, "{} must be a list of {} numbers", what, numbers.size());
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::optional<float> number = finite(json[i]);
    if (!number) {
      return fail(Fault::BadRequest, "{} must be a list of {} finite numbers", what,
                  numbers.size());
    }
    numbers[i] = *number;
  }
  return {};
}

Result<std::int64_t> wholeFromJson(const Json& json, std::int64_t min, std::int64_t max,
                                   std::string_view what) {
  const double number = json.is_number() ? json.get<double>() : std::nan("");
  if (number != std::trunc(number)) {
    return fail(Fault::BadRequest, "{} must be a whole number", what);
  }
  if (number < static_cast<double>(min) || number > static_cast<double>(max)) {
    return fail(Fault::BadRequest, "{} must be from {} to {}", what, min, max);
  }
  return static_cast<std::int64_t>(number);
}

}  // namespace hangar
