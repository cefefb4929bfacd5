#include "mission/mod/zips.hpp"

#include <algorithm>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/project/scene_list.hpp"

namespace hangar {
namespace {

using Paths = std::vector<std::string>;

void addList(std::string& note, std::string_view heading, const Paths& paths) {
  if (paths.empty()) return;
  note += text("\n{}\n", heading);
  for (const std::string& path : paths) note += text("  {}\n", path);
}

std::string unlockInstructions(const GameMod& mod) {
  const auto isNew = [](const ModMission& each) { return !each.leftOut && !each.folder.empty(); };
  if (std::ranges::none_of(mod.missions, isNew)) return {};
  return tr(
      "\nThe game locks a new mission until the one before it is won. To unlock all missions, "
      "open\n"
      "MISSIONS/dispatcher.ini, and put this line under [COMMON]:\n"
      "  ALL_AVAILABLE=1\n"
      "That file holds your progress, so this zip does not replace it.\n");
}

Buffer readmeOf(const GameMod& mod, const std::string& title, ModZip zip) {
  Paths added;
  for (const auto& [path, bytes] : mod.files) {
    if (!std::ranges::contains(mod.replaced, path)) added.push_back(path);
  }
  std::string note;
  if (mod.install == assets::kDemoMount) {
    note =
        tr("{}\n\nThis is made of the files of Hangar's demo, and is not for the game.\nDo not "
           "unpack it in the game's folder: it could replace the game's own missions.\n",
           title);
  } else if (zip == ModZip::Originals) {
    note =
        tr("{}: the original files\n\nUnpack this zip in the game's folder to take the mod off.\n",
           title);
    addList(note, tr("It puts back:"), mod.replaced);
    addList(note, tr("Then delete these, which the mod added:"), added);
  } else {
    note =
        tr("{}\n\nA mod for Parkan: Iron Strategy, made in Hangar. Unpack this zip in the game's "
           "folder.\n",
           title);
    Paths missions;
    for (const ModMission& each : mod.missions) {
      if (!each.leftOut)
        missions.push_back(
            text("{}: {}", each.folder.empty() ? each.ownFolder : each.folder, each.name));
    }
    addList(note, tr("Missions:"), missions);
    addList(note, tr("It replaces these files, so keep a copy of them:"), mod.replaced);
    addList(note, tr("It adds:"), added);
    note += unlockInstructions(mod);
  }
  // A byte order mark and CRLF line ends let any version of Notepad read the note.
  std::string file = "\xEF\xBB\xBF";
  for (const char letter : note) file += letter == '\n' ? "\r\n" : std::string(1, letter);
  const Bytes bytes = bytesOf(file);
  return {bytes.begin(), bytes.end()};
}

Result<> setFolder(Editor& editor, Transaction& edit, project::SceneId id,
                   const std::string& folder) {
  OpenProject& open = editor.project();
  const project::SceneRecord* record = open.project()->scene(id);
  if (record == nullptr) return fail(Fault::Missing, "the project has no such scene");
  if (id == open.project()->open) {
    const Mission* mission = Mission::of(edit.scene());
    return mission != nullptr ? edit.set(mission->id(), "folder", folder) : Result<>();
  }
  project::SceneRecord changed = HANGAR_TRY(rewritten(editor, *record, [&](Scene& scene) {
    if (const Mission* mission = Mission::of(scene))
      std::ignore = scene.node(mission->id())->set("folder", folder);
  }));
  return edit.apply(SceneEdit{&open, id, std::move(changed)});
}

Result<> keepFolders(Editor& editor, const GameMod& mod) {
  const auto isNew = [](const ModMission& each) {
    return !each.keepsFolder && !each.folder.empty();
  };
  if (std::ranges::none_of(mod.missions, isNew)) return {};
  Transaction edit = editor.editedHistory().begin(tr("Name the mission's folder"));
  for (const ModMission& each : mod.missions) {
    if (isNew(each)) HANGAR_TRY(setFolder(editor, edit, each.scene, each.folder));
  }
  edit.commit();
  return {};
}

std::string adviceFor(const GameMod& mod, ModZip zip) {
  if (mod.install == assets::kDemoMount)
    return tr("It is made of the demo's files, and is not for the game.");
  if (zip == ModZip::Originals) return tr("Unpack it in the game's folder to take the mod off.");
  return mod.replaced.empty()
             ? tr("Unpack it in the game's folder. It replaces nothing.")
             : tr("Unpack it in the game's folder. It replaces {}.", firstFew(mod.replaced));
}

}  // namespace

Later<Result<PackedMod>> packMod(Editor& editor, ModChoices choices, ModZip zip) {
  editor.saving.emit();
  const std::shared_ptr<project::Project> project = editor.project().project();
  GameMod mod = co_await gatherMod(editor, std::move(choices));
  if (!mod.outcome) co_return std::unexpected(mod.outcome.error());
  if (project == editor.project().project()) {
    if (const Result<> kept = keepFolders(editor, mod); !kept)
      co_return std::unexpected(kept.error());
  }
  const std::string title = project->title();
  const std::string stem = project::fileNameFor(zip == ModZip::Mod ? title : title + " originals");
  PackedMod packed{stem + ".zip", {}, adviceFor(mod, zip)};
  const auto add = [&](const std::string& path, Buffer bytes) {
    packed.members.push_back({path, {.held = std::make_shared<const Buffer>(std::move(bytes))}});
  };
  add(stem + ".txt", readmeOf(mod, title, zip));
  if (zip == ModZip::Mod) {
    for (auto& [path, bytes] : mod.files) add(path, std::move(bytes));
    co_return packed;
  }
  for (const std::string& path : mod.replaced) {
    Result<Buffer> bytes =
        co_await assets::droppedBytesRead(editor.engine().library(), mod.install + path);
    if (!bytes) co_return std::unexpected(bytes.error());
    add(path, *std::move(bytes));
  }
  co_return packed;
}

void downloadMod(Editor& editor, ModChoices choices, ModZip zip) {
  packMod(editor, std::move(choices), zip).then([&editor](const Result<PackedMod>& packed) {
    editor.report(packed.transform([&](const PackedMod& mod) {
      downloadZip(editor, mod.name, mod.members);
      editor.inform(mod.advice);
    }));
  });
}

Result<> setMissionFolder(Editor& editor, project::SceneId scene, const std::string& folder) {
  Transaction edit = editor.editedHistory().begin(tr("Name the mission's folder"));
  HANGAR_TRY(setFolder(editor, edit, scene, folder));
  edit.commit();
  return {};
}

}  // namespace hangar
