#include "mission/mod/game_mod.hpp"

#include <algorithm>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/project/journal_replay.hpp"
#include "mission/file/folders.hpp"
#include "mission/file/package.hpp"
#include "mission/mod/clashes.hpp"
#include "mission/problems/left_out.hpp"
#include "mission/units/designing.hpp"

namespace hangar {
namespace {

using assets::kDemoMount;
using project::SceneRecord;

std::string installFor(Editor& editor) {
  const project::Project& project = *editor.project().project();
  const auto isOf = [](std::string_view mount) {
    return [mount](const SceneRecord& scene) {
      return !scene.mission.empty() && assets::mountOf(scene.mission) == mount;
    };
  };
  // Prefer the open mission's install, since a drop may hold several installs.
  if (const SceneRecord& open = *project.scene(project.open); isOf("")(open))
    return assets::installOf(open.mission);
  if (const auto found = std::ranges::find_if(project.scenes, isOf(""));
      found != project.scenes.end())
    return assets::installOf(found->mission);
  const bool modsGame = std::ranges::any_of(
      project.holdings->mods, [](const auto& mod) { return assets::mountOf(mod.first).empty(); });
  const bool hasGame = editor.engine().library().find(parkan::kPrototypeArchive).has_value();
  const bool usesDemo = std::ranges::any_of(project.scenes, isOf(kDemoMount)) || !hasGame;
  return usesDemo && !modsGame ? std::string(kDemoMount) : "";
}

/// Returns a copy of the scene, since the user may edit or close the original while files are read.
Result<std::unique_ptr<Scene>> sceneOf(Editor& editor, const SceneRecord& record) {
  if (record.id == editor.project().project()->open)
    return editor.engine().game().edited()->copy(record.name);
  Replayed replayed = HANGAR_TRY(replayJournal(
      *record.snapshot, record.journal, editor.engine().nodeTypes(), editor.engine().library()));
  if (replayed.recordsLost > 0)
    return fail(Fault::Damaged, "its autosave is damaged: open it to get a copy");
  return std::move(replayed.scene);
}

Error errorInScene(const std::string& scene, const Error& error) {
  return {error.fault, error.message(), scene};
}

class Gatherer {
 public:
  Gatherer(Editor& editor, ModChoices choices)
      : editor_(editor), library_(editor.engine().library()), choices_(std::move(choices)) {
    mod.install = game_.install = installFor(editor);
  }

  Later<Result<>> gather() {
    openScenes();
    co_await loadAll();
    if (const Result<> placed = chooseFolders(); !placed) keepFirstError(placed.error());
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
      if (const Result<> added = co_await addMission(mod.missions[index], *scenes_[index]); !added)
        keepFirstError(errorInScene(mod.missions[index].name, added.error()));
    }
    std::ranges::copy(co_await clashesOfMods(library_, mod.install),
                      std::back_inserter(mod.clashes));
    if (!mod.outcome) co_return mod.outcome;
    if (const Result<> added = co_await addDesigns(); !added) co_return added;
    if (const Result<> added = co_await addModdedFiles(); !added) co_return added;
    auto files = co_await packGameFiles(library_, std::move(game_));
    if (!files) co_return std::unexpected(files.error());
    if (files->empty())
      co_return fail(Fault::BadRequest, "the project has no mission, unit or mod to export");
    mod.files = *std::move(files);
    for (const auto& [path, bytes] : mod.files) {
      if (library_.wasDropped(mod.install + path)) mod.replaced.push_back(path);
    }
    co_return Result<>();
  }

  GameMod mod;

 private:
  void keepFirstError(Error error) {
    if (mod.outcome) mod.outcome = std::unexpected(std::move(error));
  }

  /// Whether another scene should replace the game's mission instead of this one. Two scenes can
  /// come from different versions of one mission, such as after an export was dropped and opened.
  /// The open scene then wins, or else the newest.
  bool isSuperseded(const SceneRecord& record, Scene& scene) const {
    const project::Project& project = *editor_.project().project();
    const Mission* mission = Mission::of(scene);
    if (mission == nullptr || mission->isOwn() || !mission->folder().empty() ||
        record.id == project.open)
      return false;
    return std::ranges::any_of(project.scenes, [&](const SceneRecord& other) {
      return other.mission == record.mission && other.missionHash != record.missionHash &&
             (other.id == project.open || other.id > record.id);
    });
  }

  void openScenes() {
    for (const SceneRecord& record : editor_.project().project()->scenes) {
      if (record.mission.empty() || assets::installOf(record.mission) != mod.install) continue;
      Result<std::unique_ptr<Scene>> scene = sceneOf(editor_, record);
      const bool leftOut =
          choices_.leftOut.contains(record.id) ||
          (scene && isSuperseded(record, **scene) && !choices_.asNew.contains(record.id));
      if (!scene && !leftOut) keepFirstError(errorInScene(record.name, scene.error()));
      if (scene && Mission::of(**scene) == nullptr) continue;
      mod.missions.push_back({.scene = record.id, .name = record.name, .leftOut = leftOut});
      scenes_.push_back(scene ? *std::move(scene) : std::make_unique<Scene>("", library_));
      hashes_[record.id] = record.missionHash;
    }
  }

  /// `findProblems` starts the loads that an export needs. Those may lead to more, so this repeats.
  Later<bool> loadAll() {
    do {
      co_await assets::loadsDone(library_);
      for (std::size_t index = 0; index < scenes_.size(); ++index) {
        Scene& scene = *scenes_[index];
        if (Mission::of(scene) == nullptr) continue;
        scene.settle();
        ModMission& entry = mod.missions[index];
        entry.problems = findProblems(scene);
        entry.unexported = describeLeftOut(scene);
        entry.problemNodes.clear();
        for (const MissionProblem& problem : entry.problems) {
          const Node* node = problem.node != 0 ? scene.node(problem.node) : nullptr;
          entry.problemNodes.push_back(node != nullptr ? node->name() : "");
        }
      }
    } while (library_.loading());
    co_return true;
  }

  Result<> chooseFolders() {
    std::vector<std::string> taken;
    for (const auto& scene : scenes_) {
      if (const Mission* mission = Mission::of(*scene)) taken.push_back(mission->folder());
    }
    std::map<std::string, std::string> writers;  // The names of scenes, by the folders they write.
    Result<> outcome;
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
      const Mission* mission = Mission::of(*scenes_[index]);
      ModMission& entry = mod.missions[index];
      if (mission == nullptr) continue;
      if (!mission->isOwn()) entry.ownFolder = ownFolderOf(*mission).value_or("");
      entry.folder = mission->folder();
      entry.keepsFolder = !entry.folder.empty();
      if (entry.leftOut) continue;
      // If two scenes come from one mission, only the first replaces it; the other gets a new
      // folder.
      const bool isNew = mission->isOwn() || choices_.asNew.contains(entry.scene) ||
                         writers.contains(asciiLower(entry.ownFolder));
      if (entry.folder.empty() && isNew)
        taken.push_back(entry.folder = nextFreeFolder(*mission, taken).value_or(""));
      const std::string& folder = entry.folder.empty() ? entry.ownFolder : entry.folder;
      const auto [writer, isFirst] = writers.emplace(asciiLower(folder), entry.name);
      if (!isFirst && outcome) {
        outcome = fail(Fault::BadRequest, "{} is the folder of both “{}” and “{}”: name another",
                       folder, writer->second, entry.name);
      }
    }
    return outcome;
  }

  Later<Result<>> addMission(const ModMission& entry, Scene& scene) {
    const Mission* mission = Mission::of(scene);
    if (entry.leftOut || mission == nullptr) co_return Result<>();
    std::ranges::copy(
        co_await clashesOfMission(*mission, entry, hashes_[entry.scene], mod.missions),
        std::back_inserter(mod.clashes));
    Result<MissionPackage> package = co_await packageMission(scene, entry.folder);
    if (!package) co_return std::unexpected(package.error());
    // The blocking problems come first, and packaging has already refused most kinds.
    if (!entry.problems.empty() && entry.problems.front().blocksExport)
      co_return std::unexpected(
          Error{Fault::BadRequest, entry.problems.front().message, entry.problemNodes.front()});
    mod.lossy.insert(package->lossy.begin(), package->lossy.end());
    co_return game_.take(std::move(package->game));
  }

  Later<Result<>> addDesigns() {
    const std::vector<assets::Listed> units = library_.list(assets::Kind::Unit);
    for (const assets::Listed& unit : units) {
      if (!isDesign(unit)) continue;
      const auto build = library_.build(unit.ref);
      Result<Buffer> bytes = co_await assets::bytesRead(library_, unit.ref);
      co_await assets::loadsDone(library_);
      const auto file = library_.ownFiles().find(assets::keyOf(unit.ref));
      if (!bytes) co_return std::unexpected(bytes.error());
      if (!build->value || file == library_.ownFiles().end()) continue;
      if (assets::mountOf(build->value->archive) != assets::mountOf(mod.install)) continue;
      game_.files[gamePathOf(file->second)] = *std::move(bytes);
      std::ranges::copy(clashesOfDesign(library_, unit.ref, *build->value),
                        std::back_inserter(mod.clashes));
    }
    co_return Result<>();
  }

  /// Adds the dropped files that the user has changed in Hangar, except those already in the mod.
  Later<Result<>> addModdedFiles() {
    std::set<std::string> written;
    for (const auto& [path, bytes] : game_.files) written.insert(assets::keyOf(mod.install + path));
    for (const auto& [path, entries] : game_.entries)
      written.insert(assets::keyOf(mod.install + path));
    const assets::Mods mods = library_.mods();
    for (const auto& [key, change] : mods) {
      const std::string file(assets::fileOf(change.ref));
      const bool isOfGame =
          assets::mountOf(file) == assets::mountOf(mod.install) && file.starts_with(mod.install);
      if (!isOfGame || (!change.bytes && file == change.ref) ||
          !written.insert(assets::keyOf(file)).second)
        continue;
      Result<Buffer> bytes = co_await moddedFileRead(library_, file);
      if (!bytes)
        co_return fail(bytes.error().fault, "the project has changed {}", bytes.error().message());
      // Use this install's letter case, so that the file is replaced on any file system.
      const std::string spelled = library_.find(file).value_or(assets::Listed{file}).ref;
      game_.files[spelled.substr(mod.install.size())] = *std::move(bytes);
    }
    co_return Result<>();
  }

  Editor& editor_;
  assets::Library& library_;
  ModChoices choices_;
  GameFiles game_;
  /// One per mission; an empty scene stands in for a damaged one.
  std::vector<std::unique_ptr<Scene>> scenes_;
  std::map<project::SceneId, std::string> hashes_;
};

}  // namespace

Later<GameMod> gatherMod(Editor& editor, ModChoices choices) {
  Gatherer gatherer(editor, std::move(choices));
  gatherer.mod.outcome = co_await gatherer.gather();
  co_return std::move(gatherer.mod);
}

}  // namespace hangar
