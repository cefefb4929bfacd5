#include "model/weather.hpp"

#include <algorithm>

#include "core/noise.hpp"

namespace hangar::model {

void addPrecipitation(SkyRow row, float strength, double seconds, Vec3 eye, Quat rotation,
                      std::vector<EffectQuad>& quads) {
  constexpr float kNearest = 2;
  constexpr float kFarthest = 50;
  constexpr double kSide = kFarthest - kNearest;
  constexpr float kMostDrawn = 600;
  const bool rains = row == SkyRow::Rain;
  const Vec3 velocity(0.5F, 0, rains ? -60 : -4);
  // Particles live in world space, in a pattern that tiles. Draw the tile ahead of the camera.
  const glm::dvec3 corner =
      glm::dvec3(eye + rotation * kForward * (kNearest + kFarthest) / 2.0F) - kSide / 2;
  const auto count = static_cast<int>(std::clamp(1000 * strength, 0.0F, kMostDrawn));
  for (int index = 0; index < count; ++index) {
    const glm::dvec3 start(chance(index, 1), chance(index, 2), chance(index, 3));
    const Vec3 centre =
        corner + glm::mod(start * kSide + glm::dvec3(velocity) * seconds - corner, kSide);
    if (rains) {
      const Vec3 across = unitOr(glm::cross(velocity, centre - eye), kRight);
      quads.push_back({.centre = centre, .edgeU = across * 0.08F, .edgeV = velocity / 30.0F});
    } else {
      quads.push_back(
          {.centre = centre, .edgeU = rotation * kRight * 0.3F, .edgeV = rotation * kUp * -0.3F});
    }
  }
}

Vec4 precipitationColour(const SkyLook& look) {
  return {glm::max(Vec3(look.mainLight), 80 / 255.0F), 150 / 255.0F};
}

float secondsBetweenStrokes(float strength, float random) {
  return 6 + random * 60 * (1 - std::clamp(strength, 0.0F, 1.0F));
}

}  // namespace hangar::model
