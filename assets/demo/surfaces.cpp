#include "surfaces.hpp"

#include <algorithm>
#include <cmath>

#include "paint.hpp"

namespace hangar::demo {
namespace {

constexpr Vec3 kIvoryPaint{0.88F, 0.87F, 0.83F};
constexpr Vec3 kOrangePaint{0.98F, 0.45F, 0.12F};
constexpr Vec3 kYellow{0.98F, 0.73F, 0.16F};
constexpr Vec3 kGunmetal{0.29F, 0.32F, 0.37F};
constexpr Vec3 kBareMetal{0.56F, 0.59F, 0.64F};
constexpr Vec3 kBlack{0.07F, 0.08F, 0.10F};
constexpr Vec3 kSlate{0.33F, 0.36F, 0.41F};

/// Dirtier and more chipped towards its edges.
void coat(Brush& brush, Vec3 paint) {
  const float edge = brush.box(brush.half - 2.0F);
  brush.colour = paint * (1 - 0.13F * std::exp(std::min(edge, 0.0F) / 6));
  brush.grime(0.11F);
  brush.chips(edge, kGunmetal * 1.3F);
}

void smallPlate(Brush& brush, Vec3 paint) {
  coat(brush, paint);
  brush.groove(std::abs(brush.at.x) - (brush.half.x - 15));
  brush.rivets(brush.half - 8.5F);
}

void largePlate(Brush& brush, Vec3 paint) {
  coat(brush, paint);
  const float hatch = brush.box(brush.half * Vec2(0.5F, 0.34F), 4, {0, -7});
  brush.fill(hatch, brush.colour * 0.93F);
  brush.groove(hatch);
  brush.groove(brush.at.y - brush.half.y * 0.5F);
  brush.fill(brush.box({6, 1.3F}, 1, {0, 1}), kGunmetal);
  brush.fill(std::max(brush.box({13, 3}, 0, {0, 29}), std::abs(repeated(brush.at.x, 5)) - 1),
             kBlack, 0.8F);
  brush.rivets(brush.half - 8.5F);
}

void badge(Brush& brush) {
  coat(brush, kIvoryPaint);
  brush.fill(std::abs(brush.at.y + 1) - 14, kOrangePaint * brush.colour / kIvoryPaint);
  for (const float x : {-17.0F, -2.0F, 13.0F}) {
    const float slant = std::abs(brush.at.x - x - 8 + 0.8F * std::abs(brush.at.y + 1)) - 3.6F;
    brush.fill(std::max(slant, std::abs(brush.at.y + 1) - 9), kIvoryPaint);
  }
  brush.rivets(brush.half - 8.5F);
}

void vent(Brush& brush) {
  coat(brush, kGunmetal);
  const float opening = brush.box(brush.half - 7.0F, 3);
  const float slat = repeated(brush.at.y, 7) / 7 + 0.5F;
  brush.fill(opening, slat < 0.45F ? kBlack : kBareMetal * (1.3F - slat * 0.85F));
  brush.groove(opening);
}

void hub(Brush& brush) {
  brush.colour = kGunmetal * 1.15F;
  brush.grime(0.2F);
  brush.fill(std::abs(brush.disc(12.5F)) - 2.5F, kOrangePaint * 0.9F);
  brush.fill(brush.disc(7), kBareMetal * (1.1F - brush.at.y / 30));
  brush.groove(brush.disc(26));
  brush.groove(brush.disc(16));
  brush.rivets({8, 19.5F});
  brush.rivets({19.5F, 8});
}

void rockets(Brush& brush) {
  brush.colour = kGunmetal * 0.7F;
  const Vec2 tube(std::clamp(std::round(brush.at.x / 18), -1.0F, 1.0F) * 18,
                  std::copysign(10, brush.at.y));
  brush.fill(brush.disc(8.2F, tube), kBareMetal * 0.8F);
  brush.fill(brush.disc(7, tube), kBlack);
  brush.fill(brush.disc(5, tube), kOrangePaint * (1.1F - brush.disc(0, tube - 1.5F) / 12));
}

void hazard(Brush& brush) {
  brush.colour = kYellow;
  const float period = (2 * brush.half.x - 2 * kTrimMargin) / 4;
  brush.fill((std::abs(repeated(brush.at.x + brush.at.y, period)) - period / 4) * 0.7F,
             kBlack * 1.6F);
  brush.grime(0.22F);
  brush.chips(brush.half.y - std::abs(brush.at.y), kSlate);
}

/// Grey, since the material gives a light its colour.
void light(Brush& brush) {
  const float bulb = brush.box(brush.half - 10.0F, brush.half.y - 10);
  brush.colour = Vec3(0.12F + 0.88F * std::exp(-std::pow(std::max(bulb, 0.0F) / 5.5F, 2.0F)));
}

parkan::Texture trimSheet() {
  Canvas canvas(Size(static_cast<int>(kTrimSide)));
  const auto paint = [&](const Tile& tile, const std::function<void(Brush&)>& picture) {
    canvas.paint(Size(glm::round(tile.origin * kTrimSide - kTrimMargin)),
                 Size(glm::round(tile.size * kTrimSide + 2 * kTrimMargin)), picture);
  };
  const auto paintFinish = [&](const Finish& finish, Vec3 colour, Vec3 edge) {
    paint(finish.large, [&](Brush& brush) { largePlate(brush, colour); });
    paint(finish.small, [&](Brush& brush) { smallPlate(brush, colour); });
    paint(finish.strip,
          [&](Brush& brush) { brush.colour = colour * (0.9F - 0.08F * brush.noise({6, 2})); });
    paint(finish.bevel, [&](Brush& brush) { brush.colour = edge; });
  };
  paintFinish(kIvory, kIvoryPaint, {0.97F, 0.96F, 0.93F});
  paintFinish(kOrange, kOrangePaint, {1, 0.62F, 0.3F});
  paintFinish(kSteel, kGunmetal, kBareMetal * 0.85F);

  paint(kSoot, [](Brush& brush) { brush.colour = kBlack * 1.5F; });
  paint(kChrome, [](Brush& brush) {
    brush.colour = kBareMetal * (1.2F + 0.35F * std::cos(brush.at.y * 1.05F));
  });
  paint(kRibbed, [](Brush& brush) {
    brush.colour = kGunmetal * (0.7F + 0.35F * std::cos(brush.at.x * 0.63F));
  });
  paint(kJacket, [](Brush& brush) {
    brush.colour = kGunmetal * 1.1F;
    const float slot = std::max(std::abs(repeated(brush.at.x, 16)) - 5,
                                std::abs(repeated(brush.at.y, 4.67F)) - 0.9F);
    brush.fill(std::max(slot, std::abs(brush.at.x) - 24), kBlack);
  });
  paint(kBore, [](Brush& brush) {
    brush.colour = kBareMetal;
    brush.fill(brush.disc(9.5F), kBlack * 0.5F);
  });
  paint(kFlame, [](Brush& brush) {
    brush.colour = Vec3(std::pow(0.5F - brush.at.x / (2 * brush.half.x), 2.0F));
  });
  paint(kVent, vent);
  paint(kHub, hub);
  paint(kRockets, rockets);
  paint(kBadge, badge);
  paint(kHazard, hazard);
  paint(kLamp, light);
  paint(kLightBar, light);
  // Any smaller level would mix the tiles up.
  return canvas.texture(3);
}

/// Four plates, of which two have a tread.
void deck(Brush& brush) {
  const bool treaded = (brush.at.x < 0) == (brush.at.y < 0);
  brush.colour = kSlate * (treaded ? 1 : 1.05F);
  brush.grime(0.14F);
  Brush plate{glm::abs(brush.at) - brush.half / 2.0F, brush.half / 2.0F, brush.colour};
  if (treaded) {
    const float stud =
        std::hypot(repeated(plate.at.x + plate.at.y, 10), repeated(plate.at.x - plate.at.y, 10)) -
        1.8F;
    plate.fill(std::max(stud, plate.box(plate.half - 10.0F)), plate.colour * 1.17F);
  }
  plate.groove(-plate.box(plate.half - 0.5F));
  plate.rivets(plate.half - 6.0F);
  brush.colour = plate.colour;
}

void crate(Brush& brush) {
  coat(brush, kOrangePaint);
  const float panel = brush.box(brush.half - 15.0F);
  const float brace = std::abs(std::abs(brush.at.x) - std::abs(brush.at.y)) * 0.7F - 5;
  brush.fill(std::max(panel, -brace), brush.colour * 0.72F);
  brush.groove(std::max(panel, -brace));
  brush.fill(-brush.box(brush.half - 9.0F), kGunmetal);
  brush.rivets(brush.half - 5.0F);
}

void wornPaint(Brush& brush, Vec3 paint) {
  brush.colour = paint;
  brush.grime(0.16F);
  brush.chips(6, kSlate * 1.3F);
}

}  // namespace

parkan::Material lit(const std::string& texture, float brightness, float gloss) {
  const model::Colours colours{.ambient = Vec3(0.42F, 0.44F, 0.5F) * brightness,
                               .diffuse = Vec3(0.66F, 0.63F, 0.56F) * brightness,
                               .specular = Vec3(gloss)};
  return {.phases = {{.colours = colours, .power = gloss > 0 ? 5 : 0, .texture = texture}},
          .tracks = {{.keys = {{}}}}};
}

parkan::Material pulsing(Vec3 from, Vec3 to, std::uint16_t periodMs, model::Blend blend) {
  const auto phase = [](Vec3 colour) {
    return parkan::Phase{.colours = {.ambient = colour, .diffuse = Vec3(0)}, .texture = "TRIM.0"};
  };
  const auto halfway = static_cast<std::uint16_t>(periodMs / 2);
  return {.flags = parkan::Material::flagsFor(blend),
          .phases = {phase(from), phase(to)},
          .tracks = {{.mask = model::Track::kAmbient, .keys = {{0, halfway}, {1, periodMs}}}}};
}

std::vector<Named<parkan::Texture>> paintTextures() {
  return {{"DEFAULT.0", tiling(8, [](Brush& brush) { brush.colour = kBareMetal; })},
          {"TRIM.0", trimSheet()},
          {"DECK.0", tiling(128, deck)},
          {"CRATE.0", tiling(128, crate)},
          {"WHITE.0", tiling(64, [](Brush& brush) { wornPaint(brush, kIvoryPaint * 0.92F); })},
          {"YELLOW.0", tiling(64, [](Brush& brush) { wornPaint(brush, kYellow); })}};
}

std::vector<Named<parkan::Material>> makeMaterials() {
  constexpr Vec3 kCyan{0.45F, 0.97F, 1};
  constexpr Vec3 kBlue{0.2F, 0.66F, 0.9F};
  return {{"DEFAULT", lit("DEFAULT.0")},
          {"HULL", lit("TRIM.0", 1, 0.12F)},
          {"GLOW", pulsing(kCyan, kBlue, 2000)},
          {"FLAME", pulsing({0.3F, 0.75F, 1}, {0.2F, 0.45F, 0.8F}, 250, model::Blend::Additive)},
          {"EDGE_LIGHT", pulsing(kCyan, kBlue * 0.85F, 2000)},
          {"BEACON", pulsing({1, 0.75F, 0.3F}, {1, 1, 0.75F}, 2000)},
          {"CRATE", lit("CRATE.0", 1.25F)},
          {"DECK", lit("DECK.0")},
          {"DECK_DARK", lit("DECK.0", 0.68F)},
          {"PAINT_WHITE", lit("WHITE.0")},
          {"PAINT_YELLOW", lit("YELLOW.0")}};
}

}  // namespace hangar::demo
