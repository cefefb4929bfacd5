#include "parkan/world/mission.hpp"

#include <cmath>
#include <cstring>
#include <type_traits>

#include "core/encoding.hpp"
#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kFileVersion = 1;

// The `transfer` functions describe the layout once, and run with either `Reading` or `Writing`.

class Reading {
 public:
  explicit Reading(Bytes bytes) : reader_(bytes) {}

  template <class T>
    requires std::is_trivially_copyable_v<T>
  void operator()(T& value) {
    const Bytes bytes = reader_.take(sizeof value);
    if (!bytes.empty()) std::memcpy(&value, bytes.data(), sizeof value);
  }
  void operator()(std::string& words) { words = decodeWindows1251(reader_.take(reader_.u32())); }

  template <class T, class Each>
  void list(std::string_view noun, std::vector<T>& items, const Each& each) {
    if (reader_.overran()) return;
    // Do not trust the count for allocation: grow the list only as records are read.
    const std::uint32_t count = reader_.u32();
    while (items.size() < count && !reader_.overran()) each(items.emplace_back());
    if (reader_.overran() && count > 0) place_ = tr("in {} {} of {}", noun, items.size(), count);
  }

  void version(std::string_view of, std::uint32_t& number, std::uint32_t newest) {
    (*this)(number);
    if (reader_.overran() || (number >= 1 && number <= newest)) return;
    refusal_ = fail(Fault::Unsupported, "its {} has version {}, which no mission is known to have",
                    of, number);
    reader_.skip(UINT64_MAX);  // Nothing after it can be read.
  }

  void rest(Buffer& bytes) { bytes.assign(reader_.rest().begin(), reader_.rest().end()); }

  Result<> outcome() const {
    HANGAR_TRY(refusal_);
    if (reader_.overran()) return fail(Fault::CutOff, "it ends {}", place_);
    return {};
  }

 private:
  ByteReader reader_;
  std::string place_ = tr("too early");
  Result<> refusal_;
};

class Writing {
 public:
  template <class T>
    requires std::is_trivially_copyable_v<T>
  void operator()(T& value) {
    writer_.bytes(std::as_bytes(std::span(&value, 1)));
  }
  void operator()(std::string& words) {
    const Result<Buffer> encoded = encodeText(words);
    if (!encoded && outcome_) outcome_ = std::unexpected(encoded.error());
    if (!encoded) return;
    writer_.u32(encoded->size());
    writer_.bytes(*encoded);
  }

  template <class T, class Each>
  void list(std::string_view /*noun*/, std::vector<T>& items, const Each& each) {
    writer_.u32(items.size());
    for (T& item : items) each(item);
  }

  void version(std::string_view /*of*/, std::uint32_t& number, std::uint32_t /*newest*/) {
    writer_.u32(number);
  }

  void rest(Buffer& bytes) { writer_.bytes(bytes); }

  Result<Buffer> finish() {
    HANGAR_TRY(outcome_);
    return writer_.finish();
  }

 private:
  ByteWriter writer_;
  Result<> outcome_;
};

void fields(auto& io, auto&... values) { (io(values), ...); }

void transfer(auto& io, Region& region) {
  io(region.id);
  io.list(tr("point"), region.points, [&](Vec3& point) { io(point); });
}

void transfer(auto& io, Zone& zone) {
  fields(io, zone.unknown, zone.centre, zone.innerRadius, zone.outerRadius);
}

void transfer(auto& io, Clan& clan, std::uint32_t version = Mission::kClanVersion) {
  fields(io, clan.name, clan.unknown, clan.base, clan.type);
  if (version >= 2) io(clan.script);
  if (version >= 3) io.list(tr("zone"), clan.zones, [&](Zone& zone) { transfer(io, zone); });
  if (version >= 4) io(clan.researchTree);
  if (version >= 5) io(clan.minds);
  if (version < 6) return;
  io.list(tr("relation"), clan.relations,
          [&](Relation& relation) { fields(io, relation.clan, relation.stance); });
}

void transfer(auto& io, MissionObject& object, std::uint32_t version = Mission::kObjectVersion) {
  fields(io, object.kind, object.unknown, object.resource);
  if (version >= 3) io(object.owner);
  if (version >= 4) io(object.id);
  fields(io, object.position, object.angles);
  if (version >= 10) io(object.scale);
  if (version >= 7) io(object.name);
  if (version >= 8) io(object.keepsHeight);
  if (version >= 9) fields(io, object.host, object.hostVertex);
  if (version < 6) return;
  io(object.propertiesMark);
  io.list(tr("property"), object.properties, [&](ObjectProperty& property) {
    fields(io, property.type, property.words, property.name);
  });
}

void transfer(auto& io, Deposit& deposit) {
  fields(io, deposit.position, deposit.discovered, deposit.flags, deposit.amount, deposit.unknown);
}

void transfer(auto& io, Mission& mission) {
  std::uint32_t fileVersion = kFileVersion;
  io.version(tr("header"), fileVersion, kFileVersion);
  io.list(tr("region"), mission.regions, [&](Region& region) { transfer(io, region); });
  io.version(tr("clan table"), mission.clanVersion, Mission::kClanVersion);
  io.list(tr("clan"), mission.clans, [&](Clan& clan) { transfer(io, clan, mission.clanVersion); });
  io.version(tr("object table"), mission.objectVersion, Mission::kObjectVersion);
  io.list(tr("object"), mission.objects,
          [&](MissionObject& object) { transfer(io, object, mission.objectVersion); });
  io(mission.mapStem);
  if (mission.objectVersion >= 2) fields(io, mission.unknown, mission.description);
  if (mission.objectVersion >= 5) {
    io(mission.depositsMark);
    io.list(tr("deposit"), mission.deposits, [&](Deposit& deposit) { transfer(io, deposit); });
  }
  io.rest(mission.trailing);
}

}  // namespace

template <class Record>
Result<Record> readMissionRecord(Bytes bytes) {
  Reading reading(bytes);
  Record record;
  transfer(reading, record);
  HANGAR_TRY(reading.outcome());
  return record;
}

template <class Record>
Result<Buffer> writeMissionRecord(const Record& record) {
  Writing writing;
  Record copy = record;
  transfer(writing, copy);
  return writing.finish();
}

Result<Mission> readMission(Bytes file) { return readMissionRecord<Mission>(file); }

Result<Buffer> writeMission(const Mission& mission) { return writeMissionRecord(mission); }

template Result<Mission> readMissionRecord(Bytes);
template Result<Buffer> writeMissionRecord(const Mission&);
template Result<Region> readMissionRecord(Bytes);
template Result<Zone> readMissionRecord(Bytes);
template Result<Clan> readMissionRecord(Bytes);
template Result<MissionObject> readMissionRecord(Bytes);
template Result<Deposit> readMissionRecord(Bytes);
template Result<Buffer> writeMissionRecord(const Region&);
template Result<Buffer> writeMissionRecord(const Zone&);
template Result<Buffer> writeMissionRecord(const Clan&);
template Result<Buffer> writeMissionRecord(const MissionObject&);
template Result<Buffer> writeMissionRecord(const Deposit&);

Transform MissionObject::transform() const {
  return {.position = isUsable(position) ? position : Vec3(0),
          .rotation = isUsable(angles) ? rotationOf(angles) : kNoRotation,
          .scale = isScenery() && isUsable(scale) ? scale : Vec3(1)};
}

Quat rotationOf(Vec3 angles) {
  return glm::angleAxis(angles.z, kUp) * glm::angleAxis(angles.y, kForward) *
         glm::angleAxis(angles.x, kRight);
}

Vec3 anglesOf(Quat rotation) {
  const Mat3 axes = glm::mat3_cast(glm::normalize(rotation));
  const float level = std::hypot(axes[0].x, axes[0].y);
  const float pitch = std::atan2(-axes[0].z, level);
  // Adding zero turns -0 into 0, which is what retail files hold.
  if (level < 1e-5F) return Vec3(0, pitch, std::atan2(-axes[1].x, axes[1].y)) + 0.0F;
  return Vec3(std::atan2(axes[1].z, axes[2].z), pitch, std::atan2(axes[0].y, axes[0].x)) + 0.0F;
}

}  // namespace hangar::parkan
