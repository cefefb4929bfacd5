#pragma once

#include <memory>
#include <string>

#include "editor/editor.hpp"
#include "editor/ground/game_files.hpp"
#include "land/landscape.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {

/// A terrain as it was at one moment, to write it for a game while the scene goes on changing.
class MapExport {
 public:
  /// The terrain must have ground. `install` is the prefix of the refs of the game's files.
  MapExport(const Terrain& terrain, std::string install);

  /// Whether the game lacks this exact terrain, which must then be written under a new name.
  static bool isNew(const Terrain& terrain, std::string_view install);
  /// A new map's folder, relative to the game's. Different ground gets a different name.
  static std::string newFolderOf(const Terrain& terrain);

  /// The map's four files, by bare name, and the materials that the game lacks. An unchanged map
  /// gives its original files, byte for byte.
  static Later<Result<GameFiles>> write(assets::Library& library, MapExport map);

 private:
  std::string install_;
  std::string asset_;
  std::shared_ptr<const land::Landscape> landscape_;
  std::shared_ptr<const GroundMaterials> materials_;
};

/// Fails if the landscape has more faces than the game takes.
Result<> checkFitsGame(const land::Landscape& landscape);

/// Has the page download a zip of `workedTerrain`'s files, for the game's folder.
Result<> downloadMap(Editor& editor);
/// Has the page download that terrain's heights as a 16-bit PNG.
Result<> downloadHeightMap(Editor& editor);
/// The game that the terrain's materials come from: the dropped game if any, or else the demo.
std::string installFor(const Terrain& terrain);

}  // namespace hangar
