#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "model/mesh.hpp"

namespace hangar::model {

/// Takes a point (x, y, z) of a file whose Y is up to (x, -z, y).
constexpr Mat4 kFromYUp{1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1};

/// A model as an importer found it, in the file's own axes and order. Nothing in it is trusted.
struct Blueprint {
  /// Added to the vertices, times a weight. Either list may be empty.
  struct MorphTarget {
    std::vector<Vec3> positions{};
    std::vector<Vec3> normals{};
  };

  /// Each list of attributes is empty, or as long as `positions`.
  struct Primitive {
    Topology topology = Topology::Triangles;  ///< Strips, fans and loops must be made lists.
    std::uint32_t material = 0;               ///< A row of the model's materials.
    std::vector<std::uint32_t> indices{};     ///< Empty takes the vertices in order.
    std::vector<Vec3> positions{};
    std::vector<Vec3> normals{};             ///< Without them, faces are flat.
    std::vector<Vec4> tangents{};            ///< Without them, they follow from the UVs.
    std::array<std::vector<Vec2>, 2> uvs{};  ///< v = 0 is the top of a picture.
    std::vector<Vec4> colours{};             ///< Linear, from 0 to 1.
    std::vector<glm::u16vec4> joints{};
    std::vector<Vec4> weights{};  ///< They need not add up to 1.
    std::vector<MorphTarget> targets{};
  };

  /// What a node draws: a mesh of glTF.
  using Shape = std::vector<Primitive>;

  struct Node {
    std::string name{};
    std::optional<std::uint32_t> parent{};  ///< Earlier or later.
    Transform rest{};                       ///< Of a matrix: `Transform::nearestTo`.
    std::optional<std::uint32_t> shape{};   ///< None for a node outside the scene that is shown.
    std::optional<std::uint32_t> skeleton{};
    std::vector<float> weights{};        ///< Of the morph targets at rest; those left out are 0.
    std::vector<Transform> instances{};  ///< If any, the shape is drawn at each, within the node.
  };

  std::vector<Shape> shapes{};
  std::vector<Node> nodes{};
  std::vector<Skeleton> skeletons{};
  std::vector<Clip> clips{};  ///< `build` works out durations, and names the unnamed by index.
  std::uint32_t materialCount = 1;
  Mat4 root{1};  ///< From the file's space to ours: the change of axes and the import settings.
};

/// Safe on any input: fails on an index out of range, a list of the wrong length, a number that is
/// not finite or a loop among the nodes. A channel that has nothing to move is left out.
Result<Mesh> build(Blueprint blueprint);

}  // namespace hangar::model
