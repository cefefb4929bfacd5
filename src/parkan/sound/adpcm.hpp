#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

// Microsoft ADPCM, for one channel or two. Samples are interleaved.
namespace hangar::parkan::adpcm {

/// What `encode` uses.
constexpr int kBlockSize = 512;

/// 0 if the block is too small for its own header.
int framesInBlock(int blockSize, int channels);

/// `formatTail` is what the `fmt ` chunk holds after its first 16 bytes. The last block may be
/// short.
Result<std::vector<std::int16_t>> decode(Bytes data, int channels, int blockSize, Bytes formatTail);

/// The last block is filled up with the last frame.
Buffer encode(std::span<const std::int16_t> samples, int channels);
/// The `formatTail` for data written by `encode`.
Buffer formatTail(int channels);

}  // namespace hangar::parkan::adpcm
