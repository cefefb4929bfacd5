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

/// The control points of the selected models as posed, if the view shows control points.
std::vector<ControlPointMark> markControlPoints(const ViewState& view);

}  // namespace hangar
