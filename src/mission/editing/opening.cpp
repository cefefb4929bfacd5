#include "mission/editing/opening.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "assets/types/mission.hpp"
#include "editor/ground/new_map.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/scene_view/view_state.hpp"
#include "mission/file/export.hpp"
#include "mission/file/import.hpp"
#include "project/content.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {
namespace {

/// The position of the player's first object, or else the map's centre. Clan 0 is the player.
Vec3 startOf(const parkan::Mission& mission, const assets::Map* map) {
  for (const parkan::MissionObject& object : mission.objects) {
    if (!object.isScenery() && object.owner == 0) return object.transform().position;
  }
  return map != nullptr ? map->data.box.centre() : Vec3(0);
}

Result<std::unique_ptr<Scene>> missionScene(assets::Library& library, const std::string& ref,
                                            const assets::Mission& mission,
                                            const assets::Map* map) {
  constexpr float kStrategicDistance = 160;
  std::unique_ptr<Scene> scene =
      HANGAR_TRY(importMission(mission, ref, map != nullptr ? &map->data : nullptr, library));
  aimCameraFromAbove(*scene, startOf(mission.data, map), kStrategicDistance);
  return scene;
}

Result<std::unique_ptr<Scene>> mapScene(assets::Library& library, const std::string& ref,
                                        const assets::Asset<assets::Map>& map) {
  if (!map.value) return std::unexpected(map.error);
  auto scene = std::make_unique<Scene>(mapNameOf(ref), library);
  const auto terrain = make<Terrain>("Terrain");
  HANGAR_TRY(terrain->set("asset", ref));
  scene->root().add(terrain);
  const Box& box = map.value->data.box;
  aimCameraFromAbove(*scene, box.centre(), box.size().x);
  return scene;
}

/// Switches to the project's scene of the same mission, or else adds `scene`. A bare map opens as a
/// draft scene.
Result<> showMission(Editor& editor, std::unique_ptr<Scene> scene) {
  const Mission* mission = Mission::of(*scene);
  if (mission == nullptr) return openScene(editor, std::move(scene));
  OpenProject& open = editor.project();
  // An unedited mission exports byte for byte, so this is the hash of its source file.
  const std::string hash = project::hashOf(exportMission(*scene).value_or(Buffer{}));
  const auto isSameMission = [&](const project::SceneRecord& record) {
    return assets::keyOf(record.mission) == assets::keyOf(mission->source()) && !record.draft &&
           (record.missionHash.empty() || record.missionHash == hash);
  };
  const project::Project& project = *open.project();
  if (isSameMission(*project.scene(project.open))) return open.goTo(project.open);
  const auto found = std::ranges::find_if(project.scenes, isSameMission);
  if (found != project.scenes.end()) return open.goTo(found->id);
  HANGAR_TRY(openScene(editor, std::move(scene)));
  open.project()->scene(project.open)->missionHash = hash;
  open.keepScene();
  return {};
}

}  // namespace

std::string mapNameOf(std::string_view ref) {
  ref = ref.substr(0, ref.find_last_of('/'));
  return std::string(ref.substr(ref.find_last_of('/') + 1));
}

void loadMissionScene(assets::Library& library, std::string_view ref, const SceneCallback& done) {
  library.whenIdle([&library, wanted = std::string(ref), done] {
    Result<assets::Listed> found = library.find(wanted);
    for (const std::string_view file : {"data.tma", "Land.msh"}) {
      if (auto inside = library.find(text("{}/{}", wanted, file)); inside && !found) found = inside;
    }
    if (!found) return done(std::unexpected(found.error()));

    const std::string listed = found->ref;
    if (found->kind == assets::Kind::Map) {
      const auto map = library.map(listed);
      return library.whenSettled(map, [=, &library] { done(mapScene(library, listed, *map)); });
    }
    const auto mission = library.mission(listed);
    library.whenSettled(mission, [=, &library] {
      if (!mission->value) return done(std::unexpected(mission->error));
      const auto map = library.map(mission->value->map);
      library.whenSettled(map, [=, &library, read = mission->value] {
        done(missionScene(library, listed, *read, assets::valueOf(map)));
      });
    });
  });
}

void openMission(Editor& editor, std::string_view ref, const std::function<void(Result<>)>& done) {
  loadMissionScene(editor.engine().library(), ref, [&editor, done](auto scene) {
    done(scene ? showMission(editor, *std::move(scene)) : std::unexpected(scene.error()));
  });
}

}  // namespace hangar
