#include <cassert>
#include <cstdint>

#include <unicode/ucnv.h>

#include "core/decoder.hpp"

namespace hangar {

// ICU is what Chromium decodes with.
std::string decode(std::string_view bytes, const char* encoding) {
  if (bytes.empty()) return {};
  std::string utf8(3 * bytes.size(), '\0');  // No byte becomes more than three.
  UErrorCode status = U_ZERO_ERROR;
  utf8.resize(ucnv_convert("utf-8", encoding, utf8.data(), static_cast<std::int32_t>(utf8.size()),
                           bytes.data(), static_cast<std::int32_t>(bytes.size()), &status));
  assert(U_SUCCESS(status));
  return utf8;
}

}  // namespace hangar
