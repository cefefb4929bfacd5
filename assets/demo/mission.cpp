#include "parkan/world/mission.hpp"

#include <algorithm>
#include <bit>

#include "logic/compiler.hpp"
#include "world.hpp"

// Places and headings are on the stage: see `onMap`.
namespace hangar::demo {
namespace {

using parkan::MissionObject;
using parkan::ObjectKind;
using parkan::ObjectProperty;

enum Owner : std::int8_t { Wardens, Ash, Wildlife };

ObjectProperty real(const std::string& name, float value, float least, float most) {
  return {ObjectProperty::Type::Float,
          std::bit_cast<std::array<std::uint32_t, 3>>(std::array{value, least, most}), name};
}

ObjectProperty whole(const std::string& name, std::uint32_t value, std::uint32_t least,
                     std::uint32_t most) {
  return {ObjectProperty::Type::Integer, {value, least, most}, name};
}

std::vector<ObjectProperty> propertiesOf(const MissionObject& object, std::uint32_t typeWord) {
  std::vector all{whole("Invulnerability", 0, 0, 1), real("Life state", 1, 0, 1)};
  if (object.isScenery()) return all;
  const float ore = object.kind == ObjectKind::Building ? 500 : 0;
  all.insert(all.end(),
             {whole("LogicalID", object.id, object.id, object.id),
              whole("ClanID", static_cast<std::uint32_t>(object.owner), 0, MissionObject::kNone),
              whole("Type", typeWord, typeWord, typeWord), real("MaxSpeedPercent", 1, 0, 1),
              real("MaximumOre", ore, 0, 1e6F), real("CurrentOre", ore / 2, 0, ore),
              real("ChargeRadius", 10000, 10000, 10000), whole("FreeBotNum", 0, 0, 1000),
              whole("FreeTechnoNum", 0, 0, 1000), real("FreeConstructionTime", 5, 2, 1000),
              real("FreeResearchTime", 2, 2, 1000)});
  return all;
}

class Stage {
 public:
  Stage(const parkan::Terrain& terrain, const Designs& designs)
      : terrain_(terrain), designs_(designs) {}

  Vec3 ground(Vec2 place) const {
    return {onMap(place), parkan::heightsAt(terrain_, onMap(place)).ground.value_or(0)};
  }

  /// A unit or a building, by the name of its `.dat`.
  MissionObject& put(const std::string& name, const std::string& stem, Owner owner, Vec2 place,
                     float degrees = kBuildingDegrees) {
    const Design& design = designs_.at(stem);
    const bool building = !design.outerRing.empty();
    MissionObject& object =
        add(building ? ObjectKind::Building : ObjectKind::Unit, design.path, name, place, degrees);
    std::ranges::replace(object.resource, '/', '\\');
    object.owner = owner;
    object.properties = propertiesOf(object, design.typeWord);
    if (building) {
      std::vector<Vec3> ring = design.outerRing;
      for (Vec3& corner : ring) corner = transformPoint(object.transform().matrix(), corner);
      object.position.z = parkan::meanGroundAlong(terrain_, ring).value_or(0);
    }
    return object;
  }

  MissionObject& scenery(ObjectKind kind, const std::string& name, const std::string& prototype,
                         Vec2 place, float degrees, float scale = 1) {
    MissionObject& object = add(kind, prototype, name, place, degrees);
    object.id = MissionObject::kNone;
    object.scale = Vec3(scale);
    object.properties = propertiesOf(object, 0);
    return object;
  }

  /// Each of `places` is (x, y, scale).
  void scatter(ObjectKind kind, const std::string& name, const std::string& prototype,
               const std::vector<Vec3>& places) {
    for (int number = 1; const Vec3 place : places) {
      // Groves are long, and lie along the slope of the ring.
      const float along = glm::degrees(std::atan2(-place.x, place.y - 72));
      const float degrees = prototype == "grove" ? along : 137.0F * static_cast<float>(number);
      scenery(kind, text("{} {}", name, number++), prototype, place, degrees, place.z);
    }
  }

  std::vector<MissionObject> objects;

 private:
  MissionObject& add(ObjectKind kind, const std::string& resource, const std::string& name,
                     Vec2 place, float degrees) {
    const auto number = static_cast<std::uint32_t>(objects.size() + 1);
    return objects.emplace_back(MissionObject{
        .kind = kind,
        .resource = resource,
        .id = kind == ObjectKind::Unit ? number : number | MissionObject::kNotAUnit,
        .position = ground(place),
        .angles = {0, 0, glm::radians(std::remainder(degrees + kStageDegrees, 360.0F))},
        .name = name});
  }

  const parkan::Terrain& terrain_;
  const Designs& designs_;
};

void placeClans(Stage& stage) {
  constexpr float kPadLift = 0.04F;
  stage.put("Hero", "hero", Wardens, {1, 0}, 148).position.z += kPadLift;
  stage.put("Sentry", "walker", Wardens, {-11.6F, 21.6F}, 232);
  stage.put("Scout", "walker", Wardens, {19.5F, 37}, 100);
  stage.put("Rover", "rover", Wardens, {-5.4F, 8.4F}, 238);
  stage.put("Reserve rover", "rover", Wardens, {-15, -6}, 290);
  stage.put("Hangar", "hangar", Wardens, {-17, 25});
  stage.put("Generator", "generator", Wardens, {-13, 68});
  stage.put("Radar tower", "tower", Wardens, {25, 40});
  stage.put("Factory", "factory", Wardens, {-46, 48});

  stage.put("Ash foundry", "factory", Ash, {42, 172}, 210);
  stage.put("Ash tower", "tower", Ash, {14, 166});
  stage.put("Ash raider", "ash_walker", Ash, {-66, 20}, 230);
  stage.put("Ash gunner", "ash_walker", Ash, {31, 156}, 190);
  stage.put("Ash rover", "ash_rover", Ash, {26, 170}, 150);

  stage.scenery(ObjectKind::Rock, "Landing pad", "pad", {0, 0}, 10).position.z += kPadLift;
  stage.scenery(ObjectKind::Rock, "Burning wreck", "wreck", {8.6F, 12.5F}, 125);
}

void placeNature(Stage& stage) {
  constexpr auto kPlant = ObjectKind::Plant;
  constexpr auto kRock = ObjectKind::Rock;
  stage.scatter(kPlant, "Red maple", "maple_red",
                {{22, 9, 0.95F}, {39, 112, 1.5F}, {-20, 54, 1.4F}, {-14, -16, 1.1F}});
  stage.scatter(kPlant, "Gold maple", "maple_gold",
                {{31, 38, 1}, {-33, 24, 1.4F}, {16, -16, 0.8F}});
  stage.scatter(kPlant, "Pine", "pine",
                {{-30, 37, 1.6F}, {-23, 41, 1.3F}, {44, 114, 1.2F}, {21, -4, 1.2F}, {-24, -2, 1}});
  stage.scatter(kPlant, "Grove", "grove",
                {{-12, 174, 1},
                 {-46, 160, 1.1F},
                 {76, 166, 1},
                 {108, 132, 0.75F},
                 {-80, 142, 0.7F},
                 {26, 195, 1.1F},
                 {-82, 70, 1.2F},
                 {72, 22, 1.1F},
                 {-48, -8, 1.1F},
                 {20, -36, 1}});
  stage.scatter(kRock, "Boulders", "boulders",
                {{14.5F, 19, 0.9F}, {15, 45, 1.3F}, {-4, 58, 1.5F}, {7.6F, 4, 0.4F}});
  stage.scatter(kRock, "Crag", "crag", {{2, 128, 3.4F}, {9, 126, 2.2F}, {50, 110, 1.7F}});
  stage.scatter(kRock, "Cinders", "cinders", {{-3, 22, 0.9F}, {56, 156, 2.4F}});
}

std::vector<parkan::Clan> clans(const Stage& stage) {
  using parkan::ClanType;
  std::vector<parkan::Clan> all{
      {.name = "Wardens", .base = onMap({-8, 10}), .type = ClanType::Player, .minds = 12},
      {.name = "Ash", .base = onMap({30, 170}), .type = ClanType::Computer, .minds = 8},
      {.name = "Wildlife",
       .base = onMap({-80, 40}),
       .type = ClanType::Wildlife,
       .zones = {{1, stage.ground({-80, 40}), 8, 20}, {1, stage.ground({84, 36}), 8, 18}},
       .minds = 4}};
  for (parkan::Clan& clan : all) {
    for (const parkan::Clan& other : all) {
      const bool atWar = &clan != &other && &clan != &all[Wildlife] && &other != &all[Wildlife];
      clan.relations.push_back(
          {other.name, atWar ? parkan::Stance::Hostile : parkan::Stance::Neutral});
    }
  }
  return all;
}

parkan::Region region(const Stage& stage, std::int32_t id, const std::vector<Vec2>& corners) {
  parkan::Region made{id};
  for (const Vec2 corner : corners) made.points.push_back(stage.ground(corner));
  return made;
}

Buffer textFile(std::string_view content) {
  const Bytes bytes = bytesOf(content);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

void addMission(Pack& pack, const parkan::Terrain& terrain, const Designs& designs) {
  Stage stage(terrain, designs);
  placeClans(stage);
  placeNature(stage);
  const parkan::Mission mission{
      .regions = {region(stage, 0, {{-34, -40}, {4, -46}, {8, -24}, {-30, -22}}),
                  region(stage, 1, {{6, 156}, {54, 154}, {58, 186}, {4, 186}})},
      .clans = clans(stage),
      .objects = stage.objects,
      .mapStem = "DATA\\MAPS\\Demo\\land",
      .description = "Cinder Lake",
      .deposits = {{.position = stage.ground({-3, 22}), .discovered = 1, .amount = 50000},
                   {.position = stage.ground({56, 156}), .amount = 200000}}};
  pack.add(std::string(kMissionFolder) + "data.tma", parkan::writeMission(mission));
  pack.add(std::string(kMissionFolder) + "descr", textFile("Cinder Lake\r\n"));
  pack.add(std::string(kMissionFolder) + "mission.cfg",
           textFile("object primary_objectives\r\n"
                    "  objective1 = \"1. Drive past the red tree\"\r\n"
                    "  objective2 = \"2. Shoot the raider that comes\"\r\n"
                    "end\r\n"));

  const logic::Program idle =
      logic::compile(logic::emptyScript(), {logic::standardVariables(73)})->program;
  pack.add("MISSIONS/SCRIPTS/default.scr", parkan::writeScript(idle.script));
  pack.add("MISSIONS/SCRIPTS/default.fml", idle.formulas);
  pack.add("MISSIONS/SCRIPTS/varset.var", parkan::writeVariables(idle.variables));
}

}  // namespace hangar::demo
