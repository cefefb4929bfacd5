#include "mission/feature.hpp"

#include "editor/adding/adding.hpp"
#include "editor/ground/new_map.hpp"
#include "mission/demo_world.hpp"
#include "mission/editing/calls.hpp"
#include "mission/editing/commands.hpp"
#include "mission/editing/edits.hpp"
#include "mission/editing/new_mission.hpp"
#include "mission/nodes/briefing_shot.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/nodes/trigger.hpp"
#include "mission/play/run.hpp"
#include "mission/rules/completion.hpp"
#include "mission/rules/copies.hpp"
#include "mission/rules/hosts.hpp"
#include "mission/rules/logic_rules.hpp"
#include "mission/rules/tree_rules.hpp"
#include "mission/units/calls.hpp"

namespace hangar {
namespace {

Later<Result<>> buildMission(Editor& editor) {
  const Result<NodeId> ground =
      co_await createMapScene(editor, {.landform = land::Landform::Islands, .water = 0});
  if (!ground) co_return std::unexpected(ground.error());
  co_return co_await createMission(editor, "Island");
}

class MissionFeature : public Feature {
 public:
  void addNodeTypes(NodeRegistry& types) const override {
    for (const NodeType* type :
         {&Mission::nodeType(), &Clan::nodeType(), &MissionObject::nodeType(), &Region::nodeType(),
          &RegionCorner::nodeType(), &ClanBase::nodeType(), &Zone::nodeType(), &Deposit::nodeType(),
          &Objective::nodeType(), &Trigger::nodeType(), &Condition::nodeType(), &Action::nodeType(),
          &BriefingShot::nodeType(), &ClanScript::nodeType()}) {
      types.add(*type);
    }
  }

  void addCommands(Editor& editor) const override {
    addMissionCommands(editor);
    addLogicCommands(editor);
  }
  void defineCalls(PageApi& api, Editor& editor) const override {
    defineMissionCalls(api, editor);
    defineLogicCalls(api, editor);
    defineUnitCalls(api, editor);
  }

  std::vector<Example> examples() const override {
    return {{"world", translatable("Cinder Lake"),
             translatable("A whole mission, to play, edit and export."), loadDemoWorld}};
  }

  std::vector<ProjectTemplate> templates() const override {
    return {{"mission", translatable("Mission"), "flag",
             translatable("An island with a hero and an enemy, for Parkan: Iron Strategy."),
             buildMission}};
  }

  bool addAsset(Editor& editor, const assets::Listed& asset, Vec3 ground) const override {
    const bool isUnit = typeShowing(asset.kind) == &Unit::nodeType();
    if (!isUnit || Mission::of(editor.scene()) == nullptr) return false;
    addMissionObject(editor, asset.ref, ground);
    return true;
  }

  std::optional<Result<Stamp>> stampOf(Editor& editor, const assets::Listed& asset) const override {
    const bool isUnit = typeShowing(asset.kind) == &Unit::nodeType();
    if (!isUnit || Mission::of(editor.scene()) == nullptr) return std::nullopt;
    return missionStampOf(editor, asset.ref);
  }

  std::vector<std::shared_ptr<const assets::Status>> neededForStamps(Scene& scene) const override {
    return neededForMissionStamps(scene);
  }

  std::string sourceOf(Scene& scene) const override {
    const Mission* mission = Mission::of(scene);
    return mission != nullptr ? mission->source() : "";
  }

  void startsPlaying(Scene& copy) const override {
    if (Mission::of(copy) != nullptr) copy.extend(std::make_unique<MissionRun>(copy));
  }

  Result<> mayMove(const Node& node, const Node& parent) const override {
    HANGAR_TRY(mayMoveLogic(node, parent));
    return mayMoveInMission(node, parent);
  }

  Result<> mayTake(const Node& node) const override { return mayTakeFromMission(node); }

  Result<NodeId> counterpartOf(Transaction& edit, const Node& named,
                               std::span<const NodePtr> pasted) const override {
    return counterpartInMission(edit, named, pasted);
  }

  std::optional<Place> placeFor(Scene& scene, const Node& node, std::optional<Place> former,
                                bool returns) const override {
    return placeForLogic(scene, node, former).or_else([&] {
      return placeInMission(scene, node, former, returns);
    });
  }

  Result<> copied(Transaction& edit, std::span<Node* const> copies) const override {
    return makeCopiesNew(edit, copies);
  }

  Result<> grabbed(Transaction& edit, std::span<const Spatial* const> nodes) const override {
    return stepOutForDrag(edit, nodes);
  }

  bool followsGround(const Node& node) const override {
    return node.as<MissionObject>() != nullptr || node.as<Marker>() != nullptr;
  }

  bool holdsItsHeight(const Node& node) const override {
    const auto* object = node.as<MissionObject>();
    return object != nullptr &&
           (object->displaced() ||
            (object->keepsHeight() && object->kind() == parkan::ObjectKind::Building));
  }

  Result<> complete(Transaction& edit) const override { return completeInMission(edit); }
};

}  // namespace

const Feature& missionFeature() {
  static const MissionFeature kFeature;
  return kFeature;
}

}  // namespace hangar
