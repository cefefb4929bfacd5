#include "parkan/world/sky.hpp"

#include <algorithm>
#include <bit>

#include "core/encoding.hpp"
#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kSignature = 0xFFFFFFFF;
constexpr std::uint32_t kFileVersion = 5;
constexpr std::uint32_t kKeyVersion = 3;
constexpr std::uint32_t kDial = 24 * 60;
constexpr std::size_t kValueCount = 22;
constexpr int kStringCount = 6;
constexpr std::size_t kFogStartValue = 5;
constexpr std::size_t kFogEndValue = 6;
constexpr float kFogUnit = 700;

struct Time {
  std::uint32_t day = 0;
  std::uint32_t minutes = 0;
};

/// Calls `visit` for each colour of a keyframe, with its index among the stored values.
void eachColour(auto& look, const auto& visit) {
  constexpr std::array kHorizon{2, 3, 1, 4};
  constexpr std::array kMiddle{7, 10, 8, 9};
  constexpr std::array kUpper{11, 14, 12, 13};
  for (std::size_t point = 0; point < 4; ++point) {
    visit(kHorizon[point], look.horizon[point]);
    visit(kMiddle[point], look.middle[point]);
    visit(kUpper[point], look.upper[point]);
  }
  visit(15, look.zenith);
  visit(17, look.bodyTint);
  visit(18, look.clouds);
  visit(19, look.mainLight);
  visit(20, look.sceneColour);
  visit(21, look.backLight);
}

float usableOrZero(float value) { return isUsable(value) ? value : 0; }

Time takeTime(ByteReader& reader) {
  constexpr std::uint64_t kAYear = std::uint64_t{kDial} * 365;
  const std::uint32_t day = reader.u32();
  reader.skip(8);
  const std::uint64_t hours = reader.u32();
  const std::uint64_t minutes = hours * 60 + reader.u32();
  reader.skip(12);
  return {day, static_cast<std::uint32_t>(std::min(minutes, kAYear))};
}

void writeTime(ByteWriter& writer, Time time) {
  for (const auto word : {time.day, 0U, 0U, time.minutes / 60, time.minutes % 60, 0U, 0U, 0U}) {
    writer.u32(word);
  }
}

Result<SkyKey> takeKey(ByteReader& reader) {
  const std::uint32_t version = reader.u32();
  if (!reader.overran() && (version < 1 || version > kKeyVersion)) {
    return fail(Fault::Unsupported, "a keyframe has the unknown version {}", version);
  }
  SkyKey key{.minute = std::min(takeTime(reader).minutes, kDial),
             .event = static_cast<SkyEvent>(reader.u32())};
  std::array<std::uint32_t, kValueCount> values{};
  for (auto& value : std::span(values).first(version == 1 ? 20 : kValueCount)) value = reader.u32();

  SkyLook& look = key.look;
  eachColour(look, [&](int number, Vec4& colour) {
    const auto [blue, green, red, alpha] =
        std::bit_cast<std::array<std::uint8_t, 4>>(values[number]);
    colour = Vec4(red, green, blue, alpha) / 255.0F;
  });
  if (version == 1) look.sceneColour = look.backLight = look.mainLight * 0.3F;
  look.fogStart = usableOrZero(std::bit_cast<float>(values[kFogStartValue]) * kFogUnit);
  look.fogEnd = usableOrZero(std::bit_cast<float>(values[kFogEndValue]) * kFogUnit);

  key.body = decodeWindows1251(reader.take(reader.u32()));
  for (int skipped = 1; skipped < kStringCount; ++skipped) reader.skip(reader.u32());
  for (float* number : {&look.bodySize.x, &look.bodySize.y, &look.intensity, &look.weather}) {
    *number = usableOrZero(reader.f32());
  }
  const std::uint32_t resources = version == kKeyVersion ? reader.u32() : 0;
  if (resources > 0) key.resource = decodeName(reader.take(reader.u32()));
  for (std::uint32_t left = resources; left > 1 && !reader.overran(); --left) {
    reader.skip(reader.u32());
  }
  return key;
}

Result<> writeKey(ByteWriter& writer, const SkyKey& key) {
  const SkyLook& look = key.look;
  std::array<std::uint32_t, kValueCount> values{};
  eachColour(look, [&](int number, Vec4 colour) {
    for (const float part : {colour.a, colour.r, colour.g, colour.b}) {
      values[number] = values[number] << 8 | quantise(part, 255, 0, 255);
    }
  });
  values[kFogStartValue] = std::bit_cast<std::uint32_t>(look.fogStart / kFogUnit);
  values[kFogEndValue] = std::bit_cast<std::uint32_t>(look.fogEnd / kFogUnit);
  const Buffer body = HANGAR_TRY(encodeText(key.body));
  const Buffer resource = HANGAR_TRY(encodeText(key.resource));

  writer.u32(kKeyVersion);
  writeTime(writer, {.minutes = key.minute});
  writer.u32(std::to_underlying(key.event));
  for (const std::uint32_t value : values) writer.u32(value);
  writer.u32(body.size());
  writer.bytes(body);
  for (int empty = 1; empty < kStringCount; ++empty) writer.u32(0);
  for (const float number : {look.bodySize.x, look.bodySize.y, look.intensity, look.weather}) {
    writer.f32(number);
  }
  writer.u32(resource.empty() ? 0 : 1);
  if (!resource.empty()) writer.u32(resource.size());
  writer.bytes(resource);
  return {};
}

}  // namespace

Result<Sky> readSky(Bytes file) {
  ByteReader reader(file);
  const std::uint32_t signature = reader.u32();
  const std::uint32_t version = reader.u32();
  if (!reader.overran() && (signature != kSignature || version != kFileVersion)) {
    return fail(Fault::Unsupported, "it is not a sky of the version that the game reads");
  }
  Sky sky;
  for (std::uint32_t days = reader.u32(); days > 0 && !reader.overran(); --days) {
    SkyDay& day = sky.days.emplace_back();
    reader.skip(4);
    std::uint32_t keys = reader.u32();
    takeTime(reader);
    day.realMinutes = takeTime(reader).minutes;
    for (; keys > 0 && !reader.overran(); --keys) day.keys.push_back(HANGAR_TRY(takeKey(reader)));
    std::ranges::stable_sort(day.keys, {}, &SkyKey::minute);
  }
  const Time start = takeTime(reader);
  reader.skip(8);
  if (reader.overran())
    return fail(Fault::CutOff, "it ends before its keyframes and start time do");
  if (std::ranges::all_of(sky.days, [](const SkyDay& day) { return day.keys.empty(); })) {
    return fail(Fault::Damaged, "it has no keyframes");
  }
  sky.startDay = start.day % sky.days.size();
  sky.startMinute = std::min(start.minutes, kDial);
  return sky;
}

Result<Buffer> writeSky(const Sky& sky) {
  ByteWriter writer;
  writer.u32(kSignature);
  writer.u32(kFileVersion);
  writer.u32(sky.days.size());
  for (const SkyDay& day : sky.days) {
    writer.u32(1);
    writer.u32(day.keys.size());
    writeTime(writer, {.minutes = kDial - 1});
    writeTime(writer, {.minutes = day.realMinutes});
    for (const SkyKey& key : day.keys) HANGAR_TRY(writeKey(writer, key));
  }
  writeTime(writer, {sky.startDay, sky.startMinute});
  writer.zeros(8);
  return writer.finish();
}

}  // namespace hangar::parkan
