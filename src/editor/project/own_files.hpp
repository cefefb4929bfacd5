#pragma once

#include <string>
#include <string_view>

#include "assets/importers/import_settings.hpp"
#include "editor/editor.hpp"

// The project's own files. Each change is one undo step, and one that fails changes nothing.
// Where `ref` may be a folder, it ends with a slash. A model's import settings go where it goes.
namespace hangar {

/// `path` is from the project's top, or only a name to stay in the same folder. The refs in all
/// scenes follow, and models go on finding the file. Gives the new ref.
Result<std::string> renameFile(Editor& editor, std::string_view ref, std::string_view path);
/// Gives the copy's ref.
Result<std::string> duplicateFile(Editor& editor, std::string_view ref);
Result<> deleteFile(Editor& editor, std::string_view ref);
Result<> replaceFile(Editor& editor, std::string_view ref, Buffer bytes);
Result<> setImportSettings(Editor& editor, std::string_view model,
                           const assets::ImportSettings& settings);

/// `ref` itself if no file or folder of the project has it, and otherwise with a number.
std::string freeRef(const assets::OwnFiles& files, std::string_view ref);
/// Whether it holds the import settings of another own file, and so is not listed.
bool isSidecar(const assets::OwnFiles& files, std::string_view ref);

}  // namespace hangar
