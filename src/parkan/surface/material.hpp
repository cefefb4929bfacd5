#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "model/material.hpp"
#include "parkan/archive/nres.hpp"

namespace hangar::parkan {

using model::Blend, model::Colours, model::Track, model::TrackKey, model::TrackMode;

/// One complete look. Phases are not layers: one shows at a time.
struct Phase {
  Colours colours{};
  int power = 0;          ///< The highlight's exponent is 2^(power - 1); 0 is no highlight.
  int cell = -1;          ///< Of the texture's `Page` table; negative is the whole texture.
  std::string texture{};  ///< Empty is untextured.
  std::array<std::uint8_t, 3> unusedAlphas{};
  std::array<std::byte, 16> afterName{};  ///< What the name's field held past its NUL, in place.

  bool operator==(const Phase&) const = default;
};

struct Material {
  /// The `flags` of a material that blends this way.
  static constexpr std::uint32_t flagsFor(Blend blend) {
    return static_cast<std::uint32_t>(blend) << 2;
  }

  std::uint32_t flags = 0;      ///< The entry's `attr1`.
  std::uint32_t version = 6;    ///< The entry's `attr2`.
  std::vector<Phase> phases{};  ///< Never empty.
  std::vector<Track> tracks{};  ///< Track 0 is drawn; others are alternatives, such as badges.
  std::uint8_t surfaceClass = 255;
  std::uint8_t unknown = 255;
  float speedFactor = 1;
  float damagePerSecond = 0;

  /// A class that the game does not have is opaque.
  Blend blend() const;
  void setBlend(Blend blend) { flags = (flags & ~(15U << 2)) | flagsFor(blend); }
  /// Marks an ordinary skin, whose texture's alpha is a detail map and not transparency.
  bool isSkin() const { return (flags & 2) != 0; }
  Attributes attributes() const { return {.attr1 = flags, .attr2 = version}; }
  bool operator==(const Material&) const = default;
};

Result<Material> readMaterial(Bytes payload, Attributes attributes);
/// The entry that holds it must carry `material.attributes()`.
Result<Buffer> writeMaterial(const Material& material);

/// What is drawn of it, apart from its textures.
model::Material neutralOf(const Material& material);

}  // namespace hangar::parkan
