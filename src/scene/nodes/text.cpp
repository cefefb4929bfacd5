#include "scene/nodes/text.hpp"

#include "node/node_type.hpp"
#include "node/tree.hpp"
#include "scene/nodes/window_coordinates.hpp"

namespace hangar {

const NodeType& Text::nodeType() {
  static const NodeType kType = NodeType::of<Text>({
      .name = "Text",
      .icon = "type",
      .help = "A label in the world, or on the screen when below Window Coordinates.",
      .base = &Spatial::nodeType(),
      .properties =
          {
              field<&Text::run_, &TextRun::content>(
                  "text", {.help = "What it says. It may have several lines.",
                           .meaning = Meaning::Paragraph}),
              field<&Text::run_, &TextRun::colour>("colour", {.help = "The colour of the letters.",
                                                              .meaning = Meaning::Colour,
                                                              .min = 0,
                                                              .max = 1}),
              field<&Text::run_, &TextRun::align>(
                  "align", {.help = "Which part of the text stands at its position.",
                            .choices = {"left", "centre", "right"}}),
              field<&Text::font_>("font", {.help = "The name of a Font node."}),
          },
  });
  return kType;
}

void Text::syncFrame() {
  published_ = run_;
  published_.node = id();
  published_.position = world()[3];
  published_.layer = layerBit();
  if (const auto* window = context<const WindowCoordinates>()) published_.anchor = window->anchor();
  published_.typeface = Typeface::standard();
  if (font_.empty()) return;
  const std::vector<Font*> fonts = tree()->listed<Font>();
  const auto font = std::ranges::find(fonts, font_, &Font::name);
  if (font != fonts.end()) published_.typeface = (*font)->typeface();
}

void Text::leave() {
  published_ = {};  // The undo history keeps deleted nodes, and must not keep their font.
  Spatial::leave();
}

}  // namespace hangar
