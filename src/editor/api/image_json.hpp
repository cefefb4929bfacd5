#pragma once

#include "core/bytes.hpp"
#include "core/image.hpp"
#include "core/json.hpp"
#include "project/project_file.hpp"

namespace hangar {

/// Reaches JavaScript as a `Uint8Array`.
Json bytesToJson(Bytes bytes);
/// The shell makes an `ImageData` of it.
Json imageToJson(const Image& image);
/// The content's bytes, or the id of the page's file that holds them.
Json contentToJson(const assets::Content& content);
/// `[{ path, contents }]`, for the page to pack.
Json membersToJson(std::span<const project::Member> members);
Json problemsToJson(std::span<const Error> problems);
/// From `[{ path, id, size }]` as the shell lists files. The input is trusted.
std::vector<assets::DroppedFile> filesFromJson(const Json& files);

}  // namespace hangar
