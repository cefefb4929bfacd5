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
  /// The terrain must have ground. `install` is what stands before the refs of that game's files.
  MapExport(const Terrain& terrain, std::string install);

  /// Whether the game lacks it as it is, so that it must be written under a name of its own.
  static bool isNew(const Terrain& terrain, std::string_view install);
  /// The folder that it then gets, from the game's. Other ground gets another name.
  static std::string newFolderOf(const Terrain& terrain);

  /// Its four files, by their names alone, and the materials that the game lacks. Those of a map
  /// that is unchanged are its own, byte for byte.
  static Later<Result<GameFiles>> write(assets::Library& library, MapExport map);

 private:
  std::string install_;
  std::string asset_;
  std::shared_ptr<const land::Landscape> landscape_;
  std::shared_ptr<const GroundMaterials> materials_;
};

/// Fails if it has more faces than the game takes.
Result<> checkFitsGame(const land::Landscape& landscape);

/// Has the page download a zip of the worked terrain's files, for the game's folder.
Result<> downloadMap(Editor& editor);
/// The same for a 16-bit PNG of its heights.
Result<> downloadHeightMap(Editor& editor);
/// The game that its materials come from: the dropped one if there is any, or else the demo.
std::string installFor(const Terrain& terrain);

}  // namespace hangar
