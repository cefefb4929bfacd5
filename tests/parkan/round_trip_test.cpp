// Property tests: whatever is given to a writer is what its reader gives back.

#include <catch2/generators/catch_generators_range.hpp>

#include "fixtures.hpp"
#include "model/pose.hpp"
#include "parkan/archive/rsli.hpp"
#include "parkan/effect/effect.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/model/control_points.hpp"
#include "parkan/model/controller.hpp"
#include "parkan/model/model_writer.hpp"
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
#include "support/dice.hpp"

namespace hangar::parkan {
namespace {

struct MadeUp : Dice {
  MadeUp() : Dice(GENERATE(range(1U, 31U))) {}

  ResourceName resourceName() { return {name(), name()}; }
  std::vector<Vec3> points(int least) {
    return list(least, 6, [this] { return point(); });
  }
};

/// Whether two lists agree in each of these members.
template <class T>
bool agree(const std::vector<T>& a, const std::vector<T>& b, auto... members) {
  return (std::ranges::equal(a, b, {}, members, members) && ...);
}

TEST_CASE_METHOD(MadeUp, "Any archive is read as it was written") {
  const std::vector<Buffer> payloads = list(0, 12, [&] { return bytes(70); });
  std::vector<NresItem> items;
  std::vector<RsliItem> packed;
  for (const Buffer& payload : payloads) {
    items.push_back({word(), name(35), {word(), word(), word()}, payload});
    packed.push_back({.name = std::to_string(word()), .payload = payload});
  }
  const Buffer nres = must(writeNres(items));
  CHECK(agree(must(must(readNres(nres)).items()), items, &NresItem::type, &NresItem::name,
              &NresItem::attributes, [](const NresItem& item) { return crc32(item.payload); }));

  const Buffer rsli = must(rewriteRsli(installed("sprites.lib"), packed));
  CHECK(must(readRsli(rsli)).size() == packed.size());
  for (const RsliItem& item : packed) {
    CHECK(std::ranges::equal(must(entryOf(rsli, item.name)).bytes, item.payload));
  }
}

TEST_CASE_METHOD(MadeUp, "Any texture is read as it was written") {
  Texture texture{.levels = {image({1 << between(0, 4), 1 << between(0, 4)})}};
  while (texture.levels.back().size != Size(1) && between(0, 4) > 0) {
    texture.levels.push_back(texture.levels.back().halved());
  }
  texture.cells = list(0, 3, [&] { return PixelRect{{between(0, 9), 1}, {2, between(1, 9)}}; });
  for (const auto& [format, error] : {std::pair{PixelFormat::Argb8888, 0},
                                      {PixelFormat::Rgb888, 0},
                                      {PixelFormat::Rgb565, 8},
                                      {PixelFormat::Rgb556, 8},
                                      {PixelFormat::Argb4444, 16}}) {
    texture.header.format = format;
    const Texture back = must(readTexture(must(writeTexture(texture))));
    REQUIRE(agree(back.levels, texture.levels, &Image::size));
    CHECK(back.cells == texture.cells);
    int worst = 0;
    for (std::size_t at = 0; at < back.levels[0].rgba.size(); ++at) {
      if (at % 4 == 3 && format != PixelFormat::Argb8888) continue;
      worst = std::max(worst, std::abs(back.levels[0].rgba[at] - texture.levels[0].rgba[at]));
    }
    CHECK(worst <= error);
  }
}

TEST_CASE_METHOD(MadeUp, "Any material, wear and sound is read as it was written") {
  Material material{.flags = word() % 32, .speedFactor = number()};
  material.phases = list(1, 5, [&] {
    return Phase{{colour(), colour(), colour()}, between(0, 8), between(-1, 9), name(15)};
  });
  material.tracks = list(0, 8, [&] {
    const auto key = [&] {
      return TrackKey{static_cast<std::uint16_t>(word() % material.phases.size()),
                      static_cast<std::uint16_t>(word())};
    };
    return Track{static_cast<TrackMode>(between(0, 3)), word() % 32, list(0, 4, key)};
  });
  CHECK(must(readMaterial(must(writeMaterial(material)), material.attributes())) == material);

  const Wear wear{list(1, 9, [&] { return name(); }), list(0, 3, [&] { return name(); })};
  CHECK(must(readWear(must(writeWear(wear)))) == wear);

  Sound sound{between(1, 2), between(4000, 48'000)};
  sound.samples = list(0, 99, [&] { return static_cast<std::int16_t>(word()); });
  sound.samples.resize(sound.frames() * sound.channels);
  CHECK(must(readSound(must(writeSound(sound)))) == sound);
}

TEST_CASE_METHOD(MadeUp, "Any model is read as it was written") {
  std::vector<NodeSource> nodes = list(1, 5, [&] {
    Surface surface{.material = static_cast<std::uint8_t>(between(0, 9))};
    for (int left = 3 * between(1, 4); left > 0; --left) surface.corners.push_back({point()});
    return NodeSource{.name = name(),
                      .keys = {{0, {point()}}, {static_cast<float>(between(1, 9)), {point()}}},
                      .surfaces = {surface}};
  });
  for (std::size_t index = 1; index < nodes.size(); ++index) nodes[index].parent = word() % index;

  const Mesh model = must(readModel(must(writeModel("made.msh", nodes))));
  REQUIRE(model.nodes.size() == nodes.size());
  for (std::size_t index = 0; const NodeSource& source : nodes) {
    const MeshNode& node = model.nodes[index++];
    CHECK((node.name == source.name && node.parent == source.parent));
    for (const PoseKey& key : source.keys) {
      CHECK(poseOf(model, node, key.frame).translation == key.pose.translation);
    }
    const Batch& batch = model.batchesOf(*model.slotOf(node, 0, 0)).front();
    CHECK(batch.material == source.surfaces[0].material);
    const auto position = [&](std::uint32_t vertex) { return model.vertices[vertex].position; };
    CHECK(std::ranges::equal(model.indicesOf(batch), source.surfaces[0].corners, {}, position,
                             &Vertex::position));
  }
}

TEST_CASE_METHOD(MadeUp, "Any map is read as it was written") {
  const Size grid{between(1, 4), between(1, 4)};
  std::vector<TerrainFace> faces;
  std::vector<Areal> areals;
  for (int square = 0; square < grid.x * grid.y; ++square) {
    const Vec2 origin = Vec2(Size(square / grid.y, square % grid.y)) * 16.0F;
    const auto corner = [&](float x, float y) { return Vec3(origin + Vec2(x, y), number()); };
    const std::vector outline{corner(0, 0), corner(16, 0), corner(16, 16)};
    faces.push_back({.corners = {{{outline[0]}, {outline[1]}, {outline[2]}}},
                     .base = static_cast<std::uint8_t>(between(0, 9))});
    areals.push_back({outline, between(0, 1) == 1, word() % 256});
  }
  const auto corners = [](const TerrainFace& face) {
    return std::array{face.corners[0].position, face.corners[1].position, face.corners[2].position};
  };
  const Terrain terrain = must(readTerrain(must(writeTerrain(faces, grid))));
  CHECK(terrain.grid == grid);
  CHECK(agree(terrain.faces(), faces, &TerrainFace::base, corners));
  CHECK(agree(must(readAreals(must(writeAreals(areals)))), areals, &Areal::outline,
              &Areal::walkable, &Areal::groundClass));
}

TEST_CASE_METHOD(MadeUp, "Any sky is read as it was written") {
  std::uint32_t minute = 0;
  const std::vector<SkyKey> keys = list(1, 9, [&] {
    minute += between(1, 150);
    return SkyKey{minute, SkyEvent::None, name(), {.zenith = {colour(), 1}, .intensity = number()}};
  });
  const Sky sky{{{word() % 1000 + 1, keys}}, 0, word() % 1440};
  const Sky back = must(readSky(must(writeSky(sky))));
  CHECK(back.startMinute == sky.startMinute);
  REQUIRE(agree(back.days, sky.days, &SkyDay::realMinutes));
  CHECK(agree(back.days[0].keys, keys, &SkyKey::minute, &SkyKey::body, [](const SkyKey& key) {
    return std::pair(glm::round(key.look.zenith * 255.0F), key.look.intensity);
  }));
}

TEST_CASE_METHOD(MadeUp, "Any mission is read as it was written") {
  Mission mission{.mapStem = name(), .description = name(99)};
  mission.regions = list(0, 3, [&] { return Region{between(0, 99), points(0)}; });
  mission.clans =
      list(0, 4, [&] { return Clan{.name = name(), .script = name(), .minds = word()}; });
  mission.objects = list(0, 9, [&] {
    return MissionObject{.resource = name(), .id = word(), .position = point(), .name = name()};
  });
  mission.deposits = list(0, 3, [&] { return Deposit{.position = point(), .amount = number()}; });

  const Mission back = must(readMission(must(writeMission(mission))));
  CHECK((back.mapStem == mission.mapStem && back.description == mission.description));
  CHECK(agree(back.regions, mission.regions, &Region::id, &Region::points));
  CHECK(agree(back.clans, mission.clans, &Clan::name, &Clan::script, &Clan::minds));
  CHECK(agree(back.objects, mission.objects, &MissionObject::resource, &MissionObject::id,
              &MissionObject::position, &MissionObject::name));
  CHECK(agree(back.deposits, mission.deposits, &Deposit::position, &Deposit::amount));
}

TEST_CASE_METHOD(MadeUp, "Any unit is read as it was written") {
  const Prototype prototype{list(1, 5, [&] { return resourceName(); })};
  CHECK(must(readPrototype(must(writePrototype(prototype)))).resources == prototype.resources);

  Assembly assembly{.components = {{.prototype = resourceName()}}};
  for (int left = between(0, 9); left > 0; --left) {
    const std::size_t parent = between(0, 1) == 0 ? 0 : assembly.components.size() - 1;
    assembly.components.push_back({resourceName(), parent, between(-1, 9), name(), word()});
  }
  CHECK(agree(must(readAssembly(must(writeAssembly(assembly)))).components, assembly.components,
              &Component::prototype, &Component::parent, &Component::mount, &Component::title));

  const auto ring = [&] { return points(3); };
  const Footprint footprint{list(1, 3, ring), list(1, 3, ring)};
  const Footprint back = must(readFootprint(writeFootprint(footprint)));
  CHECK((back.inner == footprint.inner && back.outer == footprint.outer));
}

TEST_CASE_METHOD(MadeUp, "Any rig is read as it was written") {
  const auto controlPoints = list(0, 5, [&] {
    return ControlPoint{name(), word(), between(-1, 9), between(-1, 9), point(), point()};
  });
  CHECK(must(readControlPoints(must(writeControlPoints(controlPoints)))) == controlPoints);

  const auto rows = list(0, 5, [&] { return NodeDamage{word(), number(), resourceName()}; });
  CHECK(agree(must(readNodeDamage(must(writeNodeDamage(rows)))), rows, &NodeDamage::flags,
              &NodeDamage::life, &NodeDamage::explosion));

  Controller controller;
  controller.setActions(Hook::Load, list(1, 5, [&] {
                          return Action{Action::Code::CreateOnNode,
                                        {between(0, 9), 0, 0, between(0, 9)},
                                        resourceName()};
                        }));
  const Controller back = must(readController(must(writeController(controller))));
  REQUIRE(back.hooks == controller.hooks);
  CHECK(agree(back.lists.at(0), controller.lists[0], &Action::code, &Action::arguments,
              &Action::resource));
}

TEST_CASE_METHOD(MadeUp, "Any effect and explosion is read as it was written") {
  Effect effect{.duration = channel(), .flags = word(), .probe = point()};
  effect.commands = list(0, 6, [&] {
    const std::array<EffectCommand::Layer, 5> layers{SoundLayer{}, SpriteLayer{}, BeamLayer{},
                                                     BurstLayer{}, StreamLayer{}};
    return EffectCommand{layers.at(word() % layers.size()), {channel(), 1}, resourceName()};
  });
  const Effect back = must(readEffect(must(writeEffect(effect))));
  CHECK(std::tie(back.duration, back.flags, back.probe) ==
        std::tie(effect.duration, effect.flags, effect.probe));
  CHECK(agree(back.commands, effect.commands, &EffectCommand::opcode, &EffectCommand::resource,
              [](const EffectCommand& command) { return command.window.low; }));

  Explosion explosion{.damage = number(), .radius = channel()};
  for (ResourceName& slot : explosion.effects) slot = resourceName();
  const Explosion blast = must(readExplosion(must(writeExplosion(explosion))));
  CHECK(std::tie(blast.damage, blast.radius, blast.effects) ==
        std::tie(explosion.damage, explosion.radius, explosion.effects));
}

}  // namespace
}  // namespace hangar::parkan
