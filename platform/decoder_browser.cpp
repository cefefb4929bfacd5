#include <cstddef>

#include <emscripten.h>

#include "core/decoder.hpp"

// clang-format off
EM_JS_DEPS(decoder, "$UTF8ToString");
// NOLINTNEXTLINE(readability-identifier-naming): the macro makes up names.
EM_JS(std::size_t, decodeInto,
      (const char* encoding, const char* bytes, std::size_t size, char* utf8, std::size_t room), {
  const { decoders, encoder } = Module.text ??= { decoders: {}, encoder: new TextEncoder() };
  decoders[encoding] ??= new TextDecoder(UTF8ToString(encoding), { ignoreBOM: true });
  const text = decoders[encoding].decode(HEAPU8.subarray(bytes, bytes + size));
  return encoder.encodeInto(text, HEAPU8.subarray(utf8, utf8 + room)).written;
});
// clang-format on

namespace hangar {

std::string decode(std::string_view bytes, const char* encoding) {
  std::string utf8(3 * bytes.size(), '\0');  // No byte becomes more than three.
  utf8.resize(decodeInto(encoding, bytes.data(), bytes.size(), utf8.data(), utf8.size()));
  utf8.shrink_to_fit();
  return utf8;
}

}  // namespace hangar
