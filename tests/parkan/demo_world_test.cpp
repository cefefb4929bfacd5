#include <algorithm>
#include <map>
#include <set>

#include "core/deflate.hpp"
#include "fixtures.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "parkan/effect/attachment.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/sound/sound.hpp"
#include "parkan/surface/material.hpp"
#include "parkan/surface/texture.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/world/areals.hpp"
#include "parkan/world/building.hpp"
#include "parkan/world/mission.hpp"
#include "parkan/world/sky.hpp"
#include "parkan/world/terrain.hpp"

namespace hangar::parkan {
namespace {

const Buffer& file(std::string path) {
  static std::map<std::string, Buffer> files;
  std::ranges::replace(path, '\\', '/');
  if (!files.contains(path)) files[path] = readFile(demoPath(path));
  return files[path];
}

std::vector<std::string> paths() {
  std::vector<std::string> all;
  for (const auto& item : std::filesystem::recursive_directory_iterator(demoPath())) {
    if (item.is_regular_file()) all.push_back(item.path().lexically_relative(demoPath()));
  }
  return all;
}

struct Entry {
  NresEntry listed;
  Bytes bytes;
};

Entry entry(const ResourceName& ref) {
  static std::map<std::string, NresArchive> archives;
  if (!archives.contains(ref.archive)) archives[ref.archive] = must(readNres(file(ref.archive)));
  const NresEntry* found = archives[ref.archive].find(ref.name);
  if (found == nullptr) FAIL(ref.archive << " has no " << ref.name);
  return {*found, must(archives[ref.archive].payload(*found))};
}

bool resolves(const ResourceName& ref) { return ref.name.empty() || !entry(ref).bytes.empty(); }

void checkWear(Bytes bytes) {
  const Wear wear = must(readWear(bytes));
  for (const std::string& name : wear.materials) CHECK(resolves({"Material.lib", name}));
  for (const std::string& name : wear.lightmaps) CHECK(resolves({"lightmap.lib", name}));
}

/// Reads it, and looks up whatever it names.
void checkEntry(const std::string& archive, const Entry& stored) {
  const auto& [listed, bytes] = stored;
  switch (listed.type) {
    case kTextureType:
      CHECK(readTexture(bytes));
      break;
    case kMaterialType:
      for (const Phase& phase : must(readMaterial(bytes, listed.attributes)).phases) {
        CHECK(resolves({"Textures.lib", phase.texture}));
      }
      break;
    case kModelType:
      CHECK(readModel(bytes));
      break;
    case kWearType:
      checkWear(bytes);
      break;
    case kControlPointsType:
      CHECK(readControlPoints(bytes));
      break;
    case kControllerType:
      for (const Attachment& attachment : attachmentsOf(must(readController(bytes)))) {
        CHECK(resolves(attachment.effect));
      }
      break;
    case kNodeDamageType:
      CHECK(readNodeDamage(bytes));
      break;
    case kEffectType:
      for (const EffectCommand& command : must(readEffect(bytes)).commands) {
        CHECK(resolves(command.resource));
      }
      break;
    case kExplosionType:
      CHECK(readExplosion(bytes));
      break;
    case kSoundType:
      CHECK(readSound(bytes));
      break;
    case tag("BASE"):
      CHECK(readFootprint(bytes));
      break;
    default:
      REQUIRE(archive == kPrototypeArchive);
      CHECK(std::ranges::all_of(must(readPrototype(bytes)).resources, resolves));
  }
}

const Mission& mission() {
  static const Mission kMission = must(readMission(file("MISSIONS/Demo.01/data.tma")));
  return kMission;
}

const Terrain& terrain() {
  static const Terrain kTerrain = must(readTerrain(file("DATA/MAPS/Demo/Land.msh")));
  return kTerrain;
}

Prototype prototypeOf(const std::string& name) {
  return must(readPrototype(entry({"objects.rlb", name}).bytes));
}

const Mesh& modelOf(const std::string& name) {
  static std::map<std::string, Mesh> models;
  const Prototype prototype = prototypeOf(name);
  if (prototype.find(".msh") == nullptr) return modelOf(prototype.base()->name);
  const ResourceName& mesh = *prototype.find(".msh");
  if (!models.contains(mesh.name)) models[mesh.name] = must(readModel(entry(mesh).bytes));
  return models[mesh.name];
}

Box boxAt(const Mesh& model, float frame) { return model::boxOf({model, poseAt(model, frame)}); }

std::vector<std::string> partsOf(const MissionObject& object) {
  if (object.isScenery()) return {object.resource};
  std::vector<std::string> parts;
  for (const Component& part : must(readAssembly(file(object.resource))).components) {
    if (part.prototype.name.starts_with("i_")) {  // It is in a slot, and is not drawn.
      parts.emplace_back();
      continue;
    }
    if (part.parent) {
      CHECK(modelOf(parts.at(*part.parent)).nodes.at(part.mount).name.starts_with("Base_"));
    }
    parts.push_back(part.prototype.name);
  }
  std::erase(parts, "");
  return parts;
}

TEST_CASE("Every file of the demo pack reads, and finds what it names") {
  for (const std::string& path : paths()) {
    CAPTURE(path);
    if (path.ends_with(".rlb") || path.ends_with(".lib")) {
      for (const NresEntry& listed : must(readNres(file(path))).entries) {
        CAPTURE(listed.name);
        checkEntry(path, entry({path, listed.name}));
      }
    } else if (path.ends_with(".wea")) {
      checkWear(file(path));
    } else if (path.ends_with(".dat")) {
      for (const Component& part : must(readAssembly(file(path))).components) {
        CHECK(resolves(part.prototype));
      }
    }
  }
  CHECK(charactersOf(file("MISSIONS/Demo.01/descr")).starts_with("Cinder Lake"));
  CHECK(mission().mapStem == "DATA\\MAPS\\Demo\\land");
  CHECK(must(writeMission(mission())) == file("MISSIONS/Demo.01/data.tma"));
}

TEST_CASE("The demo pack stays under 1.5 MB gzipped") {
  const auto packer = deflater(6);
  std::size_t total = 0;
  for (const std::string& path : paths()) {
    const Buffer& bytes = file(path);
    Buffer packed(libdeflate_gzip_compress_bound(packer.get(), bytes.size()));
    total += libdeflate_gzip_compress(packer.get(), bytes.data(), bytes.size(), packed.data(),
                                      packed.size());
  }
  CHECK(total < 1'500'000);
}

TEST_CASE("Cinder Lake is light to draw") {
  CHECK(terrain().faces().size() < 8400);
  std::size_t triangles = terrain().faces().size();
  for (const MissionObject& object : mission().objects) {
    for (const std::string& part : partsOf(object)) {
      const Mesh& model = modelOf(part);
      for (const MeshNode& node : model.nodes) {
        const Slot* slot = model.slotOf(node, 0, 0);
        if (slot == nullptr) continue;
        for (const Batch& batch : model.batchesOf(*slot)) triangles += batch.indexCount / 3;
      }
    }
  }
  // With everything in sight and at its finest.
  CHECK(triangles < 75'000);
}

TEST_CASE("The units of Cinder Lake stand on walkable ground, and have ids and minds") {
  const std::vector<Areal> areals = must(readAreals(file("DATA/MAPS/Demo/Land.map")));
  std::set<std::uint32_t> ids;
  std::vector<std::uint32_t> units(mission().clans.size());
  for (const MissionObject& object : mission().objects) {
    CAPTURE(object.name);
    CHECK((object.isScenery() ? object.id == MissionObject::kNone : ids.insert(object.id).second));
    if (object.kind != ObjectKind::Unit) continue;
    CHECK(++units.at(object.owner) <= mission().clans.at(object.owner).minds);
    const Mesh& chassis = modelOf(partsOf(object)[0]);
    const float soles = object.position.z + boxAt(chassis, 0).min.z;
    CHECK(near(soles, heightsAt(terrain(), object.position).ground.value(), 0.06));
    CHECK(arealAt(areals, object.position)->walkable);
    CHECK(boxAt(chassis, 3) != boxAt(chassis, 0));
  }
  CHECK(units[0] > 0);
  CHECK(units[1] > 0);
}

TEST_CASE("The buildings of Cinder Lake are lightmapped, and stand on level ground") {
  for (const MissionObject& object : mission().objects) {
    if (object.kind != ObjectKind::Building) continue;
    CAPTURE(object.name);
    const std::string root = partsOf(object)[0];
    CHECK(std::ranges::any_of(modelOf(root).batches,
                              [](const Batch& batch) { return batch.lightmap == 0; }));
    const Footprint footprint = must(readFootprint(entry(*prototypeOf(root).find(".bas")).bytes));
    for (const Vec3 corner : footprint.outer.at(0)) {
      const Vec3 placed = transformPoint(object.transform().matrix(), corner);
      CHECK(near(heightsAt(terrain(), placed).ground.value(), placed.z, 0.5));
    }
  }
}

TEST_CASE("The day over Cinder Lake lasts fifteen minutes, with a sun and then a moon") {
  const Sky sky = must(readSky(file("MISSIONS/Demo.01/sky.ske")));
  CHECK(cycleSeconds(sky) == 900);
  CHECK(skyAt(sky, brightSeconds(sky)).body.value().isSun);
  CHECK_FALSE(skyAt(sky, 750).body.value().isSun);
}

}  // namespace
}  // namespace hangar::parkan
