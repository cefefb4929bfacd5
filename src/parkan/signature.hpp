#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/bytes.hpp"

namespace hangar::parkan {

/// Four characters in file order, as the number they are stored as.
consteval std::uint32_t tag(std::string_view characters) {
  std::uint32_t value = 0;
  for (std::size_t index = 4; index-- > 0;) {
    value = (value << 8) | static_cast<unsigned char>(characters[index]);
  }
  return value;
}

/// Types of NRes entries. Materials, wears and control points are known by nothing else.
constexpr std::uint32_t kModelType = tag("MESH");
constexpr std::uint32_t kWearType = tag("WEAR");
constexpr std::uint32_t kMaterialType = tag("MAT0");
constexpr std::uint32_t kTextureType = tag("Texm");
constexpr std::uint32_t kControlPointsType = tag("CTPT");
constexpr std::uint32_t kControllerType = tag("CTLD");
constexpr std::uint32_t kNodeDamageType = tag("NDPR");
constexpr std::uint32_t kEffectType = tag("FXID");
constexpr std::uint32_t kExplosionType = tag("EXPL");
constexpr std::uint32_t kSoundType = tag("SWAV");

enum class Signature : std::uint8_t { None, Nres, Rsli, Texture, Font };

/// This much of the start of a file covers its signature and the header of either archive.
constexpr std::size_t kHeadBytes = 32;

/// What the first four bytes say. Extensions mean nothing in this game.
Signature signatureOf(Bytes head);

}  // namespace hangar::parkan
