#pragma once

#include <string>
#include <string_view>

namespace hangar {

/// To UTF-8 from the encoding of this name, with U+FFFD for what does not decode. It is the
/// platform's own: see `platform/`.
std::string decode(std::string_view bytes, const char* encoding);

}  // namespace hangar
