// FXID, EXPL, NDPR, CTLD and WAV, as bytes.

#include <cmath>
#include <map>

#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "fixtures.hpp"
#include "parkan/effect/attachment.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/signature.hpp"
#include "parkan/sound/sound.hpp"

namespace hangar::parkan {
namespace {

constexpr float kTolerance = 0.005F;

const Json& expected(const char* list) {
  static const Json all =
      Json::parse(charactersOf(readFile(corpusPath("calibration/expected.json"))));
  REQUIRE(!all.at(list).empty());
  return all.at(list);
}

Buffer words(std::initializer_list<std::uint32_t> values) {
  ByteWriter writer;
  for (const std::uint32_t value : values) writer.u32(value);
  return writer.finish();
}

Buffer allOpcodes() { return resource("effects.rlb:all_opcodes").bytes; }

template <auto kRead>
int cutsRead(const Buffer& whole) {
  return acceptedCuts(whole, [](Bytes bytes) { return kRead(bytes).has_value(); });
}

TEST_CASE("Every effect of the corpus has its mode, opcodes, coefficients and progress") {
  for (const Json& record : expected("effects")) {
    const std::string name = record["effect"];
    CAPTURE(name);
    const auto effect =
        std::make_shared<const Effect>(must(readEffect(resource("effects.rlb:" + name).bytes)));
    CHECK(std::to_underlying(effect->mode) == record["mode"].get<std::uint32_t>());
    std::vector<int> opcodes;
    for (const EffectCommand& command : effect->commands) opcodes.push_back(command.opcode());
    REQUIRE(opcodes == record["opcodes"].get<std::vector<int>>());

    for (const Json& moment : record["coefficients"]) {
      CAPTURE(moment.dump());
      EffectInstance instance(effect);
      instance.advance(moment["timeMs"].get<double>() / 1000, {});
      CHECK(near(instance.t(), moment["t"].get<float>(), kTolerance));
      for (std::size_t i = 0; i < opcodes.size(); ++i) {
        if (opcodes[i] == 6) continue;  // It has no window.
        const std::optional<float> progress = effect->commands[i].window.progress(instance.t());
        const Json& wanted = moment["progress"][i];
        CHECK(near(progress.value_or(-1), wanted.is_null() ? -1 : wanted.get<float>(), kTolerance));
      }
    }
  }
}

TEST_CASE("Each opcode's fields are where the second implementation put them") {
  const Effect effect = must(readEffect(allOpcodes()));
  const auto& commands = effect.commands;
  CHECK((effect.duration == 2 && effect.timeSpread == 0.2F && effect.option == 0x312));
  CHECK((commands[2].overlay && commands[6].overlay && !commands[3].overlay));

  const auto& light = std::get<LightLayer>(commands[0].layer);
  CHECK((light.kind == LightKind::Pooled && light.range.from == 30 && light.range.to == 3));
  CHECK(light.colour.to == Vec4(0.5F, 0.3F, 0.01F, 1));
  CHECK((light.falloff == Vec3(0, 1, 0) && light.direction.to == kRight));
  CHECK(commands[0].resource == ResourceName{});

  const auto& sound = std::get<SoundLayer>(commands[1].layer);
  CHECK((!sound.loops() && sound.nearDistance == 3 && sound.farDistance == 40));
  CHECK(commands[1].resource == ResourceName{"sounds.lib", "ADPCM_MONO.WAV"});

  const auto& sprite = std::get<SpriteLayer>(commands[2].layer);
  CHECK((sprite.position.to == Vec3(4, 0, 0) && sprite.size.to == Vec3(4)));
  CHECK((sprite.direction.from == kRight && sprite.fade.from == 1 && sprite.phase.to == 1));
  CHECK(std::get<SpriteLayer>(commands[3].layer).fullSizeDistance == 500);
  CHECK(std::get<SpriteLayer>(commands[8].layer).orientation == Orientation::Fixed);

  const auto& beam = std::get<BeamLayer>(commands[4].layer);
  CHECK((beam.mostSegments == 20 && beam.width.from == 0.4F && beam.width.to == 0.1F));
  CHECK((beam.repeatLength == 5 && beam.segmentLength == 50 && beam.phase.to == 4));

  const auto& burst = std::get<BurstLayer>(commands[9].layer);
  CHECK((burst.debris && burst.variant == 16 && burst.waves == 3 && burst.perWave == 6));
  CHECK((burst.life == 0.5F && burst.phaseControl == 0.8F));
  CHECK((burst.position.spread == Vec3(5) && burst.size.to == Vec3(2)));

  const auto& stream = std::get<StreamLayer>(commands[7].layer);
  CHECK((stream.interval.from == 0.08F && stream.interval.to == 0.04F && stream.ringSize == 10));
  CHECK((stream.position.to == Vec3(6, 0, 0) && stream.size.spread == Vec3(0.5F)));
  CHECK(commands[7].resource == ResourceName{"material.lib", "smoke"});
}

TEST_CASE("Every effect, explosion, damage table and controller is written back as it was") {
  std::map<std::uint32_t, int> seen;
  for (const char* path : {"effects.rlb", "static.rlb", "bases.rlb", "guns.rlb"}) {
    const Buffer file = installed(path);
    for (const NresItem& item : must(must(readNres(file)).items())) {
      const Bytes bytes = item.payload;
      Buffer written;
      if (item.type == kEffectType) written = must(writeEffect(must(readEffect(bytes))));
      if (item.type == kExplosionType) written = must(writeExplosion(must(readExplosion(bytes))));
      if (item.type == kNodeDamageType)
        written = must(writeNodeDamage(must(readNodeDamage(bytes))));
      if (item.type == kControllerType)
        written = must(writeController(must(readController(bytes))));
      if (written.empty()) continue;
      CAPTURE(item.name);
      CHECK(crc32(written) == crc32(bytes));
      ++seen[item.type];
    }
  }
  CHECK(seen.size() == 4);
}

TEST_CASE("An effect made from nothing has the documented size and reads back") {
  const SpriteLayer glow{.shape = SpriteLayer::Shape::Glow, .fullSizeDistance = 77};
  Effect effect{.mode = TimeMode::Loop, .duration = 3, .scale = {1, 2, 3}};
  effect.commands = {{BurstLayer{}}, {BurstLayer{}}, {glow},        {glow},
                     {BurstLayer{}}, {SoundLayer{}}, {LightLayer{}}};
  effect.commands[2].resource = {"material.lib", "glow_eng"};
  effect.commands[2].overlay = true;
  const Buffer bytes = must(writeEffect(effect));
  CHECK(bytes.size() == 1464);

  const Effect read = must(readEffect(bytes));
  CHECK((read.mode == TimeMode::Loop && read.scale == effect.scale && read.commands[2].overlay));
  CHECK(read.commands[2].resource == effect.commands[2].resource);
  CHECK(std::get<SpriteLayer>(read.commands[3].layer).fullSizeDistance == 77);

  SECTION("but not with a name that is too long") {
    effect.commands[2].resource.name = std::string(32, 'x');
  }
  SECTION("but not with a number that is none") { effect.duration = std::nanf(""); }
  SECTION("but not with too many particles") {
    effect.commands[0].layer = StreamLayer{.ringSize = 200'001};
  }
  CHECK_FALSE(writeEffect(effect).has_value());
}

TEST_CASE("Junk in a number reads as a finite one and survives an edit elsewhere") {
  const Buffer odd = patched(allOpcodes(), 24, hex("01 00 A0 7F 00 00 80 FF")) + hex("AB CD");
  Effect effect = must(readEffect(odd));
  CHECK(effect.positionSpread == Vec3(0, -RecordReader::kLargest, 0));
  effect.duration = 1;
  CHECK(must(writeEffect(effect)) == patched(odd, 8, hex("00 00 80 3F")));
}

TEST_CASE("An effect is refused for a count or an opcode that cannot be right") {
  const Buffer whole = allOpcodes();
  CHECK(faultOf(readEffect(patched(whole, 0, words({0x7FFFFFFF})))) == Fault::CutOff);
  CHECK(faultOf(readEffect(patched(whole, 60, words({0})))) == Fault::Unsupported);
  CHECK(readEffect(patched(whole, 60, words({11}))).error().cause ==
        "command 0 has the unknown opcode 11");

  const auto alone = [](EffectCommand::Layer layer, std::size_t offset, const Buffer& patch) {
    return faultOf(readEffect(patched(must(writeEffect({.commands = {{layer}}})), offset, patch)));
  };
  CHECK(alone(BurstLayer{}, 96, words({0x10000, 0x10000})) == Fault::OverLimit);
  CHECK(alone(BurstLayer{}, 96, words({400, 500})) == std::nullopt);
  CHECK(alone(StreamLayer{}, 96, words({0xFFFFFFFF})) == Fault::OverLimit);
  CHECK(alone(BeamLayer{}, 80, words({0xFFFFFFFF})) == Fault::OverLimit);
  CHECK(faultOf(readEffect(words({5000}) + Buffer(56 + 4 * 5000))) == Fault::OverLimit);
}

TEST_CASE("No effect, explosion, damage table or controller reads when it is cut off") {
  CHECK(cutsRead<readEffect>(allOpcodes()) == 0);
  CHECK(cutsRead<readExplosion>(resource("static.rlb:stone.exp").bytes) == 0);
  CHECK(cutsRead<readNodeDamage>(resource("bases.rlb:R_H_02.ndp").bytes) == 0);
  CHECK(cutsRead<readController>(resource("bases.rlb:R_H_02.ctl").bytes) == 0);
  CHECK(cutsRead<readController>(resource("guns.rlb:o_gun_01.ctl").bytes) == 0);
}

TEST_CASE("Explosions and damage tables read, and can be made from nothing") {
  const Buffer stone = resource("static.rlb:stone.exp").bytes;
  Explosion made{.damageKind = 3, .damage = 50, .radius = 3};
  made.effects[0] = {"effects.rlb", "all_opcodes"};
  CHECK(must(writeExplosion(made)) == stone);
  CHECK(must(readExplosion(stone)).effects == made.effects);

  const std::vector<NodeDamage> nodes{{}, {.life = 7, .explosion = {"weapon.rlb", "big.exp"}}};
  const std::vector<NodeDamage> read = must(readNodeDamage(must(writeNodeDamage(nodes))));
  REQUIRE(read.size() == 2);
  CHECK((read[1].life == 7 && read[1].explosion == nodes[1].explosion));
  CHECK(faultOf(readNodeDamage(words({0xFFFFFFFF, 0}))) == Fault::CutOff);
}

TEST_CASE("A controller's hooks are found in both layouts") {
  const auto [channel, component, hooksAt] =
      GENERATE(table<std::size_t, std::size_t, std::size_t>({{36, 172, 792}, {48, 176, 832}}));
  const Buffer bytes = words({2, 1, 3, 1, 0}) + Buffer(108 + 344 + 16 + 3 * channel + component) +
                       words({2, 0, 0, 7}) + Buffer(8) + words({5}) + Buffer(80);
  const Controller controller = must(readController(bytes));
  CHECK(controller.stored.size() == hooksAt);
  CHECK(controller.hooks[0] == 5);
  CHECK(controller.actionsOf(Hook::Load).empty());
}

TEST_CASE("A controller can be made from nothing, and no count of one is taken on trust") {
  Controller controller;
  const Buffer bare = must(writeController(controller));
  CHECK(bare.size() == 212);
  CHECK(must(readController(bare)).lists.empty());
  for (std::size_t offset : {0, 8, 12, 16}) {
    CHECK(faultOf(readController(patched(bare, offset, words({0xFFFFFFFF})))) == Fault::Damaged);
  }
  CHECK(faultOf(readController(patched(bare, 16, words({5000})) + Buffer(20'000))) ==
        Fault::OverLimit);

  controller.spinLimit = {1, 2, 3};
  controller.setActions(Hook::Load, {{Action::Code::CreateOnNode, {1, 0, 0, 9}, {"a.rlb", "b"}}});
  const Controller read = must(readController(must(writeController(controller))));
  CHECK(read.spinLimit == controller.spinLimit);
  CHECK(attachmentsOf(read) == std::vector<Attachment>{{9, {"a.rlb", "b"}, {}, {1, 0, 0}}});
  CHECK(must(readController(resource("bases.rlb:R_H_02.ctl").bytes)).velocityLimit ==
        Vec3(4, 12, 2));
}

TEST_CASE("Every sound of the corpus has its samples") {
  for (const Json& record : expected("sounds")) {
    const std::string name = record["sound"];
    CAPTURE(name);
    const Sound sound = must(readSound(resource("sounds.lib:" + name).bytes));
    CHECK((sound.channels == record["channels"].get<int>() && sound.rate == 22050));
    CHECK(sound.frames() == record["frames"].get<std::size_t>());
    CHECK(crc32(std::as_bytes(std::span(sound.samples))) ==
          record["pcm16Crc32"].get<std::string>());
  }
  CHECK(must(readSound(resource("sounds.lib:ALIEN_ME.WAV").bytes)).samples.empty());
}

/// Mono ADPCM, with the format chunk at its shortest.
Buffer adpcmWave(const Buffer& data) {
  return bufferOf("RIFF....WAVEfmt ") + words({16, 0x10002, 22050, 0, 0x40100}) + bufferOf("data") +
         words({0xFFFFFFFF}) + data;
}

TEST_CASE("The documented ADPCM block decodes") {
  CHECK(must(readSound(adpcmWave(hex("05 20 00 E8 03 84 03 37 F9")))).samples ==
        std::vector<std::int16_t>{900, 1000, 1161, 1469, 1629, 1313});
}

TEST_CASE("A sound that cannot be played says why") {
  const Buffer wave = adpcmWave(hex("05 20 00 E8 03 84 03") + Buffer(200, std::byte{0x88}));
  CHECK(must(readSound(wave)).samples.back() == -32768);
  CHECK(faultOf(readSound(bufferOf("Remember to record this."))) == Fault::Damaged);
  CHECK(faultOf(readSound(patched(wave, 20, hex("55 00")))) == Fault::Unsupported);  // MP3
  CHECK(faultOf(readSound(patched(wave, 20, hex("01 00")))) == Fault::Unsupported);  // 4-bit PCM
  CHECK(faultOf(readSound(patched(wave, 22, hex("00 00")))) == Fault::Unsupported);  // Channels
  CHECK(faultOf(readSound(patched(wave, 24, words({0})))) == Fault::Damaged);        // Rate
  CHECK(faultOf(readSound(patched(wave, 32, hex("00 00")))) == Fault::Damaged);      // Block size
  CHECK(faultOf(readSound(patched(wave, 44, hex("07")))) == Fault::Damaged);         // Predictor
}

TEST_CASE("A sound reads back as it was written, and when cut off gives what it has or fails") {
  const auto [coding, tolerance] = GENERATE(table<SoundCoding, int>(
      {{SoundCoding::Pcm16, 0}, {SoundCoding::Pcm8, 255}, {SoundCoding::Adpcm, 255}}));
  Sound sound{.channels = GENERATE(1, 2), .rate = 11025};
  for (int i = 0; i < (coding == SoundCoding::Adpcm ? 1101 : 51) * sound.channels; ++i) {
    const int frame = i / sound.channels;
    const double pitch = i % sound.channels == 0 ? 0.05 : 0.08;
    sound.samples.push_back(static_cast<std::int16_t>(12000 * std::sin(frame * pitch)));
  }
  const Buffer bytes = must(writeSound(sound, coding));
  const Sound read = must(readSound(bytes));
  CHECK((read.channels == sound.channels && read.rate == sound.rate));
  CHECK(std::ranges::equal(read.samples, sound.samples,
                           [&](int a, int b) { return std::abs(a - b) <= tolerance; }));

  bool prefixes = true;
  const int accepted = acceptedCuts(bytes, [&](Bytes cut) {
    const Result<Sound> part = readSound(cut);
    if (!part) return false;
    prefixes &= std::ranges::mismatch(part->samples, read.samples).in1 == part->samples.end();
    return true;
  });
  CHECK(prefixes);
  const std::size_t header = charactersOf(bytes).find("data") + 8;
  CHECK(std::cmp_equal(accepted, bytes.size() - header + 1));  // One more for no bytes at all.
}

}  // namespace
}  // namespace hangar::parkan
