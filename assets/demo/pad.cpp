#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "props.hpp"
#include "surfaces.hpp"

// Markings are inlaid, not laid on top, so that no two faces fight over a depth.
namespace hangar::demo {
namespace {

constexpr float kTop = 0.02F;
constexpr float kRepeat = 2;  ///< Two plates, so that the deck is a grid of one unit.
constexpr int kSpokes = 64;
constexpr float kLetter = 1.15F;  ///< Half the side of the H.
constexpr float kDeckEdge = 4.75F;

/// Textured by its place on the ground, so that the plates run on from face to face.
Face ground(const std::array<Vec2, 4>& points, const Tile& tile) {
  Face face{tile};
  for (const Vec2 point : points)
    face.corners.push_back({{point, kTop}, kUp, point / kRepeat + 8.0F});
  return face;
}

/// A circle, or with `sides` a regular polygon whose flats are `radius` from the centre.
struct Ring {
  float radius = 0;
  int sides = 0;

  Vec2 at(int spoke) const {
    const float angle = glm::two_pi<float>() * static_cast<float>(spoke % kSpokes) / kSpokes;
    const float offFlat =
        sides == 0 ? 0 : std::remainder(angle, glm::two_pi<float>() / static_cast<float>(sides));
    return Vec2(std::cos(angle), std::sin(angle)) * radius / std::cos(offFlat);
  }
};

Solid letter() {
  constexpr std::array kColumns{-kLetter, -0.95F, -0.53F, 0.53F, 0.95F, kLetter};
  constexpr std::array kRows{-kLetter, -0.21F, 0.21F, kLetter};
  Solid solid;
  for (std::size_t column = 1; column < kColumns.size(); ++column) {
    for (std::size_t row = 1; row < kRows.size(); ++row) {
      const Vec2 low(kColumns[column - 1], kRows[row - 1]);
      const Vec2 high(kColumns[column], kRows[row]);
      const bool painted = column % 2 == 0 || (column == 3 && row == 2);
      solid.faces.push_back(ground({low, {high.x, low.y}, high, {low.x, high.y}},
                                   painted ? kYellowPaint : kDarkDeck));
    }
  }
  return solid;
}

Solid deck() {
  Solid solid = letter();
  Ring inner{kLetter, 4};
  const auto band = [&](Ring outer, const Tile& tile, const std::function<bool(int)>& marked = {}) {
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      solid.faces.push_back(
          ground({inner.at(spoke), outer.at(spoke), outer.at(spoke + 1), inner.at(spoke + 1)},
                 marked && marked(spoke) ? kWhitePaint : tile));
    }
    inner = outer;
  };
  band({2.2F}, kDarkDeck);
  band({2.38F}, kYellowPaint);
  band({3.45F}, kDeck);
  band({3.55F}, kDeck, [](int spoke) { return (spoke + 3) % 8 < 6; });
  band({kDeckEdge, 8}, kDeck);
  return solid;
}

/// The side that faces +Y, from the deck outwards and down.
Solid rim() {
  const float slope = std::tan(glm::pi<float>() / 8);
  Solid solid;
  Vec2 inner(kDeckEdge, kTop);
  // A course of tiles out to `outer`, which is (y, z).
  const auto course = [&](Vec2 outer, const std::vector<Tile>& tiles) {
    const auto at = [&](Vec2 edge, std::size_t joint) {
      const float share = 2 * static_cast<float>(joint) / static_cast<float>(tiles.size()) - 1;
      return Vec3(share * slope * edge.x, edge);
    };
    for (std::size_t index = 0; const Tile& tile : tiles) {
      Face face = flatFace(std::array{at(inner, index), at(inner, index + 1), at(outer, index + 1),
                                      at(outer, index)},
                           tile);
      // Corner to corner, so that stripes meet their neighbours'.
      const std::array<Vec2, 4> shares{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
      for (std::size_t corner = 0; corner < 4; ++corner)
        face.corners[corner].uv = tile.uvAt(shares[corner]);
      solid.faces.push_back(face);
      ++index;
    }
    inner = outer;
  };
  course({4.8F, kTop}, {kSoot});
  course({5.15F, kTop}, {kHazard, kHazard, kHazard});
  course({5.2F, kTop}, {kSoot});
  course({5.55F, kTop},
         {kSteel.small, kVent, kEdgeLight, kSteel.small, kEdgeLight, kVent, kSteel.small});
  course({5.62F, -0.01F}, {kSteel.bevel});
  course({5.85F, -0.36F}, {kSteel.small, kSteel.small, kVent, kVent, kSteel.small, kSteel.small});
  course({5.85F, -0.46F}, {kSoot});
  solid.faces.push_back(flatFace(
      std::array{Vec3(-slope * inner.x, inner), Vec3(slope * inner.x, inner), Vec3(0, 0, inner.y)},
      kSoot));
  return solid;
}

/// For the corner that points along +Y.
Solid buttress() {
  const Block shape{.side = {{5.9F, -0.48F}, {6.5F, -0.48F}, {6.5F, -0.3F}, {6.25F, 0}, {5.9F, 0}},
                    .halfWidth = 0.34F,
                    .bevel = 0};
  return Kit{}.block(shape, kOrange).faced({0, 0.3F, 0.25F}, kBeacon);
}

}  // namespace

Prop makePad() {
  Solid solid = deck();
  for (int side = 0; side < 8; ++side) {
    const float degrees = 45 * static_cast<float>(side);
    solid += rim().turned(degrees, kUp);
    solid += buttress().turned(degrees + 22.5F, kUp);
  }
  Prop prop{"pad"};
  prop.add({.name = "pad"}, std::array{solid});
  return prop;
}

}  // namespace hangar::demo
