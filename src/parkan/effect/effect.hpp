#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"
#include "model/effect_output.hpp"
#include "parkan/record.hpp"

// An `FXID`: layers that all run at once, driven by one coefficient t from 0 to 1. A layer acts
// while t is in its window, and its progress through the window is p. X is an effect's main axis.
namespace hangar::parkan {

/// Where t comes from. The values are those stored; any other plays as `Outside`.
enum class TimeMode : std::uint32_t {
  Outside,
  Once,
  Loop,
  Backwards,
  NodePosition,
  Speed,
  SpeedX,
  SpeedY,
  SpeedZ,
  Spin,
  SpinX,
  SpinY,
  SpinZ,
  NodeValue,
  LifeLost,
  SpeedOrSpin,
  NodeRising,
  NodeFalling,
};

/// Both ends count. Retail has one that is not an ordered range within 0 to 1.
struct Window {
  float low = 0;
  float high = 1;

  /// Nothing outside the window, and 1 in a window without width.
  std::optional<float> progress(float t) const;
};

/// `x`, held between 0 and 1, to the power of `exponent`. An exponent of 0 or less gives 1.
float eased(float x, float exponent);

template <class T>
struct Ramp {
  T from{};
  T to{};

  T at(float x) const { return from + (to - from) * x; }
};

/// `from` to `to` over x to the power of `exponent`.
struct Curve {
  float from = 1;
  float to = 0;
  float exponent = 1;

  float at(float x) const { return from + (to - from) * eased(x, exponent); }
};

/// A curve for each axis.
struct Channel {
  Vec3 from{0};
  Vec3 to{0};
  Vec3 exponent{1};
  Vec3 spread{0};  ///< Of each particle's own `to`. Sprites have none.

  /// How far each axis has come.
  Vec3 share(float x) const;
  Vec3 at(float x) const { return glm::mix(from, to, share(x)); }
};

using model::EffectDome, model::EffectLight, model::EffectPaint, model::EffectQuad,
    model::EffectShapes, model::EffectSound, model::LightKind, model::kCellEdge,
    model::kDomeDetails;

/// Opcode 1.
struct LightLayer {
  LightKind kind = LightKind::Pooled;
  Ramp<Vec3> position{};
  Ramp<Vec3> direction{kRight, kRight};  ///< Its length scales the range.
  Ramp<Vec4> colour{Vec4(1), Vec4(1)};   ///< May pass 1.
  Vec4 colourSpread{0};
  Ramp<float> range{10, 10};
  float rangeSpread = 0;
  Vec3 falloff{0, 1, 0};
};

/// Opcode 2.
struct SoundLayer {
  static constexpr std::uint32_t kLoop = 2;

  std::uint32_t mode = 0;
  Ramp<Vec3> position{};
  float nearDistance = 3;
  float farDistance = 40;
  Ramp<float> rate{1, 1};

  bool loops() const { return (mode & kLoop) != 0; }
};

/// The values are those stored; any other faces the camera.
enum class Orientation : std::uint32_t { Facing, Streak, Fixed };

/// Opcodes 3, 4 and 9.
struct SpriteLayer {
  /// A glow is a square that grows with its distance from the camera.
  enum class Shape : std::uint8_t { Square, Glow, Dome };

  Shape shape = Shape::Square;
  Orientation orientation = Orientation::Facing;
  Curve phase{0, 1, 1};  ///< With a negative `from` it runs on the clock, `to` cycles a second.
  Curve fade{};
  Channel position{};
  Ramp<Vec3> direction{kRight, kRight};
  Channel size{Vec3(1), Vec3(1)};
  float fullSizeDistance = 500;   ///< Of a glow.
  std::uint32_t domeDetail = 1;   ///< 0 to 2; any other draws nothing.
  std::uint32_t domeFaceted = 0;  ///< Unless 0, each facet takes the whole texture.
};

/// Opcode 5.
struct BeamLayer {
  Ramp<float> alpha{1, 0};
  std::uint32_t mostSegments = 20;
  Ramp<float> width{1, 1};
  float repeatLength = 5;
  float segmentLength = 50;
  Ramp<float> phase{-1, 1};  ///< As a sprite's.
};

/// Opcode 6, which does nothing.
struct IdleLayer {};

/// Opcodes 7 and 10.
struct BurstLayer {
  bool debris = false;
  std::uint32_t variant = 0;
  Curve fade{};
  float life = 1;  ///< Of a particle, as a share of the window.
  float phaseControl = 1;
  std::uint32_t waves = 1;
  std::uint32_t perWave = 1;
  Channel position{};
  Channel size{Vec3(1), Vec3(1)};
  float gravity = 0;

  /// How far a particle has fallen after so many seconds.
  float fallAfter(float seconds) const { return 5 * gravity * seconds * seconds; }
};

/// Opcode 8.
struct StreamLayer {
  Curve fade{};
  Ramp<float> interval{0.1F, 0.1F};  ///< Seconds between particles.
  float phaseControl = 1;
  std::uint32_t ringSize = 10;  ///< A particle lives this many intervals.
  Channel position{};
  Channel size{Vec3(1), Vec3(1)};
};

struct EffectCommand {
  using Layer = std::variant<IdleLayer, LightLayer, SoundLayer, SpriteLayer, BeamLayer, BurstLayer,
                             StreamLayer>;

  Layer layer{};
  Window window{};
  ResourceName resource{};  ///< The sound of a sound, the material of what draws, or else empty.
  bool overlay = false;     ///< Drawn without the depth test while the probe point is in sight.
  Buffer stored{};          ///< As it was read, for the fields that are not understood.

  int opcode() const;
  /// Whether it has a material.
  bool draws() const;
};

struct Effect {
  static constexpr std::uint32_t kNoisyTime = 0x1;
  static constexpr std::uint32_t kDeleteAtEnd = 0x2;
  static constexpr std::uint32_t kStayInPlace = 0x4;
  static constexpr std::uint32_t kNoisyPosition = 0x8;
  static constexpr std::uint32_t kRunWhileHidden = 0x10;
  static constexpr std::uint32_t kFold = 0x20;
  static constexpr std::uint32_t kCreatedOff = 0x40;
  static constexpr std::uint32_t kZeroWhileClear = 0x80;
  static constexpr std::uint32_t kZeroWhileSet = 0x100;
  static constexpr std::uint32_t kTimesClock = 0x200;
  static constexpr std::uint32_t kHiddenWithProbe = 0x400;  ///< Draws only if the probe is seen.
  static constexpr std::uint32_t kBeamsFromAnchor = 0x1000;
  static constexpr std::uint32_t kNoFog = 0x2000;
  static constexpr std::uint32_t kRunWhileDamaged = 0x8000;

  /// Past these a file is refused. Retail reaches 81 commands, with 60 particles in one.
  static constexpr std::size_t kMostCommands = 4096;
  static constexpr std::size_t kMostParticles = 200'000;

  TimeMode mode = TimeMode::Once;
  float duration = 1;  ///< Seconds. It may be 0.
  float timeSpread = 0;
  std::uint32_t flags = 0;
  std::uint32_t option = 0;  ///< The graphics option that would switch it off in the game.
  Vec3 positionSpread{0};
  Vec3 probe{0};
  Vec3 scale{1};
  std::vector<EffectCommand> commands{};
  Buffer stored{};   ///< The header as it was read.
  Buffer trailer{};  ///< Whatever followed the last command.

  bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
  /// The most sprites, particles and beam segments that it shows at once.
  std::uint64_t particleCount() const;
};

/// Afterwards every number is within `RecordReader::kLargest`.
Result<Effect> readEffect(Bytes payload);
/// What was read and not changed comes back byte for byte. The entry's attributes are 0, 0, 1.
Result<Buffer> writeEffect(const Effect& effect);

}  // namespace hangar::parkan
