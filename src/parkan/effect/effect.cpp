#include "parkan/effect/effect.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hangar::parkan {
namespace {

constexpr std::size_t kHeaderSize = 60;
constexpr std::uint32_t kOpcodeBits = 0xFF;
constexpr std::uint32_t kOverlayBit = 0x100;

using Shape = SpriteLayer::Shape;

struct Layout {
  EffectCommand::Layer blank;
  std::size_t size;
  std::size_t windowAt = 0;    ///< Byte offset of the time window; 0 if there is none.
  std::size_t resourceAt = 0;  ///< Byte offset of the resource name; 0 if there is none.
};

/// Indexed by opcode minus 1.
constexpr std::array<Layout, 10> kLayouts{{
    {LightLayer{}, 224, 8},
    {SoundLayer{}, 148, 8, 84},
    {SpriteLayer{.shape = Shape::Square}, 200, 32, 136},
    {SpriteLayer{.shape = Shape::Glow}, 204, 32, 136},
    {BeamLayer{}, 112, 12, 48},
    {IdleLayer{}, 4},
    {BurstLayer{}, 208, 20, 144},
    {StreamLayer{}, 248, 16, 184},
    {SpriteLayer{.shape = Shape::Dome}, 208, 32, 136},
    {BurstLayer{.debris = true}, 208, 20, 144},
}};

void ramp(auto& io, std::size_t at, auto& value) {
  io(at, value.from);
  io(at + sizeof(value.from), value.to);
}

void curve(auto& io, std::size_t at, auto& value) {
  ramp(io, at, value);
  io(at + 2 * sizeof(value.from), value.exponent);
}

void particleChannel(auto& io, std::size_t at, auto& value) {
  ramp(io, at, value);
  io(at + 24, value.spread);
  io(at + 36, value.exponent);
}

void fields(auto& /*io*/, Either<IdleLayer> auto& /*idle*/) {}

void fields(auto& io, Either<LightLayer> auto& light) {
  io(4, light.kind);
  ramp(io, 16, light.position);
  ramp(io, 40, light.direction);
  ramp(io, 64, light.colour);
  io(96, light.colourSpread);
  ramp(io, 112, light.range);
  io(120, light.rangeSpread);
  io(124, light.falloff);
}

void fields(auto& io, Either<SoundLayer> auto& sound) {
  io(4, sound.mode);
  ramp(io, 16, sound.position);
  io(64, sound.nearDistance);
  io(68, sound.farDistance);
  ramp(io, 72, sound.rate);
}

void fields(auto& io, Either<SpriteLayer> auto& sprite) {
  io(4, sprite.orientation);
  curve(io, 8, sprite.phase);
  curve(io, 20, sprite.fade);
  curve(io, 40, sprite.position);
  ramp(io, 76, sprite.direction);
  curve(io, 100, sprite.size);
  if (sprite.shape == Shape::Glow) io(200, sprite.fullSizeDistance);
  if (sprite.shape == Shape::Dome) {
    io(200, sprite.domeDetail);
    io(204, sprite.domeFaceted);
  }
}

void fields(auto& io, Either<BeamLayer> auto& beam) {
  ramp(io, 4, beam.alpha);
  io(20, beam.mostSegments);
  ramp(io, 24, beam.width);
  io(32, beam.repeatLength);
  io(36, beam.segmentLength);
  ramp(io, 40, beam.phase);
}

void fields(auto& io, Either<BurstLayer> auto& burst) {
  io(4, burst.variant);
  curve(io, 8, burst.fade);
  io(28, burst.life);
  io(32, burst.phaseControl);
  io(36, burst.waves);
  io(40, burst.perWave);
  particleChannel(io, 44, burst.position);
  particleChannel(io, 92, burst.size);
  io(140, burst.gravity);
}

void fields(auto& io, Either<StreamLayer> auto& stream) {
  curve(io, 4, stream.fade);
  ramp(io, 24, stream.interval);
  io(32, stream.phaseControl);
  io(36, stream.ringSize);
  particleChannel(io, 88, stream.position);
  particleChannel(io, 136, stream.size);
}

void commandFields(auto& io, const Layout& layout, Either<EffectCommand> auto& command) {
  if (layout.windowAt != 0) {
    io(layout.windowAt, command.window.low);
    io(layout.windowAt + 4, command.window.high);
  }
  if (layout.resourceAt != 0) io(layout.resourceAt, command.resource);
  std::visit([&io](auto& layer) { fields(io, layer); }, command.layer);
}

void headerFields(auto& io, Either<Effect> auto& effect) {
  io(4, effect.mode);
  io(8, effect.duration);
  io(12, effect.timeSpread);
  io(16, effect.flags);
  io(20, effect.option);
  io(24, effect.positionSpread);
  io(36, effect.probe);
  io(48, effect.scale);
}

Result<EffectCommand> readCommand(ByteReader& reader, std::size_t number) {
  if (!reader.holds(1, 4)) return fail(Fault::CutOff, "it ends before command {}", number);
  const std::uint32_t word = ByteReader(reader.rest()).u32();
  const std::uint32_t opcode = word & kOpcodeBits;
  if (opcode < 1 || opcode > kLayouts.size()) {
    return fail(Fault::Unsupported, "command {} has the unknown opcode {}", number, opcode);
  }
  const Layout& layout = kLayouts[opcode - 1];
  const Bytes bytes = reader.take(layout.size);
  if (reader.overran()) return fail(Fault::CutOff, "it ends inside command {}", number);

  EffectCommand command{.layer = layout.blank,
                        .overlay = (word & kOverlayBit) != 0,
                        .stored = {bytes.begin(), bytes.end()}};
  const RecordReader record(bytes);
  commandFields(record, layout, command);
  return command;
}

Result<> writeCommand(ByteWriter& writer, const EffectCommand& command) {
  const auto opcode = static_cast<std::uint32_t>(command.opcode());
  const Layout& layout = kLayouts[opcode - 1];
  const bool sameKind = (ByteReader(command.stored).u32() & kOpcodeBits) == opcode;
  const Bytes stored = sameKind ? Bytes(command.stored) : Bytes();
  const std::uint32_t otherBits = ByteReader(stored).u32() & ~(kOpcodeBits | kOverlayBit);

  RecordWriter record(stored, layout.size);
  record(0, otherBits | opcode | (command.overlay ? kOverlayBit : 0));
  commandFields(record, layout, command);
  return record.appendTo(writer);
}

Result<> checkCommandCount(std::size_t count) {
  if (count <= Effect::kMostCommands) return {};
  return fail(Fault::OverLimit, "it has more than the limit of {}",
              counted(Effect::kMostCommands, "command"));
}

Result<> checkParticleCount(const Effect& effect) {
  if (effect.particleCount() <= Effect::kMostParticles) return {};
  return fail(Fault::OverLimit, "it asks for more than the limit of {}",
              counted(Effect::kMostParticles, "particle"));
}

std::uint32_t particlesOf(const EffectCommand::Layer& layer) {
  if (const auto* burst = std::get_if<BurstLayer>(&layer)) {
    const std::uint64_t count = std::uint64_t{burst->waves} * burst->perWave;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, UINT32_MAX));
  }
  if (const auto* stream = std::get_if<StreamLayer>(&layer)) return stream->ringSize;
  if (const auto* beam = std::get_if<BeamLayer>(&layer)) return std::max(beam->mostSegments, 1U);
  return std::holds_alternative<SpriteLayer>(layer) ? 1 : 0;
}

}  // namespace

std::optional<float> Window::progress(float t) const {
  if (t < low || t > high) return std::nullopt;
  return high > low ? (t - low) / (high - low) : 1;
}

float eased(float x, float exponent) {
  if (exponent <= 0) return 1;
  const float held = std::clamp(x, 0.0F, 1.0F);
  return exponent == 1 ? held : std::pow(held, exponent);
}

Vec3 Channel::share(float x) const {
  return {eased(x, exponent.x), eased(x, exponent.y), eased(x, exponent.z)};
}

int EffectCommand::opcode() const {
  if (const auto* sprite = std::get_if<SpriteLayer>(&layer)) {
    if (sprite->shape == Shape::Dome) return 9;
    return sprite->shape == Shape::Glow ? 4 : 3;
  }
  if (const auto* burst = std::get_if<BurstLayer>(&layer)) return burst->debris ? 10 : 7;
  if (std::holds_alternative<LightLayer>(layer)) return 1;
  if (std::holds_alternative<SoundLayer>(layer)) return 2;
  if (std::holds_alternative<BeamLayer>(layer)) return 5;
  return std::holds_alternative<StreamLayer>(layer) ? 8 : 6;
}

bool EffectCommand::draws() const {
  return !std::holds_alternative<IdleLayer>(layer) && !std::holds_alternative<LightLayer>(layer) &&
         !std::holds_alternative<SoundLayer>(layer);
}

std::uint64_t Effect::particleCount() const {
  std::uint64_t count = 0;
  for (const EffectCommand& command : commands) count += particlesOf(command.layer);
  return count;
}

Result<Effect> readEffect(Bytes payload) {
  ByteReader reader(payload);
  const Bytes header = reader.take(kHeaderSize);
  if (reader.overran()) return fail(Fault::CutOff, "it ends inside its header");
  const std::uint32_t count = ByteReader(header).u32();
  if (!reader.holds(count, 4)) {
    return fail(Fault::CutOff, "it is too small for the {} that it claims",
                counted(count, "command"));
  }
  HANGAR_TRY(checkCommandCount(count));

  Effect effect{.stored = {header.begin(), header.end()}};
  const RecordReader record(header);
  headerFields(record, effect);
  for (std::size_t number = 0; number < count; ++number) {
    effect.commands.push_back(HANGAR_TRY(readCommand(reader, number)));
  }
  effect.trailer.assign(reader.rest().begin(), reader.rest().end());
  HANGAR_TRY(checkParticleCount(effect));
  return effect;
}

Result<Buffer> writeEffect(const Effect& effect) {
  HANGAR_TRY(checkCommandCount(effect.commands.size()));
  HANGAR_TRY(checkParticleCount(effect));
  ByteWriter writer;
  RecordWriter header(effect.stored, kHeaderSize);
  header(0, static_cast<std::uint32_t>(effect.commands.size()));
  headerFields(header, effect);
  HANGAR_TRY(header.appendTo(writer));
  for (const EffectCommand& command : effect.commands) HANGAR_TRY(writeCommand(writer, command));
  writer.bytes(effect.trailer);
  return writer.finish();
}

}  // namespace hangar::parkan
