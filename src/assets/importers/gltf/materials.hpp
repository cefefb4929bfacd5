#pragma once

#include <map>
#include <set>
#include <vector>

#include "assets/importers/gltf/document.hpp"

namespace hangar::assets::gltf {

/// The `TEXCOORD_n` that becomes the second set of UVs. `material` may be null.
int secondUvSetOf(const cgltf_material* material);

/// The materials of a file, and their pictures.
class Materials {
 public:
  explicit Materials(Document& document) : document_(document) {}

  /// Asks the host for the pictures inside the file.
  void decodePictures();
  /// The file's materials, and then the default. Call it once, when the load is ready.
  std::vector<Shared<Material>> read();

 private:
  Result<Decoded*> decode(const cgltf_image& image);
  Shared<Texture> pictureFor(const cgltf_texture& texture);
  Shared<Material> read(const cgltf_material& material);
  std::string nameOf(const cgltf_image& image) const;

  Document& document_;
  std::map<const cgltf_image*, Result<Decoded*>> inside_;
  std::map<const cgltf_image*, Shared<Texture>> pictures_;
  std::set<const cgltf_image*> ktx2_;
};

}  // namespace hangar::assets::gltf
