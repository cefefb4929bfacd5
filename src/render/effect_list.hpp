#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gpu/device.hpp"
#include "model/effect_output.hpp"
#include "model/material.hpp"

namespace hangar {

class LiveEffect;
class Shot;

namespace assets {
struct Material;
}

/// The effects that one picture shows: one list from far to near whatever the blend, cut into as
/// few draws as that order allows.
class EffectList {
 public:
  /// A quad, or a triangle whose last corner repeats, as `effect.glsl` reads it.
  struct Facet {
    std::array<Vec4, 4> corners;  ///< x, y, z and u, in the order of `quadCorner`.
    Vec4 v;
    Vec4 cell;
    std::uint32_t colour;
    std::uint32_t fog;                  ///< Its colour, and an alpha of 0 for no fog.
    std::array<std::uint8_t, 4> style;  ///< Texture unit, `Wrap`, `model::Blend`, nothing.
  };
  /// A run of facets that is one instanced draw.
  struct Batch {
    gpu::State state{};
    gpu::Textures textures{};
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  void build(Shot& shot);

  std::span<const Facet> facets() const { return facets_; }
  std::span<const Batch> batches() const { return batches_; }

 private:
  /// What becomes of texture coordinates outside the cell.
  enum class Wrap : std::uint8_t { RunOn, RepeatU, Clip };

  /// All of a facet but its shape.
  struct Appearance {
    Handle<gpu::Texture> texture;
    Vec4 cell;
    Vec4 colour;
    model::Blend blend;
    bool depthTest = true;
    bool fogged = true;
    Wrap wrap = Wrap::RunOn;
  };
  struct Corner {
    Vec3 position;
    Vec2 uv;
  };
  struct Entry {
    Facet facet;
    Handle<gpu::Texture> texture;
    gpu::State state;
  };
  struct Rank {
    float distance;
    std::uint32_t entry;
  };
  struct Visible {
    const LiveEffect* effect;
    float distance;
  };

  void gather(Shot& shot, const LiveEffect& effect, bool probeInSight);
  void gatherPools(Shot& shot);
  void gatherWeather(Shot& shot);
  void gatherPlaceholder(Shot& shot, const LiveEffect& effect);
  static Appearance appearanceOf(Shot& shot, const assets::Material& material, float phase);
  void addQuad(const Shot& shot, const Appearance& appearance, const model::EffectQuad& quad);
  void addDome(const Shot& shot, const Appearance& appearance, const model::EffectDome& dome);
  void add(const Shot& shot, const Appearance& appearance, const std::array<Corner, 4>& corners,
           float distance);
  void keepNearest(const Shot& shot);
  void merge();

  std::vector<Visible> visible_;
  model::EffectShapes shapes_;
  std::vector<Entry> entries_;
  std::vector<Rank> ranks_;
  std::vector<Facet> facets_;
  std::vector<Batch> batches_;
};

}  // namespace hangar
