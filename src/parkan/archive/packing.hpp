#pragma once

#include <cstddef>
#include <cstdint>

#include "core/bytes.hpp"
#include "core/result.hpp"

// The cipher and the three compressions of RsLi. Each unpacker stops at `size` bytes, ignores
// input that is left over, and refuses a size that its input could not reach before allocating it.
namespace hangar::parkan {

/// Its own inverse.
Buffer applyCipher(Bytes bytes, std::uint16_t key);

Result<Buffer> unpackLzss(Bytes packed, std::size_t size);
/// The `-lh1-` of LHarc.
Result<Buffer> unpackLzhuf(Bytes packed, std::size_t size);
/// RFC 1951, with no wrapper.
Result<Buffer> unpackDeflate(Bytes packed, std::size_t size);

}  // namespace hangar::parkan
