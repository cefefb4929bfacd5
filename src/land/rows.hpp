#pragma once

#include <cstddef>
#include <cstdint>

// A face names its materials by row. Rows below `kFirstAddedRow` are those of a stored map's wears.
namespace hangar::land {

constexpr std::uint8_t kFootingRow = 0;
/// The materials that were added to a map. The first is the bare ground of one made in Hangar.
constexpr std::uint8_t kFirstAddedRow = 128;
// For a liquid that the stored map does not have.
constexpr std::uint8_t kSurfaceRow = 250;
constexpr std::uint8_t kBedRow = 251;
constexpr std::size_t kRowCount = 256;

/// The game repeats a detail texture every so many metres.
constexpr float kDetailPeriod = 20;

}  // namespace hangar::land
