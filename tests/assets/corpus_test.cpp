#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "assets/types/mission.hpp"
#include "assets/types/rig.hpp"
#include "assets/types/world.hpp"
#include "core/json.hpp"
#include "model/shape.hpp"
#include "shelf.hpp"

namespace hangar::assets {
namespace {

Json expected(std::string_view set) {
  const Buffer file = readFile(corpusPath(set) / "expected.json");
  return Json::parse(charactersOf(file));
}

std::string crc32(Bytes bytes) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const std::byte byte : bytes) {
    crc ^= std::to_integer<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
  }
  return text("{:08X}", ~crc);
}

Vec3 vec3(const Json& list) {
  return {list[0].get<float>(), list[1].get<float>(), list[2].get<float>()};
}

TEST_CASE("Every archive entry has its checksum, by position and by its listed ref") {
  Shelf shelf(eitherWay());
  CHECK(messagesOf(shelf.files.dropCalibration(shelf.library).problems) == kNothing);

  for (const Json known = expected("calibration"); const Json& archive : known["archives"]) {
    for (std::size_t position = 0; const Json& entry : archive["entries"]) {
      const std::string ref = text("{}:#{}", archive["path"].get<std::string>(), position++);
      CAPTURE(ref);
      const Listed listed = shelf.library.find(ref).value();
      CHECK(listed.size == entry["size"].get<std::uint64_t>());
      for (const std::string& spelling : {ref, listed.ref}) {
        CHECK(crc32(shelf.files.bytes(shelf.library, spelling).value()) ==
              entry["crc32"].get<std::string>());
      }
    }
  }
}

TEST_CASE("Every texture is listed and has its checksum, levels and cells") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);

  Lines refs;
  for (const Json known = expected("calibration"); const Json& record : known["textures"]) {
    refs.push_back(record["texture"]);
    CAPTURE(refs.back());
    const Shared<Texture> asset = shelf.texture(refs.back());
    const Texture& texture = readied(asset);
    CHECK(crc32(std::as_bytes(std::span(texture.levels.at(0).rgba))) ==
          record["rgbaCrc32"].get<std::string>());
    CHECK(texture.levels.size() == record["levels"].get<std::size_t>());
    CHECK(texture.cells.size() == record["cells"].size());
  }
  std::ranges::sort(refs, {}, keyOf);
  CHECK(shelf.refs(Kind::Texture) == refs);
  CHECK(shelf.told == kNothing);
}

TEST_CASE("Every material has the textures that its phases name") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  const Json known = expected("calibration");
  CHECK(shelf.library.list(Kind::Material).size() == known["materials"].size());

  for (const Json& record : known["materials"]) {
    const std::string ref = "Material.lib:" + record["material"].get<std::string>();
    CAPTURE(ref);
    const Shared<Material> asset = shelf.material(ref);
    const Material& material = readied(asset);
    CHECK(static_cast<int>(material.data.blend) == record["blendClass"].get<int>());
    REQUIRE(material.textures.size() == material.data.phases.size());
    for (const Json& sample : record["phases"]) {
      const std::size_t phase =
          model::lookAt(material.data, sample["track"], sample["timeMs"]).phase;
      const std::string name = sample["texture"];
      CHECK(material.textures[phase] ==
            (name.empty() ? nullptr : shelf.texture("Textures.lib:" + name)));
    }
  }
  CHECK(shelf.told == kNothing);
}

TEST_CASE("Every model is listed, has its materials and is inside its bound") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);

  Lines refs;
  for (const Json known = expected("calibration"); const Json& record : known["models"]) {
    refs.push_back(record["model"]);
    CAPTURE(refs.back());
    const Shared<Model> asset = shelf.model(refs.back());
    const Model& model = readied(asset);
    for (const model::Batch& batch : model.data.batches) {
      CHECK(model.materialOf(batch)->state == State::Ready);
    }
    for (const Json& pose : record["poses"]) {
      if (pose["box"].is_null()) continue;
      Box widened = model.bound;
      widened.include(Box{vec3(pose["box"]["min"]), vec3(pose["box"]["max"])});
      CHECK(near(widened.size(), model.bound.size(), 0.01F));
    }
  }
  std::ranges::sort(refs, {}, keyOf);
  CHECK(shelf.refs(Kind::Model) == refs);
}

TEST_CASE("Every model has its control points and the effects that it creates on loading") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);

  for (const Json known = expected("calibration"); const Json& record : known["models"]) {
    const std::string ref = record["model"];
    CAPTURE(ref);
    const Shared<Model> asset = shelf.model(ref);
    const Rig rig = readied(asset).rig ? readied(readied(asset).rig) : Rig{};
    Lines effects;
    for (const parkan::Attachment& attachment : parkan::attachmentsOf(rig.controller)) {
      effects.push_back(attachment.effect.name);
      CHECK(valueOf(rig.effectOf(attachment)) != nullptr);
    }
    CHECK(effects == record["effectsOnLoad"].get<Lines>());
    CHECK(rig.points.size() == record["controlPoints"].size());
  }
}

TEST_CASE("Every unit has its components, its triangles and its box, in either mount") {
  Shelf shelf(eitherWay());
  const std::string mount = GENERATE("", "@demo/");
  if (mount.empty()) {
    shelf.files.dropCalibration(shelf.library);
  } else {
    shelf.library.mountDemo(shelf.files.folder(corpusPath("calibration/install")));
  }

  for (const Json known = expected("calibration"); const Json& record : known["units"]) {
    const std::string ref = mount + record["unit"].get<std::string>();
    CAPTURE(ref);
    const Shared<Model> asset = shelf.loaded(shelf.library.unit(ref));
    const Model& model = readied(asset);
    CHECK(model.design->parts.size() == record["components"].size());
    CHECK(model.design->parts.front()->missing == record["box"].is_null());
    const Box box = restingBoxOf(model.data);
    if (record["box"].is_null()) {
      CHECK(model.data.triangleCount() == 8);  // The marker.
      continue;
    }
    CHECK(model.data.triangleCount() == record["triangles"].get<std::size_t>());
    CHECK(near(box.min, vec3(record["box"]["min"]), 0.005F));
    CHECK(near(box.max, vec3(record["box"]["max"]), 0.005F));
    for (const Shared<Material>& material : model.materials) CHECK(material->state == State::Ready);
  }
  CHECK(shelf.told.size() == 1);

  const Shared<Mission> asset =
      shelf.loaded(shelf.library.mission(mount + "missions/single.01/data.tma"));
  const Mission& mission = readied(asset);
  CHECK(mission.title == "Настройка (calibration)");
  CHECK(mission.map == mount + "DATA/MAPS/Calib_1/Land.msh");
  CHECK(shelf.loaded(shelf.library.sky(mission.sky))->state == State::Ready);
  for (const parkan::MissionObject& object : mission.data.objects) {
    const auto unit = shelf.loaded(shelf.library.unit(refOf(object, mount)));
    CHECK_FALSE(readied(unit).design->parts.front()->missing);
  }
}

TEST_CASE("A unit's parts keep their own effects, and stay at every level of detail") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  const Shared<Model> asset = shelf.library.unit("UNITS/UNITS/HERO/hero_t.dat");
  const Model& hero = readied(asset);
  const Rig& rig = readied(hero.rig);
  const std::size_t barrel = hero.design->parts.at(2)->firstNode + 1;
  CHECK_FALSE(hero.design->parts.at(3));

  const std::vector<parkan::Attachment> attachments = parkan::attachmentsOf(rig.controller);
  REQUIRE(attachments.size() == 2);
  CHECK(attachments[0].places[0] == 1);
  CHECK_FALSE(attachments[0].started);
  CHECK(attachments[1].effect.name == "lamp");
  CHECK(attachments[1].started);
  CHECK(std::cmp_equal(rig.points.at(attachments[1].places[0]).node, barrel));
  CHECK(valueOf(rig.effectOf(attachments[1])) != nullptr);

  CHECK(hero.data.slotOf(hero.data.nodes[barrel], 0, 2) != nullptr);
  CHECK_FALSE(hero.data.fillsView(3));
}

TEST_CASE("Listing a mission reads neither its map nor its objects") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  const std::uint64_t before = shelf.library.bytesRead();
  CHECK(shelf.library.mission("MISSIONS/Single.01/data.tma")->state == State::Ready);
  CHECK(shelf.library.bytesRead() - before ==
        calibrationFile("MISSIONS/Single.01/data.tma").size() +
            calibrationFile("MISSIONS/Single.01/descr").size());
}

TEST_CASE("The effects and sounds of an install of the game's size all load") {
  Shelf shelf;
  DroppedFiles::List files;
  for (const char* name : {"effects.rlb", "sounds.lib", "Material.lib"}) {
    files.push_back(shelf.files.file(retailScalePath(name)));
  }
  shelf.drop(files);
  const Report checked = shelf.files.check(shelf.library);
  CHECK(checked.count(Kind::Effect) == 923);
  CHECK(checked.count(Kind::Sound) == 167);
  REQUIRE(checked.problems.size() == 1);
  CHECK(checked.problems[0].ref == "Textures.lib");  // Left out for its size.
}

TEST_CASE("A check of the calibration install finds only the names that are unknown on purpose") {
  Shelf shelf(eitherWay());
  const Report dropped = shelf.files.dropCalibration(shelf.library);
  const Report checked = shelf.files.check(shelf.library);

  Lines problems = messagesOf(checked.problems);
  std::ranges::sort(problems);
  CHECK(problems ==
        Lines{"Material.lib:NO_SUCH_MATERIAL: the file has no such entry, so DEFAULT stands in "
              "(named by bases.rlb:default_material.wea)",
              "objects.rlb:no_such_prototype: the file has no such entry "
              "(named by UNITS/AUTO/mas_l_n1.dat)",
              "sounds.lib:no_such_sound.wav: the file has no such entry "
              "(named by effects.rlb:instant)"});
  for (const Kind kind :
       {Kind::Model, Kind::Wear, Kind::Material, Kind::Texture, Kind::Effect, Kind::Explosion,
        Kind::Sound, Kind::Unit, Kind::Prototype, Kind::Mission, Kind::Map, Kind::Sky}) {
    CHECK(checked.count(kind) == dropped.count(kind));
  }
  CHECK(checked.summary() == "44 models, 41 textures, 65 materials; 3 problems");
  CHECK(shelf.told == kNothing);
  CHECK_FALSE(shelf.library.busy());
}

/// Opens a resource as what it is in the intact install. Kinds without a loader give their bytes.
bool opens(Shelf& shelf, const Shelf& intact, const std::string& ref) {
  switch (intact.library.find(ref).value().kind) {
    case Kind::Model:
      return shelf.model(ref)->state == State::Ready;
    case Kind::Material:
      return shelf.material(ref)->state == State::Ready;
    case Kind::Texture:
      return shelf.texture(ref)->state == State::Ready;
    case Kind::Effect:
      return shelf.loaded(shelf.library.effect(ref))->state == State::Ready;
    case Kind::Sound:
      return shelf.loaded(shelf.library.sound(ref))->state == State::Ready;
    case Kind::Unit:
    case Kind::Prototype:
      return shelf.loaded(shelf.library.unit(ref))->state == State::Ready;
    case Kind::Map:
      return shelf.loaded(shelf.library.map(ref))->state == State::Ready;
    case Kind::Mission: {
      const Shared<Mission> mission = shelf.loaded(shelf.library.mission(ref));
      if (mission->value) shelf.loaded(shelf.library.sky(mission->value->sky));
      return mission->state == State::Ready;
    }
    default:
      return shelf.files.bytes(shelf.library, ref).has_value();
  }
}

bool names(const Lines& messages, const Json& culprit) {
  const std::string file = culprit["file"];
  const std::string ref =
      culprit["entry"].is_null() ? file : file + ":" + culprit["entry"].get<std::string>();
  return std::ranges::any_of(messages, [&](const std::string& message) {
    return keyOf(message).starts_with(keyOf(ref) + ": ");
  });
}

TEST_CASE("The intact install has no problems") {
  Shelf shelf;
  CHECK(messagesOf(shelf.drop(shelf.files.folder(corpusPath("damaged/intact"))).problems) ==
        kNothing);
  CHECK(messagesOf(shelf.files.check(shelf.library).problems) == kNothing);
}

TEST_CASE("Each damaged file of the corpus is named and fails alone") {
  const std::string name =
      GENERATE(as<std::string>{}, "cut-off-download", "zero-length-file", "text-renamed",
               "newlines-converted", "archive-missing", "entry-count-too-large", "offset-wraps",
               "packed-cut-off", "unknown-packing", "texture-cut-off", "texture-too-large",
               "texture-format-unknown", "texture-missing", "phase-count-too-large", "model-zeroed",
               "model-stream-missing", "vertex-out-of-range", "slot-out-of-range",
               "effect-count-too-large", "sound-is-text", "prototype-cycle", "socket-out-of-range",
               "unit-cut-off", "terrain-vertex-out-of-range", "map-missing", "mission-cut-off",
               "object-count-too-large", "sky-cut-off");
  CAPTURE(name);
  static const Json kKnown = expected("damaged");
  const auto found = std::ranges::find_if(kKnown["cases"], [&](const Json& record) {
    return record["name"].get<std::string>() == name;
  });
  REQUIRE(found != kKnown["cases"].end());
  const Json& accident = *found;

  Shelf intact;
  intact.drop(intact.files.folder(corpusPath("damaged/intact")));
  Shelf shelf(eitherWay());
  DroppedFiles::List files = shelf.files.folder(corpusPath("damaged/intact"));
  if (accident.contains("removes")) {
    const std::string removed = accident["removes"];
    std::erase_if(files, [&](const DroppedFile& file) { return file.path == removed; });
  } else {
    const std::string path = accident["replaces"];
    files.push_back(shelf.files.file(corpusPath("damaged/cases") / name / path, path));
  }
  Lines messages = messagesOf(shelf.drop(files).problems);

  for (const Json& ref : accident["mustFail"]) {
    CAPTURE(ref.dump());
    CHECK_FALSE(opens(shelf, intact, ref));
  }
  for (const Json& ref : accident["mustLoad"]) {
    CAPTURE(ref.dump());
    CHECK(opens(shelf, intact, ref));
  }
  // What is in neither list may do either, but its damage must still be told.
  for (const Json& ref : kKnown["resources"]) opens(shelf, intact, ref);
  messages.insert(messages.end(), shelf.told.begin(), shelf.told.end());
  CAPTURE(messages);
  CHECK(messages.size() == 1);
  CHECK(names(messages, accident["mustName"]));

  CHECK(names(messagesOf(shelf.files.check(shelf.library).problems), accident["mustName"]));
}

}  // namespace
}  // namespace hangar::assets
