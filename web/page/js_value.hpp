#pragma once

#include <string>

#include <emscripten/val.h>

#include "core/json.hpp"
#include "core/result.hpp"

namespace hangar::web {

/// A `Uint8Array` becomes binary and any other typed array an array. NaN and the infinities stay
/// what they are. `undefined` is null, or left out of an object. Refuses functions, symbols and
/// big integers, and anything cyclic or absurdly large.
Result<Json> jsonOf(const emscripten::val& value);
/// Binary becomes a `Uint8Array` with memory of its own.
emscripten::val valueOf(const Json& json);

/// A JavaScript string as valid UTF-8: half a surrogate pair becomes U+FFFD.
std::string textOf(const emscripten::val& string);

/// Copies a `Uint8Array` into a vector of one-byte elements.
template <class Vector>
Vector copyOfBytes(const emscripten::val& array) {
  Vector bytes(array["length"].as<std::size_t>());
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  emscripten::val(emscripten::typed_memory_view(bytes.size(), first)).call<void>("set", array);
  return bytes;
}

}  // namespace hangar::web
