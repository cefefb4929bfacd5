#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit.hpp"
#include "parkan/surface/material.hpp"
#include "parkan/surface/texture.hpp"

// The pack's textures and materials, and the tiles by which models use them.
namespace hangar::demo {

template <class T>
struct Named {
  std::string name;
  T value;
};

std::vector<Named<parkan::Texture>> paintTextures();
std::vector<Named<parkan::Material>> makeMaterials();

/// A cool ambient colour stands in for the sky, so that faces away from the sun keep their shape.
parkan::Material lit(const std::string& texture, float brightness = 1, float gloss = 0);
/// Unlit, and swinging from one colour to the other and back.
parkan::Material pulsing(Vec3 from, Vec3 to, std::uint16_t periodMs,
                         model::Blend blend = model::Blend::Opaque);

/// Most tiles share one texture, so that a part is one batch however many it wears.
constexpr float kTrimSide = 256;
/// Keeps a tile clear of its neighbours, which filtering would otherwise mix in.
constexpr float kTrimMargin = 2;

constexpr Tile trim(float x, float y, float width, float height,
                    std::string_view material = "HULL") {
  return {material,
          {(x + kTrimMargin) / kTrimSide, (y + kTrimMargin) / kTrimSide},
          {(width - 2 * kTrimMargin) / kTrimSide, (height - 2 * kTrimMargin) / kTrimSide}};
}

constexpr Tile withMaterial(Tile tile, std::string_view material, std::uint32_t batchFlags = 0) {
  return {material, tile.origin, tile.size, batchFlags};
}

constexpr Finish kIvory{trim(0, 0, 96, 80), trim(0, 80, 64, 48), trim(0, 128, 64, 16),
                        trim(0, 144, 16, 16)};
constexpr Finish kOrange{trim(96, 0, 96, 80), trim(64, 80, 64, 48), trim(64, 128, 64, 16),
                         trim(16, 144, 16, 16)};
constexpr Finish kSteel{trim(192, 0, 64, 80), trim(128, 80, 64, 48), trim(128, 128, 64, 16),
                        trim(32, 144, 16, 16)};

constexpr Tile kSoot = trim(48, 144, 16, 16);
constexpr Tile kChrome = trim(64, 144, 64, 16);
constexpr Tile kRibbed = trim(128, 144, 64, 16);
constexpr Tile kVent = trim(192, 80, 64, 48);
constexpr Tile kJacket = trim(192, 128, 64, 32);
constexpr Tile kHub = trim(0, 160, 64, 64);
constexpr Tile kRockets = trim(64, 160, 64, 48);
constexpr Tile kBadge = trim(128, 160, 96, 64);
constexpr Tile kBore = trim(224, 160, 32, 32);
constexpr Tile kHazard = trim(0, 224, 128, 32);
constexpr Tile kLamp = trim(224, 192, 32, 32, "GLOW");
constexpr Tile kLightBar = trim(128, 224, 96, 32, "GLOW");
constexpr Tile kFlame = withMaterial(trim(64, 208, 64, 16), "FLAME", model::Batch::kDrawnLate);

// These two pulse in turn.
constexpr Tile kEdgeLight = withMaterial(kLightBar, "EDGE_LIGHT");
constexpr Tile kBeacon = withMaterial(kLightBar, "BEACON");

/// The owner's emblem, on a disc.
constexpr Tile kEmblem{"B_LBL_01"};

constexpr Tile kCrate{"CRATE"};
constexpr Tile kCinder{"CINDER", {0.04F, 0}, {0.92F, 1}};  ///< Hotter along x.

// These repeat over any area.
constexpr Tile kDeck{"DECK"};
constexpr Tile kDarkDeck{"DECK_DARK"};
constexpr Tile kWhitePaint{"PAINT_WHITE"};
constexpr Tile kYellowPaint{"PAINT_YELLOW"};

}  // namespace hangar::demo
