#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

// What a running effect outputs for drawing and audio, all in world space.
namespace hangar::model {

/// Where the game ends texture coordinates, just short of the next cell.
constexpr float kCellEdge = 0.99F;

/// Unlit: the texel times the material's ambient colour, with the texel's alpha times `alpha`.
struct EffectPaint {
  float phase = 0;            ///< For `lookAtFraction` on track 0. From 0 to 1.
  float alpha = 1;            ///< Above 0.
  std::uint16_t command = 0;  ///< Index of the command, and of its material, in the effect.
  bool overlay = false;
  bool noFog = false;
};

/// Its corners are `centre ± edgeU / 2 ± edgeV / 2`. Both sides show.
struct EffectQuad {
  Vec3 centre{0};
  Vec3 edgeU{0};
  Vec3 edgeV{0};
  /// Inside the material's cell. On a beam u passes 1: take its fraction for each pixel.
  Vec2 uvFrom{0};
  Vec2 uvTo{kCellEdge};
  EffectPaint paint{};
};

/// A vertex of `domeMesh(detail, faceted)` lies at `centre + axes * position`.
struct EffectDome {
  Vec3 centre{0};
  Mat3 axes{1};
  int detail = 0;
  bool faceted = false;
  EffectPaint paint{};
};

struct DomeVertex {
  Vec3 position{0};
  Vec2 uv{0};
};

constexpr int kDomeDetails = 3;
/// A half sphere of radius 1 with its pole on +Z, three vertices to a triangle. It lives for ever.
std::span<const DomeVertex> domeMesh(int detail, bool faceted);

/// Reuse one `EffectShapes`, cleared each frame, so that drawing allocates nothing.
struct EffectShapes {
  std::vector<EffectQuad> quads;
  std::vector<EffectDome> domes;

  void clear() {
    quads.clear();
    domes.clear();
  }
};

/// The values are those that the game stores; any other gives no light.
enum class LightKind : std::uint32_t {
  Owner = 1,
  Pooled = 2,
  Directional = 3,
  ParallelPoint = 4,
  PooledToo = 5,
  OwnerToo = 6,
  Point = 7,
};

struct EffectLight {
  LightKind kind = LightKind::Point;
  Vec3 position{0};
  Vec3 direction = kUp;  ///< Unit length. Only the two directional kinds use it.
  Vec3 colour{1};
  float range = 1;  ///< Above 0.
  Vec3 falloff{0, 1, 0};

  bool onOwnerOnly() const { return kind == LightKind::Owner || kind == LightKind::OwnerToo; }
  bool hasPool() const { return kind == LightKind::Pooled || kind == LightKind::PooledToo; }
  /// What a surface that faces the light gains at that distance, before its diffuse colour.
  Vec3 gainAt(float distance) const;
  /// Tint and alpha of the light's pool: an additive ground decal of the material `LIGHT1`.
  Vec4 poolColour() const;
  /// Half the side of the square pool on a plane `height` away; 0 out of range.
  float poolHalfSide(float height) const;
};

/// A loop that should be playing, or a one-shot that has been triggered at least once.
struct EffectSound {
  std::uint16_t command = 0;  ///< Index of the command, and of its sound, in the effect.
  bool loops = false;
  /// How often a one-shot has been triggered. Play it from the start whenever this has risen.
  std::uint32_t triggers = 0;
  Vec3 position{0};
  float nearDistance = 0;
  float farDistance = 0;  ///< A one-shot that is triggered farther away is dropped.
  float rate = 1;

  float gainAt(float distance) const;
};

}  // namespace hangar::model
