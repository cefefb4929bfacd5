#include "sprites.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "paint.hpp"

namespace hangar::demo {
namespace {

/// Of the sheet `SPRITES.0`.
enum Cell : std::int8_t { Whole = -1, Flare, Ring, Glow, Spot, Chip, Puff, Wisp, Tongue };

float bell(float x) { return std::exp(-x * x); }

/// 0 at the centre, and 1 at the middle of each side.
float radiusOf(const Brush& brush) { return glm::length(brush.at / brush.half); }

/// Takes a picture to nothing before its edge, so that no square shows.
float vignette(const Brush& brush) { return 1 - glm::smoothstep(0.7F, 0.96F, radiusOf(brush)); }

float billows(const Brush& brush, float cells) {
  return 0.55F * brush.noise(Vec2(cells)) + 0.3F * brush.noise(Vec2(2 * cells + 1)) +
         0.15F * brush.noise(Vec2(4 * cells + 1));
}

void glow(Brush& brush) {
  const float radius = radiusOf(brush);
  brush.alpha = (0.6F * bell(radius / 0.22F) + 0.4F * bell(radius / 0.52F)) * vignette(brush);
}

void flare(Brush& brush) {
  const Vec2 at = glm::abs(brush.at / brush.half);
  const auto ray = [](float along, float across) {
    return std::pow(std::max(1 - along, 0.0F), 2.5F) * bell(across / 0.025F);
  };
  const float radius = radiusOf(brush);
  brush.alpha = (bell(radius / 0.11F) + 0.35F * std::exp(-radius / 0.2F) + ray(at.x, at.y) +
                 ray(at.y, at.x) + 0.4F * ray(1.7F * radius, at.x - at.y)) *
                vignette(brush);
}

/// Sharp outside and trailing inwards, like a wave.
void ring(Brush& brush) {
  const float outside = radiusOf(brush) - 0.88F;
  const float trail = 0.55F * bell(outside / 0.03F) + 0.45F * std::exp(outside / 0.14F);
  brush.alpha = (outside > 0 ? bell(outside / 0.03F) : trail) * (0.7F + 0.3F * billows(brush, 7));
}

void chip(Brush& brush) {
  const Vec2 at = brush.at;
  const float outline = std::max({at.x * 0.8F + at.y * 0.6F - 14, -at.x * 0.95F + at.y * 0.3F - 17,
                                  at.x * 0.3F - at.y * 0.95F - 20, at.y - 22});
  brush.colour = Vec3(0.5F + 0.5F * billows(brush, 4));
  brush.alpha = 0.5F - outline;
}

void cloud(Brush& brush, float cells) {
  const float lumps = billows(brush, cells);
  brush.colour = Vec3(0.62F + 0.5F * lumps);
  brush.alpha =
      glm::smoothstep(0.0F, 0.9F, 0.35F + lumps - 1.15F * radiusOf(brush)) * vignette(brush);
}

void tongue(Brush& brush) {
  const float lumps = billows(brush, 5);
  const float heat = glm::smoothstep(0.0F, 0.75F, 0.3F + lumps - 1.1F * radiusOf(brush));
  brush.colour = glm::mix(Vec3(1, 0.55F, 0.3F), Vec3(1), heat);
  brush.alpha = heat * vignette(brush);
}

/// It repeats along x.
void ray(Brush& brush) {
  const float across = brush.at.y / brush.half.y;
  const float width = 0.3F + 0.14F * brush.noise({5, 1});
  brush.alpha = bell(across / width) * (0.7F + 0.3F * brush.noise({3, 9}));
}

/// One facet of a shield.
void panel(Brush& brush) {
  const float inside = -brush.box(brush.half);
  brush.alpha = 0.1F + 0.55F * std::exp(-inside / 1.6F) + 0.25F * std::exp(-inside / 8);
}

/// Over a whole dome, it is brightest at the foot.
void rim(Brush& brush) {
  brush.alpha = 0.12F + 0.88F * std::pow(std::min(radiusOf(brush), 1.0F), 14.0F);
}

using Picture = std::function<void(Brush&)>;

void paintWhite(Canvas& canvas, PixelRect place, const Picture& picture) {
  canvas.paint(place.origin, place.size, [&](Brush& brush) {
    brush.colour = Vec3(1);
    picture(brush);
  });
}

parkan::Texture sheet() {
  const std::array<std::pair<PixelRect, Picture>, 8> cells{{
      {{{0, 0}, Size(128)}, flare},
      {{{128, 0}, Size(128)}, ring},
      {{{0, 128}, Size(64)}, glow},
      {{{64, 128}, Size(64)},
       [](Brush& brush) { brush.alpha = bell(radiusOf(brush) / 0.45F) * vignette(brush); }},
      {{{128, 128}, Size(64)}, chip},
      {{{192, 128}, Size(64)}, [](Brush& brush) { cloud(brush, 5); }},
      {{{0, 192}, Size(64)}, [](Brush& brush) { cloud(brush, 4); }},
      {{{64, 192}, Size(64)}, tongue},
  }};
  Canvas canvas{Size(256)};
  paintWhite(canvas, {Size(0), Size(256)}, [](Brush& brush) { brush.alpha = 0; });
  for (const auto& [place, picture] : cells) paintWhite(canvas, place, picture);
  parkan::Texture texture = canvas.texture(4, parkan::PixelFormat::Argb8888);
  for (const auto& cell : cells) texture.cells.push_back(cell.first);
  return texture;
}

parkan::Texture single(const Picture& picture) {
  Canvas canvas{Size(64)};
  paintWhite(canvas, {Size(0), Size(64)}, picture);
  return canvas.texture(4, parkan::PixelFormat::Argb8888);
}

/// Passes through `colours` as its phase runs from 0 to 1.
parkan::Material tinted(model::Blend blend, Cell cell, const std::vector<Vec3>& colours,
                        const std::string& texture = "SPRITES.0") {
  parkan::Material material{.flags = parkan::Material::flagsFor(blend),
                            .tracks = {{.mask = model::Track::kAmbient}}};
  for (std::uint16_t index = 0; const Vec3 colour : colours) {
    material.phases.push_back(
        {.colours = {.ambient = colour, .diffuse = Vec3(0)}, .cell = cell, .texture = texture});
    // The last key blends back to the first, so it gets next to no time.
    const bool last = index + 1U == colours.size();
    material.tracks[0].keys.push_back(
        {index, static_cast<std::uint16_t>(1000 * index + (last ? 1 : 1000))});
    ++index;
  }
  return material;
}

}  // namespace

std::vector<Named<parkan::Texture>> paintSprites() {
  return {{"SPRITES.0", sheet()},
          {"RAY.0", single(ray)},
          {"PANEL.0", single(panel)},
          {"RIM.0", single(rim)}};
}

std::vector<Named<parkan::Material>> makeSpriteMaterials() {
  constexpr auto kAdd = model::Blend::Additive;
  constexpr auto kCover = model::Blend::SeeThrough;
  constexpr Vec3 kWhite{1};
  constexpr Vec3 kIce{0.55F, 0.9F, 1};
  constexpr Vec3 kBlue{0.12F, 0.48F, 1};
  constexpr Vec3 kGold{1, 0.8F, 0.42F};
  constexpr Vec3 kAmber{1, 0.46F, 0.1F};
  constexpr Vec3 kEmber{0.62F, 0.1F, 0.02F};
  return {
      {"LIGHT1", tinted(kAdd, Spot, {kWhite})},
      {"FX_JET", tinted(kAdd, Glow, {kIce, kBlue, {0.2F, 0.12F, 0.7F}})},
      {"FX_BLUE_GLOW", tinted(kAdd, Glow, {kBlue})},
      {"FX_BLUE_FLARE", tinted(kAdd, Flare, {kIce})},
      {"FX_BLUE_RING", tinted(kAdd, Ring, {kIce, kBlue})},
      {"FX_RED_GLOW", tinted(kAdd, Glow, {{1, 0.12F, 0.06F}})},
      {"FX_RED_FLARE", tinted(kAdd, Flare, {{1, 0.55F, 0.42F}})},
      {"FX_WARM_GLOW", tinted(kAdd, Glow, {kAmber})},
      {"FX_FLASH", tinted(kAdd, Flare, {{1, 0.97F, 0.85F}, kGold})},
      {"FX_SHOCK", tinted(kAdd, Ring, {kGold, kAmber})},
      {"FX_FLAME", tinted(kAdd, Tongue, {kGold, {1, 0.6F, 0.16F}, kAmber, kEmber})},
      {"FX_FIREBALL",
       tinted(kCover, Tongue, {{1, 0.9F, 0.55F}, kAmber, kEmber, Vec3(0.12F), Vec3(0.1F)})},
      {"FX_SPARK", tinted(kAdd, Spot, {{1, 0.95F, 0.7F}, kGold, kAmber})},
      {"FX_CHIP", tinted(kCover, Chip, {kAmber, Vec3(0.2F), Vec3(0.14F)})},
      {"FX_SMOKE", tinted(kCover, Puff, {{0.2F, 0.13F, 0.1F}, Vec3(0.2F), Vec3(0.42F)})},
      {"FX_VAPOUR", tinted(kCover, Wisp, {{0.6F, 0.78F, 0.95F}, Vec3(0.8F), Vec3(0.72F)})},
      {"FX_RAY", tinted(kAdd, Whole, {kBlue}, "RAY.0")},
      {"FX_RAY_CORE", tinted(kAdd, Whole, {{0.85F, 0.97F, 1}}, "RAY.0")},
      {"FX_PANEL", tinted(kAdd, Whole, {{0.2F, 0.7F, 1}}, "PANEL.0")},
      {"FX_RIM", tinted(kAdd, Whole, {{0.15F, 0.6F, 1}}, "RIM.0")},
  };
}

}  // namespace hangar::demo
