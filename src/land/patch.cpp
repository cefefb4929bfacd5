#include "land/patch.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/limits.hpp"

namespace hangar::land {
namespace {

constexpr auto kMostRise = static_cast<std::int64_t>(2 * limits::kMapHeight * Change::kStepsAMetre);
constexpr int kMostShift = 24;

/// LEB128 of the zigzag code, as in Protocol Buffers.
void writeSigned(ByteWriter& writer, std::int32_t number) {
  auto bits = static_cast<std::uint32_t>(number) << 1 ^ static_cast<std::uint32_t>(number >> 31);
  for (; bits > 0x7F; bits >>= 7) writer.u8(bits | 0x80);
  writer.u8(bits);
}

std::int32_t takeSigned(ByteReader& reader) {
  std::uint32_t bits = 0;
  for (int shift = 0; shift < 32; shift += 7) {
    const std::uint32_t byte = reader.u8();
    bits |= (byte & 0x7F) << shift;
    if (byte < 0x80) break;
  }
  return static_cast<std::int32_t>(bits >> 1 ^ (0 - (bits & 1)));
}

/// Visits one field of every knot before the next field, since similar values compress best
/// together.
void eachPaintByte(auto&& changes, const auto& visit) {
  for (std::size_t layer = 0; layer < 2; ++layer) {
    for (auto& change : changes) visit(change.paint.layers[layer].row);
    for (auto& change : changes) visit(change.paint.layers[layer].weight);
  }
}

}  // namespace

Paint Paint::covered(std::uint8_t row, float share) const {
  std::array all{std::pair(255 * share, row), std::pair(0.0F, layers[0].row),
                 std::pair(0.0F, layers[1].row)};
  for (std::size_t layer = 0; layer < 2; ++layer) {
    all[layers[layer].row == row ? 0 : layer + 1].first += layers[layer].weight * (1 - share);
  }
  std::ranges::sort(all, std::greater());
  const float painted = all[0].first + all[1].first + all[2].first;
  const float kept = 255 - all[2].first;
  if (painted < 0.5F) return {};
  // The weakest layer is dropped. Its weight is shared among the other two and the ground beneath.
  const auto first =
      static_cast<std::uint8_t>(std::min(std::lround(all[0].first * 255 / kept), 255L));
  const auto second =
      static_cast<std::uint8_t>(std::min(std::lround(all[1].first * 255 / kept), 255L - first));
  return {{first > 0 ? Layer{all[0].second, first} : Layer{},
           second > 0 ? Layer{all[1].second, second} : Layer{}}};
}

std::int32_t Change::riseOf(float metres, std::int32_t grain) {
  const double steps = std::clamp<double>(double{metres} * kStepsAMetre, -kMostRise, kMostRise);
  return static_cast<std::int32_t>(std::lround(steps / grain)) * grain;
}

SharedBytes packPatch(const Net::Square& square, std::span<const Change> changes) {
  std::uint32_t bits = 0;
  bool painted = false;
  for (const Change& change : changes) {
    bits |= static_cast<std::uint32_t>(change.rise);
    painted |= change.paint.any();
  }
  if (bits == 0 && !painted) return {};
  const int shift = std::min(std::countr_zero(bits), kMostShift);
  ByteWriter writer;
  writer.u32(square.fingerprint);
  writer.u8(shift);
  for (std::int32_t last = 0; const Change& change : changes) {
    writeSigned(writer, (change.rise - std::exchange(last, change.rise)) >> shift);
  }
  if (painted) eachPaintByte(changes, [&](std::uint8_t byte) { writer.u8(byte); });
  return SharedBytes(writer.finish());
}

std::optional<std::vector<Change>> unpackPatch(const Net::Square& square, Bytes patch) {
  ByteReader reader(patch);
  const std::uint32_t fingerprint = reader.u32();
  const int shift = reader.u8();
  if (fingerprint != square.fingerprint || shift > kMostShift) return std::nullopt;
  std::vector<Change> changes(square.knotCount);
  for (std::int64_t rise = 0; Change& change : changes) {
    rise += std::int64_t{takeSigned(reader)} << shift;
    if (std::abs(rise) > kMostRise) return std::nullopt;
    change.rise = static_cast<std::int32_t>(rise);
  }
  if (!reader.rest().empty())
    eachPaintByte(changes, [&](std::uint8_t& byte) { byte = reader.u8(); });
  const auto isSound = [](const Change& change) {
    const auto [first, second] = change.paint.layers;
    return first.weight >= second.weight && first.weight + second.weight <= 255;
  };
  if (reader.overran() || !reader.rest().empty() || !std::ranges::all_of(changes, isSound)) {
    return std::nullopt;
  }
  return changes;
}

}  // namespace hangar::land
