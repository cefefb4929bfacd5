#pragma once

#include <map>
#include <optional>
#include <vector>

#include "assets/types/model.hpp"
#include "exchange/gltf_materials.hpp"

namespace hangar {

/// Writes imported models in their own axes, with their skins, morph targets and clips. All
/// instances of one share its meshes and the keys of its clips.
class GltfModels {
 public:
  GltfModels(GltfFile& file, GltfMaterials& materials) : file_(file), materials_(materials) {}

  /// One more instance, at rest. Gives its top node.
  std::size_t add(const assets::Model& model);
  /// Writes the clips, and adds the nodes of skinned meshes, which glTF wants among the `roots`.
  void finish(std::vector<std::size_t>& roots);

 private:
  /// The glTF nodes for one node of the model. They differ if that node is skinned.
  struct Written {
    std::size_t placed = 0;
    std::optional<std::size_t> drawing{};
  };
  struct Entry {
    const assets::Model* model;
    std::vector<std::size_t> inverseBinds{};  ///< An accessor for each skeleton.
    std::vector<std::vector<Written>> instances{};
  };

  Entry& entryOf(const assets::Model& model);
  std::size_t addSkin(const Entry& entry, std::size_t skeleton, const std::vector<Written>& nodes);
  std::optional<std::size_t> meshOf(const assets::Model& model, const model::Slot& slot,
                                    bool skinned);
  Json primitiveOf(const assets::Model& model, const model::Slot& slot, const model::Batch& batch,
                   bool skinned);
  Json samplerOf(const model::Channel& channel);
  void addClip(const Entry& entry, const model::Clip& clip);

  GltfFile& file_;
  GltfMaterials& materials_;
  std::vector<Entry> entries_;
  std::map<std::pair<const model::Slot*, bool>, std::optional<std::size_t>> meshes_;
  std::vector<std::size_t> skinned_;
};

}  // namespace hangar
