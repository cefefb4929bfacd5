#include "mission/problems/left_out.hpp"

#include <algorithm>
#include <array>

#include "assets/ref.hpp"
#include "mission/file/package.hpp"
#include "mission/file/props.hpp"
#include "mission/nodes/clan_script.hpp"
#include "mission/nodes/trigger.hpp"
#include "mission/rules/logic_rules.hpp"
#include "node/node_type.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/prefab.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/scene.hpp"
#include "sim/behaviour.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"

namespace hangar {
namespace {

bool isPlainModel(const Node& node) {
  return node.as<Drawn>() != nullptr && node.as<MissionObject>() == nullptr;
}

/// Why the export skips a node of a type that missions support; empty if it is not skipped.
std::string_view whyStray(const Node& node, Scene& scene) {
  if (node.as<Terrain>() != nullptr && &node != missionTerrainOf(scene)) {
    return tr("a mission has one map");
  }
  if (node.as<RegionCorner>() != nullptr && node.parent()->as<Region>() == nullptr) {
    return tr("it is in no region");
  }
  if (node.as<Clause>() != nullptr && node.parent()->as<Trigger>() == nullptr)
    return tr("it is in no trigger");
  if (node.as<ClanScript>() != nullptr) {
    if (node.parent()->as<Clan>() == nullptr) return tr("it is below no clan");
    return childOf<ClanScript>(*node.parent()) == &node ? "" : tr("a clan has one script");
  }
  if (node.as<ClanBase>() == nullptr && node.as<Zone>() == nullptr) return {};
  const Clan* clan = Clan::above(node);
  if (clan == nullptr) return tr("it is below no clan");
  return node.as<Zone>() != nullptr || baseOf(*clan) == &node ? "" : tr("a clan has one base");
}

bool isOfMission(const Node& node, const Mission& mission) {
  if (const auto* sky = node.as<Sky>(); sky != nullptr && !sky->asset().empty()) {
    return equalIgnoringCase(assets::folderOf(sky->asset()), assets::folderOf(mission.pattern())) ||
           sky->asset() == otherSkyOf(*sky->scene());
  }
  return node.as<Marker>() != nullptr || needsTexts(node) || node.as<Clause>() != nullptr ||
         node.as<ClanScript>() != nullptr ||
         std::ranges::contains(
             std::array{&Spatial::nodeType(), &Prefab::nodeType(), &Mission::nodeType(),
                        &Clan::nodeType(), &MissionObject::nodeType(), &Region::nodeType(),
                        &Terrain::nodeType()},
             &node.type());
}

/// The scene's default camera, taken to be the oldest at the top level; null if there is none.
const Node* firstCameraOf(const Scene& scene) {
  const Node* oldest = nullptr;
  for (const NodePtr& top : scene.root().children()) {
    if (&top->type() != &Camera::nodeType()) continue;
    if (oldest == nullptr || top->id() < oldest->id()) oldest = top.get();
  }
  return oldest;
}

}  // namespace

void checkLeftOut(std::vector<MissionProblem>& problems, Scene& scene) {
  for (const NodePtr& top : scene.root().children()) {
    std::vector<NodeId> models;
    top->forEach([&](const Node& node) {
      if (isPlainModel(node) && !isProp(node)) models.push_back(node.id());
      if (const std::string_view why = whyStray(node, scene); !why.empty()) {
        problems.push_back({node.id(), tr("The export leaves it out, since {}", why)});
      }
    });
    if (models.empty()) continue;
    problems.push_back(
        {models.size() == 1 ? models.front() : top->id(),
         models.size() == 1
             ? tr("The export leaves it out: shapes and hidden models do not become scenery")
             : tr("The export leaves {} out: shapes and hidden models do not become scenery",
                  counted(models.size(), "model"))});
  }
}

std::string describeLeftOut(Scene& scene) {
  const Mission* mission = Mission::of(scene);
  if (mission == nullptr) return {};
  const Node* const camera = firstCameraOf(scene);
  std::vector<std::string> names;
  scene.root().forEach([&](const Node& node) {
    if (node.parent() == nullptr || &node == camera) return;
    // These stand in for the game's own controls, so the game lacks nothing without them.
    if (node.as<Driver>() != nullptr || node.as<FollowCamera>() != nullptr) return;
    if (!isPlainModel(node) && !isOfMission(node, *mission)) names.push_back(node.name());
  });
  if (names.empty()) return {};
  return tr("Left out, since a mission cannot hold them: {}.", firstFew(names));
}

}  // namespace hangar
