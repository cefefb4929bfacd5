#include "editor/ground/map_export.hpp"

#include <nlohmann/json.hpp>

#include "assets/loading/loaders.hpp"
#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/ground/carried_materials.hpp"
#include "editor/ground/new_map.hpp"
#include "editor/ground/sculpting.hpp"
#include "exchange/png.hpp"
#include "land/map_files.hpp"
#include "node/node_type.hpp"
#include "parkan/model/wear.hpp"
#include "project/fields.hpp"
#include "scene/file/value_json.hpp"
#include "scene/ground/ground_materials.hpp"

namespace hangar {
namespace {

constexpr std::array kMapEndings{".msh", ".map", "1.wea", "2.wea"};

Later<Result<GameFiles>> storedFiles(assets::Library& library, std::string map, GameFiles game) {
  for (const char* ending : kMapEndings) {
    Result<Buffer> bytes = co_await bytesRead(library, map.substr(0, map.rfind('.')) + ending);
    if (!bytes) co_return std::unexpected(bytes.error());
    game.files[text("Land{}", ending)] = *std::move(bytes);
  }
  co_return game;
}

Result<GameFiles> writtenFiles(const land::Landscape& landscape, const GroundMaterials& materials,
                               std::span<const parkan::Areal> stored, GameFiles game) {
  HANGAR_TRY(checkFitsGame(landscape));
  const parkan::Terrain terrain = landscape.remade();
  std::vector<land::RowNames> names(land::kRowCount);
  for (const std::uint8_t row : land::rowsUsedBy(terrain)) {
    names[row] = HANGAR_TRY(carryMaterial(materials, row, game));
  }
  game.files = HANGAR_TRY(land::writeMap(terrain, land::arealsOf(landscape, stored), names));
  return game;
}

}  // namespace

MapExport::MapExport(const Terrain& terrain, std::string install)
    : install_(std::move(install)),
      asset_(terrain.asset()),
      landscape_(terrain.landscape()),
      materials_(terrain.materials()) {}

bool MapExport::isNew(const Terrain& terrain, std::string_view install) {
  if (!terrain.faces()) return false;
  return assets::mountOf(terrain.asset()) != assets::mountOf(install) ||
         (terrain.isShaped() && terrain.landscape()->isChanged());
}

std::string MapExport::newFolderOf(const Terrain& terrain) {
  Json content = Json::array();
  for (const char* name : {"asset", "size", "cells", "materials", "details", "repeats", "liquid",
                           "level", "patches"}) {
    content.push_back(toJson(terrain.get(**terrain.type().property(name))));
  }
  const std::string_view folder = assets::folderOf(terrain.asset());
  const std::string_view name =
      folder.empty() ? "Map" : assets::leafOf(folder.substr(0, folder.size() - 1));
  return "DATA/MAPS/" + nameByContent(name, 12, bytesOf(project::lineOf(content)));
}

Later<Result<GameFiles>> MapExport::write(assets::Library& library, MapExport map) {
  const GameFiles game{map.install_};
  if (!map.landscape_->isChanged() &&
      assets::mountOf(map.asset_) == assets::mountOf(map.install_)) {
    co_return co_await storedFiles(library, map.asset_, game);
  }
  const auto areals = map.asset_.empty() ? nullptr : library.areals(assets::arealsOf(map.asset_));
  co_await loadsDone(library);
  const assets::Areals* stored = assets::valueOf(areals);
  co_return writtenFiles(*map.landscape_, *map.materials_,
                         stored != nullptr ? stored->data : std::span<const parkan::Areal>(), game);
}

Result<> checkFitsGame(const land::Landscape& landscape) {
  if (!landscape.net().stored() && landscape.net().cells() > MapRecipe::kMostGameCells) {
    return fail(Fault::OverLimit,
                "a map for the game can have at most {} cells a side, and this has {}",
                MapRecipe::kMostGameCells, landscape.net().cells());
  }
  return parkan::checkFaceCount(landscape.terrain());
}

std::string installFor(const Terrain& terrain) {
  const std::string& archive = terrain.materials()->archive;
  if (assets::mountOf(archive).empty()) return std::string(assets::folderOf(archive));
  return terrain.scene()->library().find(assets::kMaterials) ? "" : std::string(assets::kDemoMount);
}

Result<> downloadMap(Editor& editor) {
  editor.saving.emit();
  const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor));
  const auto work = [](Editor& editor, MapExport map, std::string folder) -> Later<bool> {
    assets::Library& library = editor.engine().library();
    Result<GameFiles> game = co_await MapExport::write(library, std::move(map));
    if (!game) co_return editor.report(std::unexpected(game.error()));
    for (auto& [name, bytes] : std::exchange(game->files, {}))
      game->files[text("{}/{}", folder, name)] = std::move(bytes);
    auto files = co_await packGameFiles(library, *std::move(game));
    if (!files) co_return editor.report(std::unexpected(files.error()));
    downloadZip(editor, text("{}.zip", assets::leafOf(folder)), *std::move(files));
    editor.inform(tr("Unpack it in the game's folder; it writes {}.", folder));
    co_return true;
  };
  work(editor, MapExport(terrain, installFor(terrain)), MapExport::newFolderOf(terrain));
  return {};
}

Result<> downloadHeightMap(Editor& editor) {
  const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor));
  Vec2 range;
  const Buffer picture = writePng(land::HeightMap::of(*terrain.landscape(), range));
  const std::string name = project::fileNameFor(editor.engine().game().edited()->name());
  download(editor, text("{} heights {} to {}.png", name, range.x, range.y), picture);
  editor.inform(tr("In the height map, black is {} m and white {} m.", range.x, range.y));
  return {};
}

}  // namespace hangar
