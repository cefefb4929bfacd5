#pragma once

#include <map>
#include <span>
#include <string_view>

#include "editor/editor.hpp"
#include "project/project_file.hpp"

// Files that the user downloads. Functions that must read first report their own failure.
namespace hangar {

/// Has the page save a file.
void download(Editor& editor, std::string_view name, Bytes contents);
/// Has the page pack a zip and save it.
void downloadZip(Editor& editor, std::string_view name, std::span<const project::Member> members);
/// Downloads a zip of `files`, which are keyed by path.
void downloadZip(Editor& editor, std::string_view name, std::map<std::string, Buffer> files);

/// An entry as it is, or a whole file with its mods.
void downloadAsset(Editor& editor, std::string_view ref);
/// The largest level, as a PNG.
void downloadTexture(Editor& editor, std::string_view ref);
/// A model, a unit or a map on its own.
void downloadAssetGlb(Editor& editor, std::string_view ref);

/// These nodes of the attached scene, or the whole scene if `nodes` is empty.
Result<Buffer> glbOf(Editor& editor, std::span<const NodeId> nodes);

/// The picture of the named viewport, or of the Scene view if the name is empty. No overlays.
void downloadPicture(Editor& editor, std::string_view viewport, Size size);

void addExportCommands(Editor& editor);

}  // namespace hangar
