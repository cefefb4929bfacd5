#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/math.hpp"
#include "core/sampler.hpp"

namespace hangar::model {

enum class Shading : std::uint8_t {
  Game,  ///< The game's formula, for each vertex, from `phases` and `tracks`.
  MetallicRoughness,
  Unlit,  ///< The base colour alone.
};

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
  int power = 0;  ///< The highlight's exponent is 2^(power - 1); 0 is no highlight.
  int cell = -1;  ///< Of the texture; negative is the whole of it.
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

/// The pictures of a surface, with their channels as in glTF.
enum class Map : std::uint8_t { BaseColour, MetallicRoughness, Normal, Occlusion, Emissive };
constexpr std::size_t kMapCount = 5;

/// How a picture lies on a surface: scaled, then turned, then moved.
struct Mapping {
  int uvSet = 0;  ///< 0 or 1.
  Vec2 offset{0};
  float rotation = 0;  ///< As in `KHR_texture_transform`.
  Vec2 scale{1};
  Sampler sampler{};
};

/// The factors of metallic-roughness, with glTF's defaults. Colours are linear.
struct Surface {
  Vec4 baseColour{1};
  float metallic = 1;
  float roughness = 1;
  Vec3 emissive{0};  ///< Times its strength, so it may pass 1.
  float normalScale = 1;
  float occlusionStrength = 1;
  std::optional<float> alphaCutoff{};  ///< Pixels with less alpha are not drawn.
  bool doubleSided = false;
  std::array<Mapping, kMapCount> mappings{};

  Mapping& mapping(Map map) { return mappings[std::to_underlying(map)]; }
  const Mapping& mapping(Map map) const { return mappings[std::to_underlying(map)]; }
};

struct Material {
  Shading shading = Shading::Game;
  Blend blend = Blend::Opaque;  ///< Other shadings than the game's have only the first two.

  // For the game's shading.
  std::vector<Phase> phases{Phase{}};  ///< Never empty.
  std::vector<Track> tracks{};  ///< Track 0 is drawn; others are alternatives, such as badges.
  bool ignoresAlpha = false;    ///< Its texture's alpha is a detail map and not transparency.

  Surface surface{};  ///< For the other shadings.

  /// A material with a track for each of the eight clans is a badge.
  int trackFor(int clan) const { return tracks.size() == 8 ? clan : 0; }
};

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

}  // namespace hangar::model
