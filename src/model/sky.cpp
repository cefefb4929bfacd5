#include "model/sky.hpp"

#include <cmath>

namespace hangar::model {

Vec4 colourTowards(const CompassColours& colours, Vec2 heading) {
  const float quarters = std::atan2(heading.x, heading.y) / glm::half_pi<float>() + 4;
  const auto first = static_cast<std::size_t>(quarters);
  return glm::mix(colours[first % 4], colours[(first + 1) % 4], quarters - std::floor(quarters));
}

}  // namespace hangar::model
