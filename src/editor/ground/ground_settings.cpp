#include "editor/ground/ground_settings.hpp"

#include "assets/ref.hpp"
#include "editor/ground/sculpting.hpp"

namespace hangar {
namespace {

/// The default scatter mix: the game's trees if the scene uses the game's files, or else the
/// demo's.
std::vector<ScatterBrush::Share> defaultMix(Editor& editor) {
  constexpr std::size_t kMostKinds = 3;
  const std::string source = editor.feature().sourceOf(editor.scene());
  std::vector<ScatterBrush::Share> mix;
  for (const assets::Listed& listed : editor.engine().library().list(assets::Kind::Prototype)) {
    const bool suits =
        !source.empty() && assets::mountOf(source).empty() && assets::mountOf(listed.ref).empty();
    if (suits && mix.size() < kMostKinds && asciiLower(listed.ref).contains("tree"))
      mix.push_back({listed.ref});
  }
  if (!mix.empty()) return mix;
  const auto demo = [](std::string_view name) {
    return text("{}objects.rlb:{}", assets::kDemoMount, name);
  };
  return {{demo("pine"), 6}, {demo("maple_gold"), 2}, {demo("maple_red"), 1}};
}

}  // namespace

Vec2 GroundSettings::radiiFor(Editor& editor) {
  const Terrain* terrain = workedTerrain(editor);
  const float side = terrain != nullptr ? terrain->faces()->box.size().x : 200;
  return {std::min(side / 400, 1.0F), std::max(side / 3, 2.0F)};
}

void GroundSettings::fitTo(Editor& editor) {
  const Terrain* terrain = workedTerrain(editor);
  if (swatch.ref.empty() && terrain != nullptr && !swatchesOf(*terrain).empty())
    swatch = swatchesOf(*terrain).back();
  if (radius > 0) return;
  radius = terrain != nullptr ? std::max(std::round(terrain->faces()->box.size().x / 20), 1.0F) : 5;
  scatter.spacing = terrain != nullptr ? std::clamp(std::round(radius / 5), 1.0F, 8.0F) : 2.5F;
  const auto isThere = [&](const std::string& ref) {
    return editor.engine().library().find(ref).has_value();
  };
  std::erase_if(scatter.mix, [&](const auto& share) { return !isThere(share.ref); });
  if (scatter.mix.empty()) scatter.mix = defaultMix(editor);
  if (!isThere(placed)) placed = scatter.mix.front().ref;
}

}  // namespace hangar
