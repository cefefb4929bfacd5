#include "editor/project/own_files.hpp"

#include <algorithm>

#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/scene_refs.hpp"
#include "project/content.hpp"
#include "scene/file/scene_file.hpp"

namespace hangar {
namespace {

using assets::FileChanges;
using assets::keyOf;
using assets::kProjectMount;
using assets::OwnFile;

std::string_view withoutSlash(std::string_view ref) {
  return ref.ends_with('/') ? ref.substr(0, ref.size() - 1) : ref;
}

std::string_view nameIn(std::string_view ref) { return assets::leafOf(withoutSlash(ref)); }

std::unexpected<Error> refuse(std::string_view ref, std::string cause) {
  return std::unexpected(Error{Fault::BadRequest, std::move(cause), std::string(ref)});
}

bool hasFolder(const assets::OwnFiles& files, const std::string& key) {
  const auto first = files.lower_bound(key);
  return first != files.end() && first->first.starts_with(key);
}

/// Whether `ref` names an existing file or folder, or one of its parent folders names a file.
bool isTaken(const assets::OwnFiles& files, std::string_view ref) {
  const std::string key = keyOf(withoutSlash(ref));
  for (auto folder = assets::folderOf(key); !folder.empty(); folder = assets::parentOf(folder)) {
    if (files.contains(std::string(withoutSlash(folder)))) return true;
  }
  return files.contains(key) || hasFolder(files, key + '/');
}

/// The file at `ref` with its import settings, or all the files in the folder at `ref`.
Result<std::vector<OwnFile>> filesAt(Editor& editor, std::string_view ref) {
  const assets::OwnFiles& files = editor.engine().library().ownFiles();
  const std::string key = keyOf(ref);
  std::vector<OwnFile> found;
  for (auto file = files.lower_bound(key); file != files.end() && file->first.starts_with(key);
       ++file) {
    if (key.ends_with('/') || file->first == key || file->first == assets::settingsRefOf(key))
      found.push_back(file->second);
  }
  if (found.empty()) return refuse(ref, tr("the project has no such file"));
  return found;
}

/// The new ref of a file from `filesAt(from)`, once `from` is moved to `to`.
std::string movedRef(const OwnFile& file, std::string_view from, std::string_view to) {
  return text("{}{}", to, file.ref.substr(from.size()));
}

Result<> commit(Editor& editor, std::string_view verb, std::string_view ref, FileChanges changes) {
  Transaction edit = editor.editedHistory().begin(text("{} {}", verb, nameIn(ref)));
  HANGAR_TRY(edit.apply(FilesEdit{std::move(changes)}));
  edit.commit();
  return {};
}

Result<std::string> targetOf(std::string_view ref, std::string_view path) {
  path.remove_prefix(std::min(path.find_first_not_of(' '), path.size()));
  path = withoutSlash(path.substr(0, path.find_last_not_of(' ') + 1));
  const auto forbidden = [](unsigned char letter) {
    return letter < ' ' || std::string_view(R"(:*?"<>|)").contains(static_cast<char>(letter));
  };
  if (path.find_first_not_of("./\\") == std::string_view::npos)
    return refuse(ref, tr("a file needs a name"));
  if (std::ranges::any_of(path, forbidden))
    return refuse(ref, tr("a name cannot have any of {}", R"(: * ? " < > |)"));

  const bool inPlace = path.find_first_of("/\\") == std::string_view::npos;
  std::string target = text("{}{}", inPlace ? assets::folderOf(withoutSlash(ref)) : kProjectMount,
                            assets::tidyPath(path));
  if (ref.ends_with('/')) return target + '/';
  // Keep the extension, since it determines the file's kind.
  const std::string extension = assets::extensionOf(ref);
  if (assets::extensionOf(target) != extension) target += extension;
  return target;
}

Result<> followInPrefabs(Editor& editor, Transaction& edit, const Move& move) {
  assets::Library& library = editor.engine().library();
  assets::Library none(editor.engine().host().files());
  FileChanges changes;
  for (const assets::Listed& prefab : std::vector(library.list(assets::Kind::Prefab))) {
    const std::unique_ptr<Scene> scene = sceneOfPrefab(editor.engine(), prefab.ref, none);
    bool names = false;
    followMove(*scene, move, [&](Node& node, const Property& property, const Value& value) {
      names |= node.set(property, value).has_value();
    });
    if (!names) continue;
    std::vector<NodePtr> tops;
    for (const NodePtr& top : scene->root().children()) tops.push_back(clone(*top));
    const std::string words = writeNodes(tops);
    OwnFile file = library.ownFiles().at(keyOf(prefab.ref));
    file.content = project::contentOf(Buffer(bytesOf(words).begin(), bytesOf(words).end()));
    changes[keyOf(file.ref)] = file;
  }
  return changes.empty() ? Result<>() : edit.apply(FilesEdit{std::move(changes)});
}

Result<> followInScenes(Editor& editor, Transaction& edit, const Move& move) {
  Result<> outcome;
  followMove(editor.scene(), move, [&](Node& node, const Property& property, const Value& value) {
    if (outcome) outcome = edit.set(node.id(), property.name, value);
  });
  HANGAR_TRY(outcome);

  OpenProject& open = editor.project();
  const auto mayName = [](std::string_view words) {
    return asciiLower(words).contains("@project");
  };
  for (const project::SceneRecord& record : std::vector(open.project()->scenes)) {
    if (record.id == open.project()->open) continue;
    if (!mayName(*record.snapshot) && !mayName(record.journal)) continue;
    bool names = false;
    // An unreadable scene is left unchanged.
    Result<project::SceneRecord> followed = rewritten(editor, record, [&](Scene& scene) {
      followMove(scene, move, [&](Node& node, const Property& property, const Value& value) {
        names |= node.set(property, value).has_value();
      });
    });
    if (followed && names)
      HANGAR_TRY(edit.apply(SceneEdit{&open, record.id, *std::move(followed)}));
  }
  return {};
}

}  // namespace

std::string freeRef(const assets::OwnFiles& files, std::string_view ref) {
  const std::size_t ending = ref.ends_with('/') ? 1 : assets::extensionOf(ref).size();
  std::string free(ref);
  for (int number = 2; isTaken(files, free); ++number) {
    free = text("{} {}{}", ref.substr(0, ref.size() - ending), number,
                ref.substr(ref.size() - ending));
  }
  return free;
}

bool isSidecar(const assets::OwnFiles& files, std::string_view ref) {
  return ref.ends_with(assets::kSettingsExtension) &&
         files.contains(keyOf(ref.substr(0, ref.size() - assets::kSettingsExtension.size())));
}

Result<std::string> renameFile(Editor& editor, std::string_view ref, std::string_view path) {
  const std::vector<OwnFile> files = HANGAR_TRY(filesAt(editor, ref));
  const Move move{std::string(ref), HANGAR_TRY(targetOf(ref, path))};
  if (move.to == ref) return move.to;
  if (keyOf(move.to) != keyOf(ref) && isTaken(editor.engine().library().ownFiles(), move.to))
    return refuse(move.to, tr("the project has that name already"));

  FileChanges added;
  FileChanges removed;
  for (OwnFile file : files) {
    const std::string former = std::exchange(file.ref, movedRef(file, ref, move.to));
    std::erase(file.formerRefs, file.ref);
    file.formerRefs.push_back(former);
    removed[keyOf(former)] = std::nullopt;
    added[keyOf(file.ref)] = file;
  }
  std::erase_if(removed, [&](const auto& item) { return added.contains(item.first); });

  // Add the new files, update the refs, then remove the old files, so that no model is ever
  // missing.
  editor.engine().game().stop();
  Transaction edit = editor.history().begin(tr("Rename {}", nameIn(ref)));
  HANGAR_TRY(edit.apply(FilesEdit{std::move(added)}));
  HANGAR_TRY(followInScenes(editor, edit, move));
  HANGAR_TRY(edit.apply(FilesEdit{std::move(removed)}));
  HANGAR_TRY(followInPrefabs(editor, edit, move));
  edit.commit();
  return move.to;
}

Result<std::string> duplicateFile(Editor& editor, std::string_view ref) {
  std::string target = freeRef(editor.engine().library().ownFiles(), ref);
  FileChanges changes;
  for (const OwnFile& file : HANGAR_TRY(filesAt(editor, ref))) {
    OwnFile copy{movedRef(file, ref, target), file.content};
    // A copied model keeps the former refs, to find the same files as its original. Other copies
    // must not, or they would answer to the original's old refs.
    const bool isModel = editor.engine().library().find(file.ref)->kind == assets::Kind::Model;
    const Move move{std::string(ref), target};
    for (const std::string& former : file.formerRefs) {
      if (const auto inside = move(former); inside || isModel)
        copy.formerRefs.push_back(inside.value_or(former));
    }
    changes[keyOf(copy.ref)] = copy;
  }
  HANGAR_TRY(commit(editor, tr("Duplicate"), ref, std::move(changes)));
  return target;
}

Result<> deleteFile(Editor& editor, std::string_view ref) {
  FileChanges changes;
  for (const OwnFile& file : HANGAR_TRY(filesAt(editor, ref))) changes[keyOf(file.ref)] = {};
  return commit(editor, tr("Delete"), ref, std::move(changes));
}

Result<> replaceFile(Editor& editor, std::string_view ref, Buffer bytes) {
  OwnFile file = HANGAR_TRY(filesAt(editor, ref)).front();
  file.content = project::contentOf(std::move(bytes));
  return commit(editor, tr("Replace"), ref, {{keyOf(file.ref), file}});
}

Result<> setImportSettings(Editor& editor, std::string_view model,
                           const assets::ImportSettings& settings) {
  const std::string ref = assets::settingsRefOf(HANGAR_TRY(filesAt(editor, model)).front().ref);
  std::optional<OwnFile> file;
  if (settings != assets::ImportSettings{}) {
    Buffer bytes = assets::writeImportSettings(settings);
    HANGAR_TRY(assets::readImportSettings(bytes));
    file = {ref, project::contentOf(std::move(bytes))};
  }
  return commit(editor, tr("Change the import of"), model, {{keyOf(ref), file}});
}

}  // namespace hangar
