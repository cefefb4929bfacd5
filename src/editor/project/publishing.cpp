#include "editor/project/publishing.hpp"

#include <algorithm>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/assets/missing_files.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_refs.hpp"
#include "editor/project/sharing.hpp"
#include "editor/project/used_files.hpp"
#include "scene/nodes/prefab.hpp"
#include "sim/script/script.hpp"

namespace hangar {
namespace {

using assets::kDemoMount;

bool opensScenes(Engine& engine, const Scene& scene) {
  bool opens = false;
  forEachReached(engine, scene, [&](const Scene& each) {
    each.root().forEach([&](const Node& node) {
      opens = opens ||
              (node.as<Script>() != nullptr && node.as<Script>()->source().contains("openScene"));
    });
  });
  return opens;
}

/// The demo files to publish. The archives refer to each other, also for assets that load only in
/// Play, such as explosions, so they ship together. Every file ships if there is a mission, which
/// needs the scripts beside it, or if a script may build a ref at run time.
std::vector<std::string> demoFilesFor(const assets::Library& library,
                                      std::span<const std::string> refs,
                                      const std::set<std::string>& keys, bool hasMission) {
  std::set<std::string> files;
  for (const std::string& key : keys) {
    if (key.starts_with(kDemoMount)) files.emplace(assets::fileOf(key));
  }
  const bool needsAll = hasMission || std::ranges::any_of(refs, [&](const std::string& ref) {
                          return assets::mountOf(ref) == kDemoMount && !library.find(ref);
                        });
  const bool onlySounds = std::ranges::all_of(
      files, [](const std::string& file) { return file.ends_with("/sounds.lib"); });
  std::vector<std::string> paths;
  for (const assets::Mount& mount : library.mounts()) {
    for (const assets::DroppedFile& file : mount.role == assets::Mount::Role::Demo
                                               ? mount.files
                                               : std::vector<assets::DroppedFile>{}) {
      const bool isArchive = assets::folderOf(file.path) == kDemoMount;
      if (needsAll || files.contains(assets::keyOf(file.path)) || (isArchive && !onlySounds))
        paths.push_back(file.path.substr(kDemoMount.size()));
    }
  }
  return paths;
}

}  // namespace

Later<Result<Publication>> publish(Editor& editor) {
  Engine& engine = editor.engine();
  co_await assets::loadsDone(engine.library());
  if (Prefab::masterOf(*engine.game().edited()) != nullptr)
    co_return fail(Fault::BadRequest,
                   "close the prefab, and open the scene that the game starts in");
  project::Project project = settledProjectOf(editor);
  project.name = project.title();
  const bool takesAll = opensScenes(engine, *engine.game().edited());

  std::vector<std::unique_ptr<Scene>> scenes;
  std::vector<std::string> refs;
  bool hasMission = false;
  for (const project::SceneRecord& record : std::exchange(project.scenes, {})) {
    if (record.id != project.open && !takesAll) continue;
    Result<std::unique_ptr<Scene>> scene =
        sceneOf(*record.snapshot, engine.nodeTypes(), engine.library());
    if (!scene)
      co_return std::unexpected(Error{scene.error().fault, scene.error().message(), record.name});
    if (Prefab::masterOf(**scene) != nullptr) continue;
    std::ranges::move(refsReachedFrom(engine, **scene), std::back_inserter(refs));
    hasMission = hasMission || record.mission.starts_with(kDemoMount);
    project.scenes.push_back(record);
    scenes.push_back(*std::move(scene));
  }
  const std::set<std::string> keys = co_await keysUsedBy(engine.library(), refs);
  project.holdings =
      std::make_shared<const project::Holdings>(holdingsAmong(engine.library(), keys));
  std::set<std::string> gameFiles;
  for (const auto& scene : scenes) {
    scene->settle();
    std::ranges::move(filesNeededBy(*scene), std::inserter(gameFiles, gameFiles.end()));
  }
  co_return Publication{project.name,
                        project::membersOf(project),
                        demoFilesFor(engine.library(), refs, keys, hasMission),
                        {gameFiles.begin(), gameFiles.end()}};
}

}  // namespace hangar
