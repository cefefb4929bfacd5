#pragma once

#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/result.hpp"

// JSON text in few bytes, for links; `docs/sharing.md` has the layout. Most of a scene is floats,
// whose digits deflate badly and spoil the repeats around them, so they travel apart and in binary.
// This knows nothing of scenes: what comes out is the text that went in, less its spacing.
namespace hangar {

/// `json` must be valid. Refuses more than a link may hold.
Result<Buffer> packJson(std::string_view json);

/// Safe for untrusted bytes, and never holds more than a link may.
Result<std::string> unpackJson(Bytes packed);

struct Compacted {
  std::string text;
  std::size_t values = 0;  ///< It may count a few too many.
};

/// Valid JSON without its spacing.
Compacted compactJson(std::string_view json);

/// Writes the size of `part` and then its Deflate stream.
void packPart(ByteWriter& writer, std::string_view part);
/// Reads a part back, and subtracts its size from `room`. Refuses a part larger than `room`.
Result<std::string> unpackPart(ByteReader& reader, std::size_t& room);

}  // namespace hangar
