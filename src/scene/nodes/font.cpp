#include "scene/nodes/font.hpp"

#include "core/embedded.hpp"
#include "node/node_type.hpp"

namespace hangar {

const std::shared_ptr<const Typeface>& Typeface::standard() {
  static const auto kTypeface =
      std::make_shared<const Typeface>(Typeface{embeddedFile("fonts/text.ttf")});
  return kTypeface;
}

const NodeType& Font::nodeType() {
  static const NodeType kType = NodeType::of<Font>({
      .name = "Font",
      .icon = "case-sensitive",
      .help = "A size and weight that Text nodes can name.",
      .base = &SceneNode::nodeType(),
      .properties =
          {
              field<&Font::size_>("size", {.help = "In pixels.", .min = 6, .max = 128}),
              field<&Font::weight_>(
                  "weight", {.help = "How thick the letters are.", .choices = {"regular", "bold"}}),
          },
  });
  return kType;
}

void Font::pulse() {
  const std::string_view file = weight_ == Weight::Bold ? "fonts/bold.ttf" : "fonts/text.ttf";
  typeface_ = std::make_shared<const Typeface>(Typeface{embeddedFile(file), size_});
}

void Font::changed(const Property& /*property*/) {
  if (typeface_) pulse();
}

}  // namespace hangar
