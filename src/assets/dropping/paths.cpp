#include "assets/dropping/paths.hpp"

#include <algorithm>
#include <initializer_list>

#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

bool among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::contains(names, name);
}

bool isClutter(const DroppedFile& file) {
  const std::string key = "/" + keyOf(file.path);
  return key.contains("/__macosx/") || leafOf(key).starts_with("._") ||
         among(leafOf(key), {".ds_store", "thumbs.db", "desktop.ini"});
}

}  // namespace

std::string tidyPath(std::string_view path) {
  std::string tidied;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (among(part, {"", ".", ".."})) continue;
    if (!tidied.empty()) tidied += '/';
    tidied += part;
  }
  std::ranges::replace(tidied, ':', '_');
  return tidied.empty() ? "unnamed" : tidied;
}

void tidyPaths(std::vector<DroppedFile>& files) {
  for (DroppedFile& file : files) file.path = tidyPath(file.path);
  std::erase_if(files, isClutter);
}

bool namedLikeArchive(std::string_view path) {
  return among(extensionOf(path), {".rlb", ".lib", ".dlb", ".res"});
}

bool belongsAtRoot(std::string_view leaf) {
  return among(leaf, {"iron_3d.exe", "textures.lib", "material.lib", "lightmap.lib", "palettes.lib",
                      "objects.rlb", "objects.dlb",  "fortif.rlb",   "static.rlb",   "turrets.rlb",
                      "bases.rlb",   "intsys.rlb",   "guns.rlb",     "weapon.rlb",   "animals.rlb",
                      "parts.rlb",   "system.rlb",   "effects.rlb",  "behpsp.res",   "sys.lib",
                      "sounds.lib",  "voices.lib",   "gamefont.rlb", "sprites.lib"});
}

bool belongsInUi(std::string_view leaf) {
  return among(leaf, {"minimap.lib", "ui_back.lib", "ui.lib", "font.lib"});
}

bool isFolderOfTheGame(std::string_view name) {
  return among(name, {"data/", "missions/", "units/", "ui/", "music/"});
}

std::string_view lastPartOf(std::string_view folder) {
  return folder.substr(parentOf(folder).size());
}

}  // namespace hangar::assets
