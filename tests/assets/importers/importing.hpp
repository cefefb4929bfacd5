#pragma once

#include <catch2/matchers/catch_matchers_string.hpp>

#include "assets/shelf.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "support/checks.hpp"
#include "support/imported_files.hpp"
#include "support/made_gltf.hpp"

namespace hangar::assets {

using Catch::Matchers::ContainsSubstring;

/// A shelf that takes files of the user's own.
struct Importing : Shelf {
  using Shelf::Shelf;

  void add(const ImportedFiles& list) { importFiles(files, library, list); }
  Shared<Model> ownModel(std::string_view path) { return model(ownRef(path)); }

  Shared<Model> import(const std::string& path, const std::string& contents) {
    add({{path, contents}});
    return ownModel(path);
  }
};

inline const Material& firstMaterialOf(const Shared<Model>& asset) {
  const Model& model = readied(asset);
  return readied(model.materialOf(model.data.batches.at(0)));
}

inline const Shared<Texture>& pictureIn(const Material& material,
                                        model::Map map = model::Map::BaseColour) {
  return material.textures.at(std::to_underlying(map));
}

/// The corners of all batches in turn, in the file's axes and before any node moves them.
inline std::vector<Vec3> cornersOf(const Shared<Model>& asset) {
  const model::Mesh& mesh = readied(asset).data;
  std::vector<Vec3> corners;
  for (const model::Batch& batch : mesh.batches) {
    for (const std::uint32_t index : mesh.indicesOf(batch)) {
      corners.push_back(mesh.vertices.at(index).position);
    }
  }
  return corners;
}

/// In the world's axes, at rest or at a moment of its first clip.
inline Box boxOf(const Shared<Model>& asset, std::optional<float> seconds = std::nullopt) {
  const model::Mesh& mesh = readied(asset).data;
  const std::array layers{
      model::ClipLayer{seconds ? &mesh.clips.at(0) : nullptr, seconds.value_or(0)}};
  std::vector<Mat4> matrices(mesh.nodes.size());
  model::poseByClips(mesh, layers, matrices);
  return model::boxOf({mesh, matrices});
}

}  // namespace hangar::assets
