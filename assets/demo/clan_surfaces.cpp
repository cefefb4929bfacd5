#include <algorithm>
#include <array>
#include <cmath>

#include "core/noise.hpp"
#include "paint.hpp"
#include "world.hpp"

// The textures and materials of buildings, liveries and badges.
namespace hangar::demo {
namespace {

constexpr int kClans = 8;
constexpr int kBadgeSide = 32;

/// Two courses of panels, the upper one ribbed.
void wall(Brush& brush) {
  brush.colour = {0.93F, 0.92F, 0.88F};
  if (brush.at.y < 0) brush.colour *= 0.95F + 0.05F * std::cos(brush.at.x * glm::pi<float>() / 4);
  brush.colour *= 0.95F + 0.04F * fractal(brush.share(), 4, 2);
  Brush panel{glm::abs(brush.at) - brush.half / 2.0F, brush.half / 2.0F, brush.colour};
  panel.fill(-panel.box(panel.half - 0.6F), panel.colour * 0.6F);
  if (brush.at.y > 0) panel.rivets(panel.half - 6.0F);
  brush.colour = panel.colour;
}

Vec3 concrete(Vec2 at) {
  const bool joint = std::min(at.x, at.y) < 0.015F;
  return Vec3(0.62F, 0.6F, 0.57F) * (joint ? 0.7F : 1 + 0.06F * fractal(at, 5, 3));
}

/// Each clan has a colour, and a star with a number of points, of its own.
parkan::Texture badges() {
  constexpr std::array<Vec3, kClans> kColours{{{0.1F, 0.5F, 0.9F},
                                               {0.85F, 0.12F, 0.12F},
                                               {0.2F, 0.65F, 0.25F},
                                               {0.95F, 0.7F, 0.1F},
                                               {0.55F, 0.25F, 0.8F},
                                               {0.1F, 0.7F, 0.7F},
                                               {0.95F, 0.4F, 0.65F},
                                               {0.3F, 0.32F, 0.36F}}};
  Canvas canvas{Size(4 * kBadgeSide, 2 * kBadgeSide)};
  std::vector<PixelRect> cells;
  for (int clan = 0; clan < kClans; ++clan) {
    cells.push_back({Size(clan % 4, clan / 4) * kBadgeSide, Size(kBadgeSide)});
    canvas.paint(cells.back().origin, cells.back().size, [&](Brush& brush) {
      const float sector = glm::two_pi<float>() / static_cast<float>(clan + 3);
      const float angle = std::abs(repeated(std::atan2(brush.at.x, -brush.at.y), sector));
      const Vec2 folded = brush.disc(0) * Vec2(std::sin(angle), std::cos(angle));
      brush.colour = Vec3(0.95F);
      brush.fill(brush.disc(13.5F), kColours[clan]);
      brush.fill(0.93F * folded.x + 0.36F * (folded.y - 12), Vec3(0.97F));
    });
  }
  parkan::Texture texture = canvas.texture(3);
  texture.cells = cells;
  return texture;
}

/// The trim sheet with its ivory turned to ash and its orange to crimson.
parkan::Texture ashen(parkan::Texture trimmed) {
  for (Image& level : trimmed.levels) {
    for (std::size_t at = 0; at < level.rgba.size(); at += 4) {
      std::uint8_t* pixel = &level.rgba[at];
      const int grey = pixel[2];
      const int paint = std::max(pixel[0] - grey, 0);
      const int ash = grey < 64 ? grey : 64 + (grey - 64) / 4;
      pixel[0] = static_cast<std::uint8_t>(ash + paint * 3 / 4);
      pixel[1] = static_cast<std::uint8_t>(ash);
      pixel[2] = static_cast<std::uint8_t>(ash + ash / 8);
    }
  }
  return trimmed;
}

/// The sky's scene colour would wash a red tint out, so this glow has its colour in its texture.
parkan::Material ember(const std::string& texture, std::uint16_t periodMs) {
  parkan::Material material = pulsing(Vec3(1), {0.9F, 0.7F, 0.6F}, periodMs);
  for (parkan::Phase& phase : material.phases) phase.texture = texture;
  return material;
}

Vec3 cinder(Vec2 at) {
  const float heat = at.x + 0.25F * fractal(at, 4);
  return {0.6F + 0.8F * heat, 0.08F + 0.8F * heat * heat, 0.03F + 0.3F * ramp(0.6F, 1, heat)};
}

parkan::Material still(const std::string& texture, Vec3 ambient, Vec3 diffuse,
                       model::Blend blend = model::Blend::Opaque) {
  return {.flags = parkan::Material::flagsFor(blend),
          .phases = {{.colours = {.ambient = ambient, .diffuse = diffuse}, .texture = texture}},
          .tracks = {{.keys = {{}}}}};
}

}  // namespace

void addClanSurfaces(Pack& pack, const parkan::Texture& trimSheet) {
  pack.add("WALL.0", tiling(128, wall));
  pack.add("CONCRETE.0", tiling(64, concrete));
  pack.add("BADGES.0", badges());
  pack.add("TRIM_ASH.0", ashen(trimSheet));
  pack.add("CINDER.0", tiling(32, cinder));
  Canvas shadow{Size(32)};
  shadow.paint(Size(0), Size(32), [](Brush& brush) {
    brush.colour = {0.02F, 0.04F, 0.1F};
    brush.alpha = 0.55F * ramp(14.5F, 5, brush.disc(0));
  });
  pack.add("SHADOW.0", shadow.texture(3, parkan::PixelFormat::Argb8888));

  // A lightmap is multiplied by the diffuse colour, and the ambient one counts only without it.
  for (const std::string name : {"TRIM", "WALL", "CONCRETE", "DECK", "YELLOW"}) {
    pack.add("LM_" + name, still(name + ".0", Vec3(0.2F), Vec3(1)));
  }
  pack.add("HULL_ASH", lit("TRIM_ASH.0", 1, 0.2F));
  pack.add("HULL_BURNT", lit("TRIM_ASH.0", 0.55F));
  pack.add("GLOW_ASH", ember("CINDER.0", 2000));
  pack.add("CINDER", ember("CINDER.0", 3000));
  pack.add("SHADOW", still("SHADOW.0", Vec3(1), Vec3(0), model::Blend::SeeThrough));

  parkan::Material badge;
  for (std::uint16_t clan = 0; clan < kClans; ++clan) {
    badge.phases.push_back(lit("BADGES.0", 1.15F).phases[0]);
    badge.phases.back().cell = clan;
    badge.tracks.push_back({.keys = {{clan}}});
  }
  pack.add("B_LBL_01", badge);
}

}  // namespace hangar::demo
