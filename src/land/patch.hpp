#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/shared_bytes.hpp"
#include "land/net.hpp"

// A patch is all that was changed at the knots of one square. `docs/scene-file.md` has its bytes.
namespace hangar::land {

/// Up to two materials over whatever the ground had, the stronger first.
struct Paint {
  struct Layer {
    std::uint8_t row = 0;
    std::uint8_t weight = 0;  ///< In 255ths. Together they are at most 255.

    bool operator==(const Layer&) const = default;
  };
  std::array<Layer, 2> layers{};

  bool any() const { return layers[0].weight > 0; }
  /// This paint with `row` laid over it by `share`. Of three layers, the weakest is dropped.
  Paint covered(std::uint8_t row, float share) const;
  bool operator==(const Paint&) const = default;
};

struct Change {
  static constexpr float kStepsAMetre = 16384;

  std::int32_t rise = 0;  ///< In steps, which add up exactly.
  Paint paint{};

  float metres() const { return static_cast<float>(rise) / kStepsAMetre; }
  /// To the nearest multiple of `grain`, a power of two. A coarse grain packs smaller.
  static std::int32_t riseOf(float metres, std::int32_t grain);
  bool operator==(const Change&) const = default;
};

/// `changes` has one for each knot that the square owns. Empty if none of them changes anything.
SharedBytes packPatch(const Net::Square& square, std::span<const Change> changes);
/// None if it is damaged, or was made for another square.
std::optional<std::vector<Change>> unpackPatch(const Net::Square& square, Bytes patch);

}  // namespace hangar::land
