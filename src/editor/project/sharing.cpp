#include "editor/project/sharing.hpp"

#include <algorithm>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "editor/assets/downloads.hpp"
#include "editor/play/playing.hpp"
#include "editor/project/journal.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/used_files.hpp"

namespace hangar {
namespace {

/// Reads the files into memory, smallest first. Removes those that are unreadable or too large for
/// any link, and returns their refs.
Later<std::vector<std::string>> holdInMemory(assets::FileReader& reader, assets::OwnFiles& files) {
  std::vector<assets::OwnFile> bySize;
  for (auto& [key, file] : std::exchange(files, {})) bySize.push_back(std::move(file));
  std::ranges::stable_sort(bySize, {},
                           [](const assets::OwnFile& file) { return file.content->size; });
  std::vector<std::string> leftOut;
  std::uint64_t total = 0;
  for (assets::OwnFile& file : bySize) {
    total += file.content->size;
    if (total <= limits::kLinkBytes && !file.content->held) {
      Result<Buffer> bytes =
          co_await project::readWhole(reader, {file.ref, file.content->file, file.content->size});
      if (bytes) file.content = project::contentOf(*std::move(bytes));
    }
    if (total <= limits::kLinkBytes && file.content->held) {
      files.emplace(assets::keyOf(file.ref), file);
    } else {
      leftOut.push_back(file.ref);
    }
  }
  co_return leftOut;
}

}  // namespace

Later<Result<Link>> linkTo(Editor& editor, LinkOptions options) {
  editor.saving.emit();
  Engine& engine = editor.engine();
  co_await loadsDone(engine.library());
  Link::Contents contents{saveScene(*engine.game().edited(), editor.view().camera())};
  const std::set<std::string> used =
      co_await keysUsedBy(engine.library(), refsReachedFrom(engine, *engine.game().edited()));
  contents.holdings = holdingsAmong(engine.library(), used);
  const std::vector<std::string> tooLarge =
      co_await holdInMemory(engine.host().files(), contents.holdings.files);
  Result<Link> link = Link::of(contents, options);
  if (link) link->leftOut.insert(link->leftOut.end(), tooLarge.begin(), tooLarge.end());
  co_return link;
}

Result<> openLink(Editor& editor, const Link& link) {
  Result<Link::Contents> contents = link.contents();
  // Parse the scene without assets first, so that a bad link does not close the current project.
  assets::Library none(editor.engine().host().files());
  const auto scene = contents.and_then(
      [&](const auto& read) { return sceneOf(read.sceneText, editor.engine().nodeTypes(), none); });
  if (!scene)
    return fail(scene.error().fault, "the link was not opened: {}", scene.error().message());

  const project::SceneRecord record{
      .id = 1,
      .name = (*scene)->name(),
      .snapshot = std::make_shared<const std::string>(std::move(contents->sceneText))};
  editor.project().open(std::make_shared<project::Project>(project::Project{
      .scenes = {record},
      .open = record.id,
      .holdings = std::make_shared<const project::Holdings>(std::move(contents->holdings))}));
  if (link.options.player) HANGAR_TRY(ensureDisplay(editor.scene()));
  if (link.options.play) editor.run("game.play");
  return {};
}

project::Project settledProjectOf(Editor& editor) {
  editor.saving.emit();
  project::Project project = *editor.project().project();
  for (project::SceneRecord& scene : project.scenes) {
    if (scene.id == project.open) {
      scene.snapshot =
          std::make_shared<const std::string>(saveScene(*editor.engine().game().edited()));
    }
    if (scene.id == project.open || scene.journal == Journal::kHeading) scene.journal.clear();
    // A damaged scene is exported unchanged.
    if (!scene.journal.empty()) scene = rewritten(editor, scene, [](Scene&) {}).value_or(scene);
  }
  return project;
}

std::vector<project::Member> projectFileOf(Editor& editor) {
  return project::membersOf(settledProjectOf(editor));
}

void downloadProject(Editor& editor) {
  // Pack before reading the title, since packing may change it.
  const std::vector<project::Member> members = projectFileOf(editor);
  downloadZip(editor, project::fileNameFor(editor.project().project()->title()) + ".hangar.zip",
              members);
}

}  // namespace hangar
