#include "mission/editing/exporting.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "editor/downloads.hpp"
#include "editor/project/journal_replay.hpp"
#include "mission/file/folders.hpp"
#include "mission/file/logic_files.hpp"
#include "mission/file/props.hpp"
#include "mission/logic/build.hpp"
#include "mission/problems/left_out.hpp"

namespace hangar {
namespace {

/// With whatever is being typed.
Scene& sceneToExport(Editor& editor) {
  editor.saving.emit();
  return *editor.engine().game().edited();
}

/// After a download.
void advise(Editor& editor, std::string advice) {
  Scene& scene = *editor.engine().game().edited();
  const std::size_t problems = Mission::of(scene) != nullptr ? findProblems(scene).size() : 0;
  if (problems > 0) advice += text(" The Problems tab has {}.", counted(problems, "warning"));
  if (const std::string leftOut = describeLeftOut(scene); !leftOut.empty()) advice += " " + leftOut;

  editor.engine().host().tell("notice",
                              {{"level", problems > 0 ? "warning" : "info"}, {"text", advice}});
}

/// The folders that the project's other missions have, and the names of their scenes.
struct Claims {
  std::vector<std::string> folders;
  std::vector<std::string> scenes;
};

Claims claimsIn(Editor& editor) {
  Claims claims;
  const project::Project& project = *editor.project().project();
  for (const project::SceneRecord& record : project.scenes) {
    if (record.id == project.open || record.mission.empty() || !record.snapshot) continue;
    const Result<Replayed> other = replayJournal(
        *record.snapshot, record.journal, editor.engine().nodeTypes(), editor.engine().library());
    const Mission* mission = other ? Mission::of(*other->scene) : nullptr;
    if (mission == nullptr || mission->folder().empty()) continue;
    claims.folders.push_back(mission->folder());
    claims.scenes.push_back(record.name);
  }
  return claims;
}

Result<> settleFolder(Editor& editor, Scene& scene) {
  const Mission* mission = Mission::of(scene);
  if (mission == nullptr) return fail(Fault::BadRequest, "this scene is not a mission");
  const Claims claims = claimsIn(editor);
  for (std::size_t index = 0; index < claims.folders.size(); ++index) {
    if (!equalIgnoringCase(claims.folders[index], mission->folder())) continue;
    return fail(Fault::BadRequest, "{} is the folder of the scene \"{}\": name another, or none",
                mission->folder(), claims.scenes[index]);
  }
  // Without the game's files there is no telling which is free, and the export says so.
  if (!mission->folder().empty() || !scene.library().find(mission->pattern())) return {};
  const std::string folder = HANGAR_TRY(nextFreeFolder(*mission, claims.folders));
  Transaction edit = Document::of(scene).history().begin("Name the mission's folder");
  HANGAR_TRY(edit.set(mission->id(), "folder", folder));
  edit.commit();
  return {};
}

Result<> downloadLoadedZip(Editor& editor, Packaging packaging) {
  Scene& scene = sceneToExport(editor);
  if (Mission::of(scene) != nullptr && Mission::of(scene)->isOwn())
    packaging = Packaging::NewMission;
  bool replaces = packaging == Packaging::InPlace;
  if (!replaces) {
    // An export that will be refused leaves no step in the history.
    MissionDraft draft = HANGAR_TRY(draftMission(scene));
    HANGAR_TRY(draftLogic(scene, draft));
    HANGAR_TRY(settleFolder(editor, scene));
    const Mission& mission = *Mission::of(scene);
    replaces =
        scene.library().find(refOfFolder(mission, mission.folder()) + "data.tma").has_value();
  }
  const std::string install =
      Mission::of(scene) != nullptr ? assets::installOf(Mission::of(scene)->source()) : "";
  packageMission(scene, packaging)
      .then([&editor, replaces, install](Result<MissionPackage> package) {
        if (!editor.report(package.transform([](const auto&) {}))) return;
        std::string advice = text("Unpack it in the game's folder; it {} {}.",
                                  replaces ? "replaces" : "writes", package->folder);
        std::vector<std::string> replaced;
        for (const auto& [path, bytes] : package->files) {
          if (!path.starts_with(package->folder) &&
              editor.engine().library().wasDropped(install + path))
            replaced.push_back(path);
        }
        if (install == assets::kDemoMount) {
          advice = text("It holds {}. That is made of the demo's files, and is not for the game.",
                        package->folder);
        } else if (!replaced.empty())
          advice += text(" It also replaces {}: keep a copy.", firstFew(replaced));
        if (!package->lossy.empty())
          advice += text(" As scenery, {} changed: Preview shows how.", firstFew(package->lossy));
        downloadZip(editor, text("{}.zip", assets::leafOf(package->folder)),
                    std::move(package->files));
        advise(editor, advice);
      });
  return {};
}

}  // namespace

Result<> downloadMission(Editor& editor) {
  Scene& scene = sceneToExport(editor);
  MissionDraft draft = HANGAR_TRY(draftMission(scene));
  if (draft.writesMap || draft.header->isOwn()) {
    return fail(Fault::BadRequest, "data.tma alone would lack {}: export a zip",
                draft.writesMap ? "the new map" : "its other files");
  }
  const Buffer bytes = HANGAR_TRY(parkan::writeMission(draft.mission));
  download(editor, "data.tma", bytes);
  const Mission& mission = *Mission::of(scene);
  const Result<LogicFiles> logic = draftLogic(scene, draft);
  const Result<std::vector<Prop>> props = propsIn(scene);
  advise(editor,
         text("It replaces {}.{}{}", mission.source(),
              isRetitled(mission) ? " The title is in another file, which the zips hold." : "",
              logic && logic->empty() && props && props->empty()
                  ? ""
                  : " Its logic and its plain models need other files, which the zips hold."));
  return {};
}

Result<> downloadMissionZip(Editor& editor, Packaging packaging) {
  Scene& scene = sceneToExport(editor);
  if (Mission::of(scene) != nullptr) logicOf(scene);  // Starts the loads.
  editor.engine().library().whenIdle(
      [&editor, packaging] { editor.report(downloadLoadedZip(editor, packaging)); });
  return {};
}

}  // namespace hangar
