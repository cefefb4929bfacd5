#include "scene/nodes/window_coordinates.hpp"

#include "node/node_type.hpp"

namespace hangar {

const NodeType& WindowCoordinates::nodeType() {
  static const NodeType kType = NodeType::of<WindowCoordinates>({
      .name = "WindowCoordinates",
      .icon = "app-window",
      .help = "Text below it is placed in pixels of the display.",
      .base = &Spatial::nodeType(),
      .properties = {field<&WindowCoordinates::anchor_>(
          "anchor",
          {.help = "Where pixels count from: 0, 0 is the top left and 1, 1 the bottom right.",
           .min = 0,
           .max = 1})},
  });
  return kType;
}

}  // namespace hangar
