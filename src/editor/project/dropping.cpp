#include "editor/project/dropping.hpp"

#include <algorithm>
#include <iterator>

#include "assets/dropping/drop.hpp"
#include "assets/dropping/origins.hpp"
#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "editor/project/drop_advice.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_list.hpp"
#include "project/project_file.hpp"

namespace hangar {
namespace {

using assets::DroppedFile;

void append(std::vector<Error>& problems, const std::vector<Error>& more) {
  problems.insert(problems.end(), more.begin(), more.end());
}

/// Opens the first project in `found`. Returns a clause for the drop's summary.
Later<std::string> openProjectFile(Editor& editor, std::vector<project::Unpacked> found,
                                   std::vector<Error>& problems) {
  for (const project::Unpacked& other : std::span(found).subspan(1)) {
    problems.push_back({Fault::BadRequest,
                        tr("only one project opens at a time; drop this one alone"),
                        other.manifest.path});
  }
  Result<project::Loaded> loaded =
      co_await project::readProjectFile(editor.engine().host().files(), std::move(found.front()));
  if (!loaded) {
    problems.push_back(loaded.error());
    co_return tr("the project was not opened");
  }
  append(problems, loaded->problems);
  // Mark the project as edited, so that it is listed among the recent projects.
  loaded->project.edits = 1;
  editor.project().open(std::make_shared<project::Project>(std::move(loaded->project)));
  co_return tr("opened the project {}", editor.project().project()->title());
}

Later<Result<>> addSceneFile(Editor& editor, DroppedFile file) {
  if (file.size > limits::kSceneTextBytes) {
    co_return fail(Fault::OverLimit, "a scene's text can be at most {} MiB",
                   limits::kSceneTextBytes / limits::kMebibyte);
  }
  const Result<Buffer> bytes = co_await project::readWhole(editor.engine().host().files(), file);
  if (!bytes) co_return fail(bytes.error().fault, "{}", bytes.error().cause);
  Result<std::unique_ptr<Scene>> scene =
      sceneOf(charactersOf(*bytes), editor.engine().nodeTypes(), editor.engine().library());
  if (!scene) co_return std::unexpected(scene.error());
  co_return addScene(editor, *std::move(scene));
}

/// Adds the scenes and leaves the first readable one open. Returns a clause for the drop's summary.
Later<std::string> addSceneFiles(Editor& editor, std::vector<DroppedFile> files,
                                 std::vector<Error>& problems) {
  std::vector<std::string> added;
  project::SceneId first = 0;
  for (const DroppedFile& file : files) {
    const Result<> outcome = co_await addSceneFile(editor, file);
    if (!outcome) problems.push_back({outcome.error().fault, outcome.error().message(), file.path});
    if (outcome) added.push_back(file.path);
    if (outcome && first == 0) first = editor.project().project()->open;
  }
  if (added.empty()) co_return tr("the scene was not opened");
  editor.report(editor.project().goTo(first));
  if (added.size() == 1) co_return tr("opened {}", added.front());
  co_return tr("opened {} and added {}", added.front(), counted(added.size() - 1, "more scene"));
}

void noteLeftOut(const assets::Origins& origins, assets::Report& report) {
  for (const auto& [format, count] : origins.unsupported) {
    report.problems.push_back(
        {Fault::Unsupported,
         tr("this format is not supported, so {} left out. Hangar reads glTF, GLB and OBJ",
            counted(count, "file is", "files are")),
         std::string(format)});
  }
  for (const std::string& path : origins.packed) {
    report.problems.push_back(
        {Fault::Unsupported,
         tr("Hangar opens no such archive, so unpack it first and drop the folder"), path});
  }
  if (origins.leftOut > 0) {
    report.notes.push_back(tr("{} no model, picture or sound, and left out",
                              counted(origins.leftOut, "other file is", "other files are")));
  }
}

}  // namespace

Later<DropOutcome> receiveDrop(Editor& editor, std::vector<DroppedFile> files,
                               std::vector<Error> problems, AskAboutClash ask) {
  assets::Library& library = editor.engine().library();
  if (const Result<> fits = assets::checkDropSize(files.size()); !fits) {
    problems.push_back(fits.error());
    files.clear();
  }
  assets::tidyPaths(files);
  std::vector<std::string> clauses;
  if (auto found = project::takeProjectFiles(files); !found.empty()) {
    clauses.push_back(co_await openProjectFile(editor, std::move(found), problems));
  }

  assets::Origins origins = assets::sortByOrigin(std::move(files));
  assets::Report report;
  if (origins.others.size() == 1 && assets::extensionOf(origins.others[0].path) == ".json") {
    report.scenes = std::move(origins.others);  // A lone .json file can only be a scene.
  } else if (!origins.others.empty()) {
    report = co_await Later<assets::Report>::from(
        [&](const auto& done) { library.add(std::move(origins.others), done); });
  }
  DropOutcome outcome{.advice = std::string(adviceOn(report, library))};
  outcome.broughtTheGame = !report.taken.empty() && outcome.advice.empty();
  report.problems.insert(report.problems.begin(), problems.begin(), problems.end());
  noteLeftOut(origins, report);
  Imported imported = co_await importFiles(editor, std::move(origins.own), std::move(ask), report);
  report = std::move(imported.report);
  if (!report.scenes.empty()) {
    clauses.push_back(co_await addSceneFiles(editor, report.scenes, report.problems));
  }

  for (const Error& problem : report.problems) editor.engine().problem.emit(problem);
  append(report.problems, imported.loadProblems);
  if (!report.taken.empty()) clauses.push_back(report.summary());
  for (const std::string& clause : clauses)
    outcome.summary += (outcome.summary.empty() ? "" : "; ") + clause;
  if (clauses.empty()) outcome.summary = tr("nothing was opened");
  editor.console().write(Severity::Info, "", outcome.summary);

  outcome.problems = std::move(report.problems);
  outcome.notes = std::move(report.notes);
  if (!report.replaced.empty())
    outcome.notes.push_back(tr("In place of the earlier: {}", firstFew(report.replaced, 3)));
  if (!report.underMods.empty()) {
    outcome.notes.push_back(
        tr("Your own mods still lie over {}. Revert them in the Mods tab to "
           "see what you dropped",
           firstFew(report.underMods, 3)));
  }
  co_return outcome;
}

}  // namespace hangar
