#pragma once

#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace hangar {

class ViewState;

struct ControlPointMark {
  std::string name;
  Ray ray;  ///< In the world. The length of its direction is data.
};

/// Those of the selected models as they are posed, if the view shows control points at all.
std::vector<ControlPointMark> markControlPoints(const ViewState& view);

}  // namespace hangar
