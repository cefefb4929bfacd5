#include "scene/shapes.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace hangar {
namespace {

using model::Vertex;

constexpr float kPi = std::numbers::pi_v<float>;
constexpr int kAround = 32;

/// Adds a grid of quads; `at` gives position and normal for each uv from 0 to 1.
template <class At>
void addSheet(model::Mesh& model, int columns, int rows, const At& at) {
  const auto first = static_cast<std::uint32_t>(model.vertices.size());
  const auto width = static_cast<std::uint32_t>(columns + 1);
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      model.vertices.push_back(at(Vec2(column, row) / Vec2(columns, rows)));
      if (row == rows || column == columns) continue;
      const std::uint32_t i = first + row * width + column;
      model.indices.insert(model.indices.end(),
                           {i, i + width, i + 1, i + 1, i + width, i + width + 1});
    }
  }
}

/// Lighting is per vertex, so a face must be subdivided (`cuts`) for a point light to show on it.
void addSquare(model::Mesh& model, Vec3 centre, Vec3 normal, Vec3 up, int cuts) {
  const Vec3 right = glm::cross(up, normal);
  addSheet(model, cuts, cuts, [&](Vec2 uv) {
    return Vertex{centre + right * (uv.x - 0.5F) + up * (0.5F - uv.y), normal, uv};
  });
}

Vec3 outwards(float turn) { return {std::cos(2 * kPi * turn), std::sin(2 * kPi * turn), 0}; }

void addDisc(model::Mesh& model, float side) {
  addSheet(model, kAround, 1, [&](Vec2 uv) {
    const Vec3 rim = outwards(uv.x * side) * uv.y / 2.0F;
    return Vertex{rim + kUp * side / 2.0F, kUp * side, Vec2(0.5F + rim.x, 0.5F - rim.y)};
  });
}

void addTube(model::Mesh& model, float topRadius) {
  addSheet(model, kAround, 4, [&](Vec2 uv) {
    const Vec3 out = outwards(uv.x);
    return Vertex{out * glm::mix(topRadius, 0.5F, uv.y) + kUp * (0.5F - uv.y),
                  glm::normalize(out + kUp * (0.5F - topRadius)), uv};
  });
  addDisc(model, -1);
  if (topRadius > 0) addDisc(model, 1);
}

model::Mesh meshOf(Shape shape) {
  model::Mesh model;
  switch (shape) {
    case Shape::Box:
      for (const Vec3 side : {kRight, -kRight, kForward, -kForward, kUp, -kUp}) {
        addSquare(model, side / 2.0F, side, side.z == 0 ? kUp : kForward, 1);
      }
      break;
    case Shape::Sphere:
      addSheet(model, kAround, kAround / 2, [](Vec2 uv) {
        const Vec3 out = outwards(uv.x) * std::sin(kPi * uv.y) + kUp * std::cos(kPi * uv.y);
        return Vertex{out / 2.0F, out, uv};
      });
      break;
    case Shape::Cylinder:
      addTube(model, 0.5F);
      break;
    case Shape::Cone:
      addTube(model, 0);
      break;
    case Shape::Plane:
      addSquare(model, Vec3(0), kUp, kForward, 24);
      break;
  }
  return model;
}

assets::Shared<assets::Model> rigidModel(model::Mesh model,
                                         assets::Shared<assets::Material> material) {
  Box box;
  for (const Vertex& vertex : model.vertices) box.include(vertex.position);
  model.batches.push_back({.indexCount = static_cast<std::uint32_t>(model.indices.size())});
  model.slots.push_back({.batchCount = 1, .box = box, .sphere = Sphere::around(box)});
  model.keys.emplace_back();
  model.nodes.emplace_back().slots[0][0] = 0;
  return assets::ready(assets::Model(std::move(model), {.materials = {std::move(material)}}));
}

assets::Shared<assets::Model> plainModel(Shape shape) {
  return rigidModel(
      meshOf(shape),
      assets::ready(assets::Material::plain({.ambient = Vec3(0.2F), .diffuse = Vec3(0.8F)})));
}

using Texel = std::array<std::uint8_t, 4>;
constexpr int kPatternSide = 64;

Texel warningStripes(int x, int y) {
  return (x + y) % 32 < 16 ? Texel{232, 62, 200, 255} : Texel{52, 30, 56, 255};
}

Texel slateWithEdges(int x, int y) {
  const bool edge = std::min(x, y) == 0 || std::max(x, y) == kPatternSide - 1;
  return edge ? Texel{168, 190, 220, 255} : Texel{86, 104, 132, 255};
}

assets::Shared<assets::Material> patterned(Texel (*texelAt)(int x, int y)) {
  Image image = Image::blank(Size(kPatternSide));
  for (int i = 0; i < kPatternSide * kPatternSide; ++i) {
    std::ranges::copy(texelAt(i % kPatternSide, i / kPatternSide),
                      image.rgba.begin() + std::ptrdiff_t{i} * 4);
  }
  return assets::ready(assets::Material::plain({.ambient = Vec3(0.6F), .diffuse = Vec3(0.4F)},
                                               assets::ready(assets::textureOf(std::move(image)))));
}

}  // namespace

const assets::Shared<assets::Model>& shapeModel(Shape shape) {
  static const std::array kModels{plainModel(Shape::Box), plainModel(Shape::Sphere),
                                  plainModel(Shape::Cylinder), plainModel(Shape::Cone),
                                  plainModel(Shape::Plane)};
  return kModels[static_cast<std::size_t>(shape)];
}

assets::Shared<assets::Model> standInModel(const Box& box, StandInLook look) {
  static const std::array kMaterials{patterned(slateWithEdges), patterned(warningStripes)};
  // A minimum thickness keeps the two sides of a flat model from z-fighting.
  const Vec3 size = glm::max(box.size(), 0.02F);
  model::Mesh model = meshOf(Shape::Box);
  for (Vertex& vertex : model.vertices) vertex.position = box.centre() + vertex.position * size;
  return rigidModel(std::move(model), kMaterials[static_cast<std::size_t>(look)]);
}

const assets::Shared<assets::Material>& placeholderMaterial() {
  return placeholderModel()->value->materials.front();
}

const assets::Shared<assets::Model>& placeholderModel() {
  static const auto kModel = standInModel({Vec3(-0.5F), Vec3(0.5F)}, StandInLook::Wrong);
  return kModel;
}

}  // namespace hangar
