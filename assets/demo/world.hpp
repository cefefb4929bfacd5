#pragma once

#include <map>
#include <string>

#include "pack.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/world/building.hpp"
#include "parkan/world/terrain.hpp"

// Cinder Lake, subject by subject. Links hold the names of its files, so those never change.
namespace hangar::demo {

constexpr const char* kMissionFolder = "MISSIONS/Demo.01/";

/// The world is laid out for one picture, which looks this many degrees west of north.
constexpr float kStageDegrees = 35;
/// The buildings' light is baked for about this heading on the stage.
constexpr float kBuildingDegrees = 240;

/// From the stage, whose origin is the pad and whose +Y leads into the picture, to the map.
Vec2 onMap(Vec2 stage);

/// What a mission must know of a unit or a building.
struct Design {
  std::string path;  ///< Of its `.dat`.
  std::uint32_t typeWord = 0;
  std::vector<Vec3> outerRing{};  ///< Of a building's footprint.
};

/// By the stem of that path.
using Designs = std::map<std::string, Design>;

void addNatureSurfaces(Pack& pack);
void addClanSurfaces(Pack& pack, const parkan::Texture& trimSheet);
void addSky(Pack& pack);
void addScenery(Pack& pack);
void addUnits(Pack& pack, const Prop& walker, Designs& designs);
void addBuildings(Pack& pack, Designs& designs);
/// Gives the terrain as a reader finds it.
Result<parkan::Terrain> addLandscape(Pack& pack);
void addMission(Pack& pack, const parkan::Terrain& terrain, const Designs& designs);

}  // namespace hangar::demo
