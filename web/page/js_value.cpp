#include "web/page/js_value.hpp"

#include <cmath>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/limits.hpp"

namespace hangar::web {
namespace {

using emscripten::val;

constexpr int kDeepest = 64;
constexpr double kMostValues = 2'000'000;
constexpr double kLargestExactInteger = 9'007'199'254'740'991;

/// JavaScript has one kind of number; ids and counts should arrive as integers.
Json numberOf(double number) {
  const bool integer = std::abs(number) <= kLargestExactInteger && number == std::trunc(number);
  if (!integer) return number;
  return number < 0 ? Json(static_cast<std::int64_t>(number))
                    : Json(static_cast<std::uint64_t>(number));
}

double lengthOf(const val& value) { return value["length"].as<double>(); }

Result<> checkLength(const val& value, std::size_t limit, std::string_view what) {
  if (lengthOf(value) <= static_cast<double>(limit)) return {};
  return fail(Fault::OverLimit, "{} is over the limit of {} MiB", what, limit / limits::kMebibyte);
}

class JsonReader {
 public:
  Result<Json> read(const val& value, int depth) {
    if (value.isNull() || value.isUndefined()) return Json();
    if (value.isTrue() || value.isFalse()) return Json(value.isTrue());
    if (value.isNumber()) return numberOf(value.as<double>());
    if (value.isString()) {
      HANGAR_TRY(checkLength(value, limits::kSceneTextBytes, "the text"));
      return Json(textOf(value));
    }
    if (const auto type = value.typeOf().as<std::string>(); type != "object") {
      return fail(Fault::BadRequest, "a {} cannot be an argument", type);
    }
    if (depth > kDeepest) {
      return fail(Fault::BadRequest, "an argument holds itself or is over {} levels deep",
                  kDeepest);
    }
    if (value.instanceof(val::global("Uint8Array"))) {
      HANGAR_TRY(checkLength(value, limits::kEntryBytes, "the array of bytes"));
      return Json::binary(copyOfBytes<std::vector<std::uint8_t>>(value));
    }
    const bool list = value.isArray() || value["BYTES_PER_ELEMENT"].isNumber();
    return list ? readArray(value, depth) : readObject(value, depth);
  }

 private:
  /// Charges the length of `array` against the limit on values in one call, and returns the length.
  Result<unsigned> spend(const val& array) {
    const double length = lengthOf(array);
    values_ += length;
    if (values_ <= kMostValues) return static_cast<unsigned>(length);
    return fail(Fault::OverLimit, "the arguments are over the limit of {}",
                counted(static_cast<std::size_t>(kMostValues), "value"));
  }

  Result<Json> readArray(const val& value, int depth) {
    const unsigned length = HANGAR_TRY(spend(value));
    Json array = Json::array();
    for (unsigned index = 0; index < length; ++index) {
      array.push_back(HANGAR_TRY(read(value[index], depth + 1)));
    }
    return array;
  }

  Result<Json> readObject(const val& value, int depth) {
    const val keys = val::global("Object").call<val>("keys", value);
    const unsigned length = HANGAR_TRY(spend(keys));
    Json::object_t members;
    members.reserve(length);
    for (unsigned index = 0; index < length; ++index) {
      const val key = keys[index];
      const val member = value[key];
      if (member.isUndefined()) continue;
      Json json = HANGAR_TRY(read(member, depth + 1));
      members.emplace_back(textOf(key), std::move(json));  // `emplace` would search every key.
    }
    return Json(std::move(members));
  }

  double values_ = 0;
};

}  // namespace

Result<Json> jsonOf(const val& value) { return JsonReader().read(value, 0); }

val valueOf(const Json& json) {
  if (json.is_boolean()) return val(json.get<bool>());
  if (json.is_number()) return val(json.get<double>());
  if (json.is_string()) return val(json.get_ref<const std::string&>());
  if (json.is_binary()) {
    const auto& bytes = json.get_binary();
    return val(emscripten::typed_memory_view(bytes.size(), bytes.data())).call<val>("slice");
  }
  if (json.is_array()) {
    val array = val::array();
    unsigned index = 0;
    for (const Json& element : json) array.set(index++, valueOf(element));
    return array;
  }
  if (!json.is_object()) return val::null();
  val object = val::object();
  for (const auto& [key, member] : json.get_ref<const Json::object_t&>()) {
    // Assigning to this key would swap the object's prototype.
    if (key != "__proto__") object.set(key, valueOf(member));
  }
  return object;
}

std::string textOf(const val& string) { return string.call<std::string>("toWellFormed"); }

}  // namespace hangar::web
