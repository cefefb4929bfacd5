#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/field_edit.hpp"
#include "editor/editor.hpp"

// Changes to the entries of dropped archives. Each is one undo step, and one that fails changes
// nothing. An error's ref is the entry.
namespace hangar {

using Done = std::function<void(Result<>)>;

/// Fails during Play: Stop drops the copy's history, and a mod would stay with no step to undo it.
Result<Transaction> beginMod(Editor& editor, std::string_view verb, std::string_view ref);

/// A texture takes a PNG, and keeps its format. Anything takes bytes that are of its own kind.
/// One of the project's own files is simply replaced.
void replaceAsset(Editor& editor, const std::string& ref, Buffer bytes, const Done& done);
/// The type goes by the file's contents and name, and the attributes by the archive's other entries
/// of that type. A PNG becomes a texture. Gives the new ref.
Result<std::string> addEntry(Editor& editor, std::string_view archive, std::string_view fileName,
                             Buffer bytes);
Result<> removeEntry(Editor& editor, std::string_view ref);
/// Restores what was dropped. For an archive, reverts all its entries.
Result<> revertMods(Editor& editor, std::string_view ref);
Result<> setMaterial(Editor& editor, FieldEdit& drag, std::string_view ref,
                     const parkan::Material& material);

/// The mods of a loose file, or of an archive's entries.
std::vector<assets::Mod> modsOf(const assets::Library& library, std::string_view file);
/// The file with its mods worked in.
void moddedFile(assets::Library& library, std::string_view file, const assets::BytesCallback& done);

/// Has the page ask for a file, and then call `replaceAsset`, or for an archive `addEntry`.
void pickFileFor(Editor& editor, const assets::Listed& asset);

}  // namespace hangar
