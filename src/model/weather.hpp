#pragma once

#include <vector>

#include "model/effect_output.hpp"
#include "model/sky.hpp"

namespace hangar::model {

/// Appends the drops or flakes that a camera at `eye` has before it, `seconds` into the weather.
/// `row` is that of rain or of snow.
void addPrecipitation(SkyRow row, float strength, double seconds, Vec3 eye, Quat rotation,
                      std::vector<EffectQuad>& quads);
/// The tint and alpha of raindrops or snowflakes.
Vec4 precipitationColour(const SkyLook& look);

/// From one stroke of lightning to the next. `random` is from 0 to 1.
float secondsBetweenStrokes(float strength, float random);

}  // namespace hangar::model
