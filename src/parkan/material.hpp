#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"
#include "parkan/nres.hpp"

namespace hangar::parkan {

enum class Blend : std::uint8_t { Opaque, SeeThrough, Additive, Multiply, DoubleMultiply };

/// The part of a phase that a track can blend. Everything runs from 0 to 1.
struct Colours {
  Vec3 ambient{0};  ///< Self-illumination.
  Vec3 diffuse{1};
  Vec3 specular{0};
  Vec3 emissive{0};   ///< The game does not draw it.
  float opacity = 1;  ///< Stored in hundredths, so a file can say up to 2.55.

  bool operator==(const Colours&) const = default;
};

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

/// A file may hold 4 to 7 as well, which play as `Loop`.
enum class TrackMode : std::uint8_t { Loop, PingPong, Once, Random };

struct TrackKey {
  std::uint16_t phase = 0;
  std::uint16_t endMs = 0;  ///< From the start of the track.
  std::uint16_t unknown = 0;

  bool operator==(const TrackKey&) const = default;
};

struct Track {
  static constexpr std::uint32_t kAmbient = 0x01;
  static constexpr std::uint32_t kDiffuse = 0x02;
  static constexpr std::uint32_t kSpecular = 0x04;
  static constexpr std::uint32_t kEmissive = 0x08;
  static constexpr std::uint32_t kOpacity = 0x10;

  TrackMode mode = TrackMode::Loop;
  std::uint32_t mask = 0;  ///< Which colours move towards the next key's. The rest jump.
  std::vector<TrackKey> keys{};

  bool operator==(const Track&) const = default;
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
  /// A material with a track for each of the eight clans is a badge.
  int trackFor(int clan) const { return tracks.size() == 8 ? clan : 0; }
  Attributes attributes() const { return {.attr1 = flags, .attr2 = version}; }
  bool operator==(const Material&) const = default;
};

Result<Material> readMaterial(Bytes payload, Attributes attributes);
/// The entry that holds it must carry `material.attributes()`.
Result<Buffer> writeMaterial(const Material& material);

/// A material at one moment.
struct Look {
  std::size_t phase = 0;  ///< Has the texture, cell and power.
  Colours colours{};
};

/// The look `timeMs` after the track started. A track that is absent or has no keys gives phase 0.
/// The random mode draws anew for each whole millisecond and `seed`, and is otherwise repeatable.
Look lookAt(const Material& material, std::size_t track, double timeMs, std::uint32_t seed = 0);
/// The look at a fraction of the track's period. Outside 0 to 1 the game takes 0.5.
Look lookAtFraction(const Material& material, std::size_t track, float fraction);
/// Whether `lookAt` can depend on the time.
bool isAnimated(const Material& material, std::size_t track = 0);

}  // namespace hangar::parkan
