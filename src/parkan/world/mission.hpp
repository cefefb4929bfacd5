#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/result.hpp"

// `data.tma`. Writing what was read gives the same bytes, so nothing here is tidied: a float may be
// any bit pattern, NaN included, and an enum any number. Text is UTF-8, and Windows-1251 on disk.
namespace hangar::parkan {

/// A closed trigger polygon, which scripts name by id.
struct Region {
  std::int32_t id = 0;
  std::vector<Vec3> points{};
};

/// Wildlife migrates between these.
struct Zone {
  std::uint32_t unknown = 1;
  Vec3 centre{0};
  float innerRadius = 0;
  float outerRadius = 0;
};

enum class ClanType : std::uint32_t { Wildlife, Player, Computer, Neutral };
enum class Stance : std::uint32_t { Hostile, Neutral, Allied };

struct Relation {
  std::string clan{};
  Stance stance = Stance::Hostile;
};

struct Clan {
  std::string name{};
  std::int32_t unknown = -1;
  Vec2 base{0};
  ClanType type = ClanType::Computer;
  std::string script{};
  std::vector<Zone> zones{};
  std::string researchTree{};
  std::uint32_t minds = 0;  ///< The most units that it can have at once.
  std::vector<Relation> relations{};
};

struct ObjectProperty {
  enum class Type : std::uint32_t { Float, Integer };

  Type type = Type::Float;
  std::array<std::uint32_t, 3> words{};  ///< The bits of the value, its minimum and its maximum.
  std::string name{};                    ///< Names repeat.
};

enum class ObjectKind : std::uint32_t { Building, Unit, Plant, Rock };

struct MissionObject {
  static constexpr std::uint32_t kNotAUnit = 0x80000000;  ///< In an id.
  static constexpr std::uint32_t kNone = 0xFFFFFFFF;

  ObjectKind kind = ObjectKind::Rock;
  std::uint32_t unknown = 0x80000002;
  std::string resource{};   ///< A `.dat` path, or for scenery the name of a prototype.
  std::int32_t owner = -1;  ///< A place in the list of clans; meaningless on scenery.
  std::uint32_t id = kNone;
  Vec3 position{0};
  Vec3 angles{0};  ///< About X, then Y, then Z.
  Vec3 scale{1};
  std::string name{};
  std::uint32_t keepsHeight = 0;
  std::uint32_t host = kNone;  ///< The id of the building that a unit starts in.
  std::uint32_t hostVertex = kNone;
  std::uint32_t propertiesMark = 1;
  std::vector<ObjectProperty> properties{};

  bool isScenery() const { return kind != ObjectKind::Building && kind != ObjectKind::Unit; }
  /// As the game places it: only scenery is scaled. A part that is no usable number is left out.
  Transform transform() const;
};

struct Deposit {
  Vec3 position{0};
  std::uint32_t discovered = 0;
  std::uint32_t flags = 0x10001000;
  float amount = 0;
  std::uint32_t unknown = 0;
};

struct Mission {
  /// Older tables lack the later fields of their records.
  static constexpr std::uint32_t kClanVersion = 6;
  static constexpr std::uint32_t kObjectVersion = 10;

  std::vector<Region> regions{};
  std::uint32_t clanVersion = kClanVersion;
  std::vector<Clan> clans{};
  std::uint32_t objectVersion = kObjectVersion;
  std::vector<MissionObject> objects{};
  std::string mapStem{};  ///< Such as `DATA\MAPS\SC_3\land`.
  std::uint32_t unknown = 0;
  std::string description{};  ///< A dumped buffer. The title is in the file `descr`.
  std::uint32_t depositsMark = 1;
  std::vector<Deposit> deposits{};
  Buffer trailing{};  ///< No retail file has anything after its deposits.
};

Result<Mission> readMission(Bytes file);
/// Fails on a character that Windows-1251 lacks, and names it.
Result<Buffer> writeMission(const Mission& mission);

/// One record on its own, in the newest layout: a `Region`, `Zone`, `Clan`, `MissionObject` or
/// `Deposit`; or a whole `Mission`.
template <class Record>
Result<Record> readMissionRecord(Bytes bytes);
template <class Record>
Result<Buffer> writeMissionRecord(const Record& record);

/// The rotation that a record's three angles stand for, and back.
Quat rotationOf(Vec3 angles);
Vec3 anglesOf(Quat rotation);

}  // namespace hangar::parkan
