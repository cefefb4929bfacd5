#include <algorithm>
#include <array>
#include <memory>

#include "fuzz/target.hpp"
#include "model/pose.hpp"
#include "model/shape.hpp"
#include "model/texture.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/archive/rsli.hpp"
#include "parkan/effect/effect_instance.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/logic/config.hpp"
#include "parkan/logic/script.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/controller.hpp"
#include "parkan/model/model.hpp"
#include "parkan/model/wear.hpp"
#include "parkan/signature.hpp"
#include "parkan/sound/sound.hpp"
#include "parkan/surface/material.hpp"
#include "parkan/surface/texture.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/unit/gait.hpp"
#include "parkan/unit/research.hpp"
#include "parkan/world/areals.hpp"
#include "parkan/world/building.hpp"
#include "parkan/world/mission.hpp"
#include "parkan/world/sky.hpp"
#include "parkan/world/terrain.hpp"

namespace hangar::fuzz {
namespace {

using namespace parkan;

/// A writer may refuse what was read. But what it writes can be read, and is then written the same.
bool settles(Bytes input, auto read, auto write) {
  const auto value = read(input);
  if (!value) return false;
  if (const Result<Buffer> written = write(*value)) {
    promise(Result<Buffer>(write(promised(read(*written)))) == written, "it changes each time");
  }
  return true;
}

bool nres(Bytes input) {
  const Result<NresArchive> archive = readNres(input);
  if (!archive) return false;
  const auto items = archive->items();
  if (!items) return true;
  promise(std::ranges::equal(promised(rewriteNres(*archive, *items)), input), "not the same bytes");
  if (const Result<Buffer> rebuilt = rebuildNres(*archive, *items)) {
    const auto same = [](const NresItem& a, const NresItem& b) {
      return a.name == b.name && std::ranges::equal(a.payload, b.payload);
    };
    promise(std::ranges::equal(promised(promised(readNres(*rebuilt)).items()), *items, same),
            "an entry has changed");
  }
  return true;
}

bool rsli(Bytes input) {
  const auto entries = readRsli(input);
  if (!entries) return false;
  for (const RsliEntry& entry : *entries) {
    if (!entry.payload) continue;
    if (const Result<Buffer> bytes = unpackRsli(entry, slice(input, *entry.payload))) {
      promise(bytes->size() == entry.size, "not the listed size");
    }
  }
  if (const auto items = rsliItems(input)) {
    if (const Result<Buffer> written = rewriteRsli(input, *items)) {
      promise(promised(readRsli(*written)).size() == entries->size(), "an entry is lost");
    }
  }
  return true;
}

bool model(Bytes input) {
  std::ignore = readPathVertices(input);
  std::ignore = readBulks(input);
  const Result<Mesh> read = readModel(input);
  if (!read) return false;
  std::ignore = boundOfAllFrames(*read);
  std::vector<Mat4> pose(read->nodes.size());
  for (int step = 0; step < kViewCount; ++step) {
    const float frame = static_cast<float>(read->frameCount) * static_cast<float>(step) / 4.1F;
    poseOnTimeline(*read, {frame, 0.5F, 0.25F}, pose);
    std::ignore = model::boxOf({*read, pose, {}, step % kStateCount, step});
  }
  return true;
}

bool texture(Bytes input) {
  static constexpr Palette kBlack{};
  const bool other = readPalette(input).has_value();
  const Result<Texture> read = readTexture(texturePart(input), &kBlack);
  if (!read) return other;
  std::ignore = model::Texture{read->levels, read->cells}.cellTransform(0);
  if (const Result<Buffer> written = writeTexture(*read, &kBlack)) {
    promise(std::ranges::equal(promised(readTexture(*written, &kBlack)).levels, read->levels, {},
                               &Image::rgba, &Image::rgba),
            "pixels have changed");
  }
  return true;
}

/// The entry's two attributes come first.
bool material(Bytes input) {
  ByteReader reader(input);
  const Attributes attributes{reader.u32(), reader.u32()};
  const auto read = [&](Bytes payload) { return readMaterial(payload, attributes); };
  if (const Result<Material> found = read(reader.rest())) {
    const model::Material drawn = neutralOf(*found);
    for (std::size_t track = 0; track <= found->tracks.size(); ++track) {
      for (const auto& look : {lookAt(drawn, track, 12'345), lookAtFraction(drawn, track, 1)}) {
        promise(look.phase < found->phases.size(), "no such phase");
      }
    }
  }
  return settles(reader.rest(), read, writeMaterial);
}

/// As any of a script's three files.
bool script(Bytes input) {
  const Result<Script> read = readScript(input);
  if (read) promise(std::ranges::equal(promised(writeScript(*read)), input), "not the same bytes");
  const bool declares = readVariables(input).and_then(writeVariables).has_value();
  return settles(input, readFormulas, writeFormulas) || read || declares;
}

std::vector<Buffer> scriptSeeds(const std::filesystem::path& /*corpus*/) {
  const Script seed{
      73,
      {{"Init",
        {{.function = 19, .operands = {224, 225, 226}}, {.destination = 177, .formula = 0}}},
       {"Mission"}}};
  return {promised(writeScript(seed)),
          bufferWith(bytesOf("//FormulaSet export file\r\n\r\nFUNCTION( , dT + 1,  )\r\n")),
          bufferWith(bytesOf(
              "// Flags\r\nVAR( DWORD, df0, 0x10);\r\nVAR( float, fTime, 0.5) // Half\r\n"))};
}

bool config(Bytes input) {
  Config file(input);
  if (!file.check()) return false;
  const std::vector<Config::Block> blocks = file.blocks();
  if (const Result<Buffer> written = file.bytes())
    promise(Config(*written).blocks() == blocks, "a block has changed");
  file.set("script", {"script1", Config::quoted("create(1, 2)")});
  promise(file.block("script").valueOf("script1") == "create(1, 2)", "a value is lost");
  return true;
}

std::vector<Buffer> configSeeds(const std::filesystem::path& /*corpus*/) {
  return {bufferWith(bytesOf(
      "# A note\r\nobject primary_objectives\r\n  objective1 = \"1. Hold; on\" // more\r\nend\r\n"
      "object script\n\tscript1=\"death(1, 2, 3, 0)\"\nend"))};
}

bool wear(Bytes input) { return settles(input, readWear, writeWear); }

bool sound(Bytes input) {
  return settles(input, readSound, [](const Sound& read) { return writeSound(read); });
}

bool terrain(Bytes input) {
  const Result<Terrain> read = readTerrain(input);
  if (!read) return false;
  const Box& box = read->box;
  std::ignore = heightsAt(*read, Vec2(box.max));
  const std::array ring{box.min + box.size() * 0.1F, box.centre(), box.max - box.size() * 0.1F};
  std::ignore = meanGroundAlong(*read, ring);
  return true;
}

bool areals(Bytes input) {
  const auto read = readAreals(input);
  if (!read) return false;
  std::ignore = arealAt(*read, {100, 100});
  if (const Result<Buffer> written = writeAreals(*read)) {
    promise(promised(readAreals(*written)).size() == read->size(), "an areal is lost");
  }
  return true;
}

bool sky(Bytes input) {
  if (const Result<Sky> read = readSky(input)) {
    for (const double seconds : {startSeconds(*read), brightSeconds(*read), 1e6}) {
      std::ignore = skyAt(*read, seconds);
    }
  }
  return settles(input, readSky, writeSky);
}

bool mission(Bytes input) {
  const Result<Mission> read = readMission(input);
  if (!read) return false;
  for (const MissionObject& object : read->objects) std::ignore = object.transform();
  promise(std::ranges::equal(promised(writeMission(*read)), input), "not the same bytes");
  return true;
}

bool unit(Bytes input) {
  return std::max({settles(input, readAssembly, writeAssembly),
                   settles(input, readPrototype, writePrototype),
                   settles(input, readFootprint, writeFootprint)});
}

bool effect(Bytes input) {
  const Result<Effect> read = readEffect(input);
  if (!read) return false;
  promise(std::ranges::equal(promised(writeEffect(*read)), input), "not the same bytes");
  if (read->particleCount() > 1000) return true;  // Right, but too slow to be worth it.
  EffectInstance instance(std::make_shared<Effect>(*read), {.preview = true});
  instance.advance(0.3, {});
  EffectShapes shapes;
  std::vector<EffectLight> lights;
  std::vector<EffectSound> sounds;
  instance.shapes({5, 5, 5}, shapes);
  instance.lights(lights);
  instance.sounds(sounds);
  std::ignore = instance.bound();
  return true;
}

bool research(Bytes input) { return settles(input, readResearch, writeResearch); }

std::vector<Buffer> researchSeeds(const std::filesystem::path& /*corpus*/) {
  return {promised(writeResearch(
      {{{"r_b_02", {"Flyer", "L-2f", 30, 45}}, {"e_tur_bb_01", {"Turret", "4L1", 1, 2, 5}}}}))};
}

bool rig(Bytes input) {
  if (const Result<Controller> read = readController(input);
      read && !read->mechanism.states.empty()) {
    const std::size_t anchor = anchorFor(read->mechanism, 1).value_or(0);
    promise(gaitThrough(read->mechanism, anchor).front() == anchor, "a gait starts elsewhere");
  }
  return std::max({settles(input, readControlPoints, writeControlPoints),
                   settles(input, readController, writeController),
                   settles(input, readNodeDamage, writeNodeDamage),
                   settles(input, readExplosion, writeExplosion)});
}

void addEntries(Bytes file, std::vector<Buffer>& all) {
  if (const auto items = readNres(file).and_then(&NresArchive::items)) {
    for (const NresItem& item : *items) {
      ByteWriter seed;
      if (item.type == kMaterialType) {
        seed.u32(item.attributes.attr1);
        seed.u32(item.attributes.attr2);
      }
      seed.bytes(item.payload);
      all.push_back(seed.finish());
    }
  }
  for (const RsliEntry& entry : readRsli(file).value_or(std::vector<RsliEntry>{})) {
    all.push_back(promised(unpackRsli(entry, slice(file, promised(entry.payload)))));
  }
}

/// Every small file of the two installs, and every entry of their archives.
std::vector<Buffer> specimens(const std::filesystem::path& corpus) {
  std::vector<Buffer> all;
  for (const char* install : {"calibration/install", "damaged/intact"}) {
    for (const auto& item : std::filesystem::recursive_directory_iterator(corpus / install)) {
      if (!item.is_regular_file()) continue;
      const Buffer file = contentsOf(item.path());
      addEntries(file, all);
      all.push_back(file);
    }
  }
  std::erase_if(all, [](const Buffer& each) { return each.size() > 24'000; });
  std::ranges::sort(all);
  return all;
}

/// Its seeds are whichever specimens it accepts.
Target seeded(std::string_view name, bool (*run)(Bytes)) {
  return {name, run, [run](const std::filesystem::path& corpus) {
            static const std::vector<Buffer> all = specimens(corpus);
            std::vector<Buffer> accepted;
            std::ranges::copy_if(all, std::back_inserter(accepted), run);
            return accepted;
          }};
}

}  // namespace

std::span<const Target> formatTargets() {
  static const std::array kTargets{seeded("nres", nres),
                                   seeded("rsli", rsli),
                                   seeded("model", model),
                                   seeded("texture", texture),
                                   seeded("material", material),
                                   seeded("wear", wear),
                                   seeded("sound", sound),
                                   seeded("terrain", terrain),
                                   seeded("areals", areals),
                                   seeded("sky", sky),
                                   seeded("mission", mission),
                                   seeded("unit", unit),
                                   seeded("effect", effect),
                                   seeded("rig", rig),
                                   Target{"research", research, researchSeeds},
                                   Target{"script", script, scriptSeeds},
                                   Target{"config", config, configSeeds}};
  return kTargets;
}

}  // namespace hangar::fuzz
