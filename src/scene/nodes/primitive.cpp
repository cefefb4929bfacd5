#include "scene/nodes/primitive.hpp"

#include "assets/library.hpp"
#include "node/node_type.hpp"

namespace hangar {

const NodeType& Primitive::nodeType() {
  static const NodeType
      kType =
          NodeType::of<Primitive>(
              {
                  .name = "Primitive",
                  .icon = "box",
                  .help = "A simple shape, coloured or textured.",
                  .base = &Spatial::nodeType(),
                  .properties =
                      {
                          field<&Primitive::shape_>(
                              "shape", {.help = "Each is one metre across before it is scaled.",
                                        .choices = {"box", "sphere", "cylinder", "cone", "plane"}}),
                          field<&Primitive::colour_>("colour",
                                                     {.help = "It also tints the texture.",
                                                      .meaning = Meaning::Colour,
                                                      .min = 0,
                                                      .max = 1}),
                          field<&Primitive::texture_>(
                              "texture",
                              {.help = "A picture to wrap around it.", .refersTo = "texture"}),
                          field<&Primitive::tiling_>(
                              "tiling", {.help = "How often the texture repeats, across and down.",
                                         .min = -1e4F,
                                         .max = 1e4F}),
                          field<
                              &Primitive::monitor_>("monitor",
                                                    {.help =
                                                         "A render target whose picture it shows.",
                                                     .meaning = Meaning::Target}),
                      },
              });
  return kType;
}

void Primitive::describe(DrawItem& item, assets::Library& library) const {
  item.asset = shapeModel(shape_);
  item.tint = colour_;
  item.skin = texture_.ref.empty() && monitor_.empty()
                  ? nullptr
                  : std::make_shared<const Skin>(
                        Skin{texture_.ref.empty() ? nullptr : library.texture(texture_.ref),
                             monitor_, monitor_.empty() ? tiling_ : Vec2(1)});
}

}  // namespace hangar
