#pragma once

#include <map>
#include <span>
#include <string_view>

#include "editor/editor.hpp"
#include "project/project_file.hpp"

// Files that the user takes away. Those that must read first report their own failure.
namespace hangar {

/// Has the page save a file.
void download(Editor& editor, std::string_view name, Bytes contents);
/// Has it pack a zip and save that.
void downloadZip(Editor& editor, std::string_view name, std::span<const project::Member> members);
/// The same of files by their paths.
void downloadZip(Editor& editor, std::string_view name, std::map<std::string, Buffer> files);

/// An entry as it is, or a whole file with its mods.
void downloadAsset(Editor& editor, std::string_view ref);
/// The largest level, as a PNG.
void downloadTexture(Editor& editor, std::string_view ref);
/// A model, a unit or a map on its own.
void downloadAssetGlb(Editor& editor, std::string_view ref);

/// These nodes of the attached scene, or with none all of it.
Result<Buffer> glbOf(Editor& editor, std::span<const NodeId> nodes);

/// The picture of the viewport with this name, or with none of the Scene view, without overlays.
void downloadPicture(Editor& editor, std::string_view viewport, Size size);

void addExportCommands(Editor& editor);

}  // namespace hangar
