#include "editor/project/sharing.hpp"

#include <algorithm>

#include "assets/loads_done.hpp"
#include "assets/ref.hpp"
#include "assets/uses.hpp"
#include "core/limits.hpp"
#include "editor/adding.hpp"
#include "editor/display_layout.hpp"
#include "editor/downloads.hpp"
#include "editor/project/journal.hpp"
#include "editor/project/scene_list.hpp"
#include "editor/project/scene_refs.hpp"
#include "editor/scene_files.hpp"
#include "scene/nodes/camera.hpp"

namespace hangar {
namespace {

/// Those that `refs` lead to. A folder of the project, which a script may add a name to, leads to
/// all that is in it.
Later<project::Holdings> holdingsUsedBy(assets::Library& library, std::vector<std::string> refs) {
  project::Holdings used;
  if (library.ownFiles().empty() && library.mods().empty()) co_return used;
  for (const std::string& ref : std::vector(refs)) {
    if (assets::mountOf(ref) != assets::kProjectMount || library.find(ref)) continue;
    const std::string start = assets::keyOf(ref);
    for (auto file = library.ownFiles().lower_bound(start);
         file != library.ownFiles().end() && file->first.starts_with(start); ++file) {
      refs.push_back(file->second.ref);
    }
  }
  // What only a script names has not been loaded yet.
  std::vector<std::shared_ptr<const assets::Status>> held;
  held.reserve(refs.size());
  for (const std::string& ref : refs) held.push_back(library.any(ref));
  co_await loadsDone(library);

  for (const std::string& key : library.usesOf(refs).keys) {
    if (const auto file = library.ownFiles().find(key); file != library.ownFiles().end())
      used.files.insert(*file);
    if (const auto mod = library.mods().find(key); mod != library.mods().end())
      used.mods.insert(*mod);
  }
  co_return used;
}

/// Reads the files into memory, the smallest first. Gives the refs of those that it takes out,
/// since they cannot be read or no link could hold them.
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

/// A player shows only displays. A scene that has none gets one, and a camera if it lacks that.
Result<> ensureDisplay(Editor& editor) {
  Scene& scene = editor.scene();
  RenderConfig config = scene.renderConfig();
  if (config.viewports.empty()) addViewport(config, "Game");
  HANGAR_TRY(scene.setRenderConfig(std::move(config)));
  if (!scene.tree().listed<Camera>().empty()) return {};
  const Viewpoint& view = editor.view().camera().viewpoint;
  placeNew(scene.root(), "Camera", "Camera", {{"position", view.eye}, {"rotation", view.rotation}});
  return {};
}

}  // namespace

Later<Result<Link>> linkTo(Editor& editor, LinkOptions options) {
  editor.saving.emit();
  Engine& engine = editor.engine();
  co_await loadsDone(engine.library());
  Link::Contents contents{saveScene(*engine.game().edited(), editor.view().camera())};
  contents.holdings = co_await holdingsUsedBy(engine.library(), refsIn(*engine.game().edited()));
  const std::vector<std::string> tooLarge =
      co_await holdInMemory(engine.host().files(), contents.holdings.files);
  Result<Link> link = Link::of(contents, options);
  if (link) link->leftOut.insert(link->leftOut.end(), tooLarge.begin(), tooLarge.end());
  co_return link;
}

Result<> openLink(Editor& editor, const Link& link) {
  Result<Link::Contents> contents = link.contents();
  // It is read once without assets, to know that it can be before the project is left.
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
  if (link.options.player) HANGAR_TRY(ensureDisplay(editor));
  if (link.options.play) editor.run("game.play");
  return {};
}

std::vector<project::Member> projectFileOf(Editor& editor) {
  editor.saving.emit();
  project::Project project = *editor.project().project();
  for (project::SceneRecord& scene : project.scenes) {
    if (scene.id == project.open) {
      scene.snapshot =
          std::make_shared<const std::string>(saveScene(*editor.engine().game().edited()));
    }
    if (scene.id == project.open || scene.journal == Journal::kHeading) scene.journal.clear();
    // A damaged one goes along as it is.
    if (!scene.journal.empty()) scene = rewritten(editor, scene, [](Scene&) {}).value_or(scene);
  }
  return project::membersOf(project);
}

void downloadProject(Editor& editor) {
  const std::vector<project::Member> members = projectFileOf(editor);  // It may change the title.
  downloadZip(editor, project::fileNameFor(editor.project().project()->title()) + ".hangar.zip",
              members);
}

}  // namespace hangar
