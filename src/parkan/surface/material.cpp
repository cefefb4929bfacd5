#include "parkan/surface/material.hpp"

#include <algorithm>
#include <utility>

#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kPhaseSize = 34;
constexpr std::size_t kTextureNameSize = 16;
constexpr std::size_t kKeySize = 6;
constexpr std::size_t kMostTracks = 19;
constexpr unsigned kModeBits = 3;
constexpr float kOpacityScale = 100;

Vec3 takeColour(ByteReader& reader) { return Vec3{reader.u8(), reader.u8(), reader.u8()} / 255.0F; }

Phase takePhase(ByteReader& reader) {
  Phase phase;
  phase.colours.ambient = takeColour(reader);
  phase.colours.opacity = static_cast<float>(reader.u8()) / kOpacityScale;
  phase.colours.diffuse = takeColour(reader);
  phase.unusedAlphas[0] = reader.u8();
  phase.colours.specular = takeColour(reader);
  phase.unusedAlphas[1] = reader.u8();
  phase.colours.emissive = takeColour(reader);
  phase.unusedAlphas[2] = reader.u8();
  phase.power = reader.u8();
  phase.cell = int{reader.i8()};
  const Bytes field = reader.take(kTextureNameSize);
  phase.texture = decodeName(field);
  std::ranges::copy(field, phase.afterName.begin());
  std::fill_n(phase.afterName.begin(), storedName(field).size(), std::byte{0});
  return phase;
}

Result<Track> takeTrack(ByteReader& reader) {
  const std::uint32_t word = reader.u32();
  const std::uint16_t count = reader.u16();
  if (reader.overran() || !reader.holds(count, kKeySize)) {
    return fail(Fault::CutOff, "it ends inside its tracks");
  }
  Track track{static_cast<TrackMode>(word % (1U << kModeBits)), word >> kModeBits,
              std::vector<TrackKey>(count)};
  for (TrackKey& key : track.keys) key = {reader.u16(), reader.u16(), reader.u16()};
  return track;
}

Result<> checkPhases(const Material& material, Fault fault) {
  if (material.phases.empty()) return fail(fault, "it has no phases");
  for (const Track& track : material.tracks) {
    for (const TrackKey& key : track.keys) {
      if (key.phase >= material.phases.size()) {
        return fail(fault, "a track shows phase {}, but it has only {}", key.phase,
                    counted(material.phases.size(), "phase"));
      }
    }
  }
  return {};
}

void writeColour(ByteWriter& writer, Vec3 colour, int fourth) {
  for (const float channel : {colour.x, colour.y, colour.z})
    writer.u8(quantise(channel, 255, 0, 255));
  writer.u8(fourth);
}

Result<> writePhase(ByteWriter& writer, const Phase& phase) {
  if (!std::in_range<std::uint8_t>(phase.power) || !std::in_range<std::int8_t>(phase.cell)) {
    return fail(Fault::BadRequest, "a phase cannot have power {} and cell {}", phase.power,
                phase.cell);
  }
  const Colours& colours = phase.colours;
  writeColour(writer, colours.ambient, quantise(colours.opacity, kOpacityScale, 0, 255));
  writeColour(writer, colours.diffuse, phase.unusedAlphas[0]);
  writeColour(writer, colours.specular, phase.unusedAlphas[1]);
  writeColour(writer, colours.emissive, phase.unusedAlphas[2]);
  writer.u8(phase.power);
  writer.u8(phase.cell);
  // Unlike other names, a texture name may fill its whole field, with no terminating NUL.
  Buffer name = HANGAR_TRY(encodeName(phase.texture, kTextureNameSize));
  if (name.size() < kTextureNameSize) name.emplace_back();
  writer.bytes(name);
  writer.bytes(Bytes(phase.afterName).subspan(name.size()));
  return {};
}

}  // namespace

Blend Material::blend() const {
  const std::uint32_t stored = (flags >> 2) & 15;
  return stored <= std::to_underlying(Blend::DoubleMultiply) ? static_cast<Blend>(stored)
                                                             : Blend::Opaque;
}

Result<Material> readMaterial(Bytes payload, Attributes attributes) {
  Material material{.flags = attributes.attr1, .version = attributes.attr2};
  ByteReader reader(payload);
  const std::uint16_t phaseCount = reader.u16();
  const std::uint16_t trackCount = reader.u16();
  if (material.version >= 2) {
    material.surfaceClass = reader.u8();
    material.unknown = reader.u8();
  }
  if (material.version >= 3) material.speedFactor = reader.f32();
  if (material.version >= 4) material.damagePerSecond = reader.f32();
  if (reader.overran()) return fail(Fault::CutOff, "it ends inside its header");
  if (!reader.holds(phaseCount, kPhaseSize)) {
    return fail(Fault::CutOff, "it is too small for the {} that it claims",
                counted(phaseCount, "phase"));
  }

  material.phases.resize(phaseCount);
  for (Phase& phase : material.phases) phase = takePhase(reader);
  while (material.tracks.size() < trackCount)
    material.tracks.push_back(HANGAR_TRY(takeTrack(reader)));
  HANGAR_TRY(checkPhases(material, Fault::Damaged));
  return material;
}

Result<Buffer> writeMaterial(const Material& material) {
  HANGAR_TRY(checkPhases(material, Fault::BadRequest));
  const auto fits = [](const auto& list) { return std::in_range<std::uint16_t>(list.size()); };
  if (material.tracks.size() > kMostTracks || !fits(material.phases) ||
      !std::ranges::all_of(material.tracks, fits, &Track::keys)) {
    return fail(Fault::BadRequest, "the game takes at most {} tracks and 65,535 phases or keys",
                kMostTracks);
  }

  ByteWriter writer;
  writer.u16(material.phases.size());
  writer.u16(material.tracks.size());
  if (material.version >= 2) {
    writer.u8(material.surfaceClass);
    writer.u8(material.unknown);
  }
  if (material.version >= 3) writer.f32(material.speedFactor);
  if (material.version >= 4) writer.f32(material.damagePerSecond);
  for (const Phase& phase : material.phases) HANGAR_TRY(writePhase(writer, phase));
  for (const Track& track : material.tracks) {
    writer.u32((track.mask << kModeBits) | std::to_underlying(track.mode));
    writer.u16(track.keys.size());
    for (const TrackKey& key : track.keys) {
      writer.u16(key.phase);
      writer.u16(key.endMs);
      writer.u16(key.unknown);
    }
  }
  return writer.finish();
}

model::Material neutralOf(const Material& material) {
  model::Material neutral{.blend = material.blend(),
                          .phases = {},
                          .tracks = material.tracks,
                          .ignoresAlpha = material.isSkin()};
  for (const Phase& phase : material.phases) {
    neutral.phases.push_back({phase.colours, phase.power, phase.cell});
  }
  return neutral;
}

}  // namespace hangar::parkan
