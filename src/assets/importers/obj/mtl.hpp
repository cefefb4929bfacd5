#pragma once

#include <map>
#include <span>
#include <string>

#include "assets/importers/model_import.hpp"

namespace hangar::assets::obj {

/// The colours of an OBJ and of an MTL are sRGB.
Vec3 linearOf(Vec3 colour);

/// The materials of an OBJ's MTL files, as near as metallic-roughness comes to them.
class MaterialLibrary {
 public:
  explicit MaterialLibrary(ModelImport& import) : import_(import) {}

  /// Asks for the files. One that is missing or unreadable is reported.
  void read(std::span<const std::string> paths);
  /// An unknown name gets a plain material: grey, or white for vertices that have colours.
  Shared<Material> material(const std::string& name, bool coloured);

 private:
  struct Definition {
    Source file;
    std::map<std::string, std::string> lines;  ///< By keyword, in lower case.
  };

  void read(const Source& file);

  ModelImport& import_;
  std::map<std::string, Definition> definitions_;  ///< By name.
  bool hasFiles_ = false;
};

}  // namespace hangar::assets::obj
