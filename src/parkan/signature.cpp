#include "parkan/signature.hpp"

#include <algorithm>

namespace hangar::parkan {

std::string tagName(std::uint32_t value) {
  const std::string_view characters = charactersOf(std::as_bytes(std::span(&value, 1)));
  const bool printable =
      std::ranges::all_of(characters, [](char letter) { return letter >= ' ' && letter <= '~'; });
  return printable ? std::string(characters) : std::to_string(value);
}

Signature signatureOf(Bytes head) {
  switch (ByteReader(head).u32()) {
    case tag("NRes"):
      return Signature::Nres;
    case tag({"NL\0\1", 4}):
      return Signature::Rsli;
    case tag("Texm"):
      return Signature::Texture;
    case tag("Tfnt"):
      return Signature::Font;
    default:
      return Signature::None;
  }
}

}  // namespace hangar::parkan
