#pragma once

#include <memory>
#include <string>

#include "assets/mounts/own_file.hpp"
#include "core/later.hpp"

namespace hangar::project {

using SharedContent = std::shared_ptr<const assets::Content>;

/// The name that bytes are stored under: their 160-bit BLAKE2b, in hexadecimal.
std::string hashOf(Bytes bytes);

/// `Mod::original`, for what the dropped files have in a mod's place.
inline std::string originalOf(const Result<Buffer>& dropped) {
  return dropped ? hashOf(*dropped) : "none";
}

SharedContent contentOf(std::shared_ptr<const Buffer> bytes);
SharedContent contentOf(Buffer bytes);

// These refuse a file that is too large for the engine to load. An error's ref is the file's path.

/// Reads it a piece at a time, and keeps only its hash.
Later<Result<SharedContent>> contentOf(assets::FileReader& reader, assets::DroppedFile file);
Later<Result<Buffer>> readWhole(assets::FileReader& reader, assets::DroppedFile file);

}  // namespace hangar::project
