#include "parkan/signature.hpp"

namespace hangar::parkan {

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
