#include "mission/editing/new_mission.hpp"

#include <algorithm>
#include <map>

#include "assets/loading/loads_done.hpp"
#include "assets/ref.hpp"
#include "editor/commands/behaviour_commands.hpp"
#include "editor/ground/map_export.hpp"
#include "editor/ground/sculpting.hpp"
#include "editor/ground/stamps.hpp"
#include "land/walkable.hpp"
#include "mission/editing/edits.hpp"
#include "mission/editing/logic_edits.hpp"
#include "mission/file/texts.hpp"
#include "mission/logic/scripts.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/nodes/settings.hpp"
#include "parkan/unit/assembly.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;

/// The game mission that a new one is based on. Prefers a single mission, since a campaign mission
/// has a briefing and messages.
Result<std::string> patternIn(const assets::Library& library, std::string_view install) {
  std::string chosen;
  for (const assets::Listed& listed : library.list(assets::Kind::Mission)) {
    if (assets::installOf(listed.ref) != install) continue;
    if (asciiLower(listed.ref).contains("missions/single.")) return listed.ref;
    if (chosen.empty()) chosen = listed.ref;
  }
  if (!chosen.empty()) return chosen;
  return fail(Fault::Missing,
              "a new mission starts from one of the game's: drop its MISSIONS folder too");
}

const Record* heroOf(const parkan::Mission& mission) {
  const auto found = std::ranges::find_if(mission.objects, [](const Record& object) {
    const parkan::ObjectProperty* type = propertyNamed(object, "Type");
    return object.kind == parkan::ObjectKind::Unit && type != nullptr &&
           type->words[0] == parkan::Assembly::kHero;
  });
  return found != mission.objects.end() ? &*found : nullptr;
}

/// A unit of a computer clan, or else any unit but the hero; null if there is none.
const Record* foeOf(const parkan::Mission& mission) {
  const Record* chosen = nullptr;
  for (const Record& object : mission.objects) {
    if (object.kind != parkan::ObjectKind::Unit || &object == heroOf(mission)) continue;
    const bool owned = object.owner >= 0 && std::cmp_less(object.owner, mission.clans.size());
    if (owned && mission.clans[object.owner].type == parkan::ClanType::Computer) return &object;
    if (chosen == nullptr) chosen = &object;
  }
  return chosen;
}

/// Two roomy places that are far apart, in the largest part of the map that can be crossed on foot.
std::array<Vec2, 2> startsOn(const Terrain& terrain) {
  const Box box = terrain.faces()->box;
  std::array<Vec2, 2> starts{glm::mix(box.min, box.max, 0.25F), glm::mix(box.min, box.max, 0.75F)};
  const auto areals = terrain.areals();
  if (!areals) return starts;
  const std::vector<int> districts = land::districtsOf(*areals);
  std::map<int, float> areas{{0, 0}};
  for (std::size_t index = 0; const parkan::Areal& areal : *areals) {
    if (const int district = districts[index++])
      areas[district] += areal.box().size().x * areal.box().size().y;
  }
  const int largest =
      std::ranges::max_element(areas, {}, [](const auto& each) { return each.second; })->first;
  std::vector<std::pair<float, Vec2>> places;
  for (std::size_t index = 0; const parkan::Areal& areal : *areals) {
    if (districts[index++] != largest || largest == 0) continue;
    places.emplace_back(std::min(areal.box().size().x, areal.box().size().y), areal.anchor());
  }
  std::ranges::stable_sort(places, std::greater(), [](const auto& place) { return place.first; });
  constexpr std::size_t kRoomiest = 40;
  places.resize(std::min(places.size(), kRoomiest));
  float best = 0;
  for (const auto& [room, south] : places) {
    for (const auto& [otherRoom, north] : places) {
      const float score = glm::distance(south, north) * std::sqrt(std::min(room, otherRoom));
      if (south.y <= north.y && score > best)
        std::tie(best, starts) = std::pair(score, std::array{south, north});
    }
  }
  return starts;
}

/// Where a side starts.
struct Camp {
  Vec2 place;
  float radius = 0;  ///< The radius of the building at `place`; 0 if there is none.
};

/// The player starts at the oldest building in the scene, and the enemy at the building farthest
/// from it. A side without a suitable building starts on open ground.
std::array<Camp, 2> campsOn(Scene& scene, const Terrain& terrain) {
  constexpr float kLeastApart = 80;
  const std::array<Vec2, 2> open = startsOn(terrain);
  std::vector<Camp> buildings;
  for (const auto& [id, unit] : scene.ground().units()) {
    if (unit->design() == nullptr || !unit->design()->assembly.isBuilding()) continue;
    buildings.push_back({unit->world()[3], glm::length(Vec2(boundsOf(*unit).size())) / 2});
  }
  if (buildings.empty()) return {{{open[0]}, {open[1]}}};
  const auto fromHome = [&](const Camp& camp) {
    return glm::distance(camp.place, buildings.front().place);
  };
  const Camp farthest = std::ranges::max(buildings, {}, fromHome);
  return {buildings.front(), fromHome(farthest) > kLeastApart
                                 ? farthest
                                 : std::ranges::max({Camp{open[0]}, Camp{open[1]}}, {}, fromHome)};
}

class MissionMaker {
 public:
  MissionMaker(Editor& editor, const std::string& pattern, const assets::Mission& file)
      : editor_(editor),
        pattern_(pattern),
        file_(file),
        edit_(editor.history().begin(tr("New mission"))) {}

  Result<> make(const std::string& title) {
    Scene& scene = editor_.scene();
    if (Mission::of(scene) != nullptr)
      return fail(Fault::BadRequest, "this scene is a mission already");
    const Terrain& terrain = *HANGAR_TRY(requiredTerrain(editor_));
    const Record* hero = heroOf(file_.data);
    if (hero == nullptr)
      return std::unexpected(
          Error{Fault::Missing, tr("it has no hero for a new mission to start from"), pattern_});
    HANGAR_TRY(addHeader(title));
    HANGAR_TRY(edit_.set(terrain.id(), "locked", true));
    HANGAR_TRY(addSky());

    const std::array<Camp, 2> camps = campsOn(scene, terrain);
    const Vec2 across = unitOr({camps[1].place - camps[0].place, 0}, kForward);
    const Vec2 home = camps[0].place + across * camps[0].radius;
    const Vec2 away = camps[1].place - across * camps[1].radius;
    const Node& player = *HANGAR_TRY(addSide("Player", "player", home));
    const Node& enemy = *HANGAR_TRY(addSide("Enemy", "computer", away));
    HANGAR_TRY(adoptUnits([&](Vec2 place) {
      const bool isEnemyOwned =
          camps[1].radius > 0 && glm::distance(place, away) < glm::distance(place, home);
      return isEnemyOwned ? enemy.id() : player.id();
    }));
    const Spatial& driven = *HANGAR_TRY(addUnit("Hero", *hero, player, home, away));
    HANGAR_TRY(makeDrivable(edit_, driven));
    if (const Record* foe = foeOf(file_.data))
      std::ignore = HANGAR_TRY(addUnit("Raider", *foe, enemy, away, home));
    // Without the game's scripts a trigger cannot be compiled, and would block the export.
    if (foeOf(file_.data) != nullptr &&
        patternScriptOf(scene.library(), assets::installOf(pattern_)))
      HANGAR_TRY(addGoal(enemy));
    HANGAR_TRY(edit_.apply(SceneNameEdit{title}));
    editor_.selection().set({driven.id()});
    edit_.commit();
    return {};
  }

 private:
  Result<> addHeader(const std::string& title) {
    const parkan::Mission bare{.mapStem = file_.data.mapStem, .unknown = file_.data.unknown};
    const NodePtr header = hangar::make<Mission>("Mission");
    const SharedBytes record = HANGAR_TRY(StoredRecord<parkan::Mission>::bytesOf(bare));
    HANGAR_TRY(header->set("record", record));
    HANGAR_TRY(header->set("order", 0));
    HANGAR_TRY(header->set("title", title));
    HANGAR_TRY(header->set("pattern", pattern_));
    HANGAR_TRY(header->set("source", assets::installOf(pattern_) + "MISSIONS/New/data.tma"));
    const ImportedTexts texts = HANGAR_TRY(importTexts(file_.texts, false));
    for (const auto& [name, value] : texts.header) HANGAR_TRY(header->set(name, value));
    return edit_.place(header, 0, 0);
  }

  /// Adds an objective and a trigger that completes it, so that a new mission can already be won.
  Result<> addGoal(const Node& enemy) {
    const NodePtr objective = hangar::make<Objective>("Destroy the enemy");
    HANGAR_TRY(placeWithItsKind(edit_, objective, "Objectives"));
    const NodePtr trigger = hangar::make<Trigger>("Victory");
    const NodePtr condition = hangar::make<Condition>("Condition");
    HANGAR_TRY(condition->set("kind", std::string("wipedOut")));
    HANGAR_TRY(condition->set("clan", NodeRef{enemy.id()}));
    trigger->add(condition);
    const NodePtr action = hangar::make<Action>("Action");
    HANGAR_TRY(action->set("objective", NodeRef{objective->id()}));
    trigger->add(action);
    return placeWithItsKind(edit_, trigger, "Triggers");
  }

  /// The game draws a sky with its own materials, so a sky from another mount is replaced.
  Result<> addSky() {
    std::vector<Sky*> skies = editor_.scene().tree().listed<Sky>();
    if (skies.empty()) {
      const auto sky = hangar::make<Sky>("Sky");
      HANGAR_TRY(edit_.place(sky, 0));
      skies.push_back(sky.get());
    }
    const std::string& shown = skies.front()->asset();
    if (!shown.empty() && assets::mountOf(shown) == assets::mountOf(pattern_)) return {};
    return edit_.set(skies.front()->id(), "asset", file_.sky);
  }

  Result<Node*> addSide(std::string name, const std::string& kind, Vec2 base) {
    const NodePtr clan = HANGAR_TRY(newClan(editor_.scene(), std::move(name), {base, 0}));
    HANGAR_TRY(clan->set("kind", kind));
    HANGAR_TRY(clan->set("minds", 20));
    if (!file_.data.clans.empty())
      HANGAR_TRY(clan->set("researchTree", file_.data.clans.front().researchTree));
    HANGAR_TRY(edit_.place(clan, 0));
    return clan.get();
  }

  Result<Spatial*> addUnit(std::string name, const Record& like, const Node& clan, Vec2 place,
                           Vec2 towards) {
    const Stamp stamp =
        HANGAR_TRY(missionStampOf(editor_, assets::refOf(like, assets::installOf(pattern_))));
    // Place the unit a little ahead of the base's flag, which would otherwise hide it.
    const Vec2 ahead = unitOr({towards - place, 0}, kForward);
    place += ahead * 4.0F;
    const Vec3 ground(place, editor_.scene().ground().heightsAt(place).ground.value_or(0));
    const NodePtr unit = HANGAR_TRY(stamped(
        stamp, stampedAt(stamp, ground, std::atan2(-ahead.x, ahead.y), 1), clan, std::move(name)));
    HANGAR_TRY(edit_.place(unit, clan.id()));
    return unit->as<Spatial>();
  }

  /// Replaces each plain Unit with a MissionObject. A Unit that cannot be converted stays.
  Result<> adoptUnits(const std::function<NodeId(Vec2)>& ownerAt) {
    std::map<std::string, Result<Stamp>> stamps;
    for (const auto& [id, unit] : std::map(editor_.scene().ground().units())) {
      if (&unit->type() != &Unit::nodeType()) continue;
      if (!stamps.contains(unit->asset()))
        stamps[unit->asset()] = missionStampOf(editor_, unit->asset());
      const Result<Stamp>& stamp = stamps[unit->asset()];
      if (!stamp) continue;
      const NodePtr object = cloneAlone(*stamp->node);
      for (const Property& property : Unit::nodeType().properties)
        HANGAR_TRY(object->set(property.name, unit->get(property)));
      const NodeId owner = object->as<MissionObject>()->isScenery() ? 0 : ownerAt(unit->world()[3]);
      HANGAR_TRY(object->set("owner", NodeRef{owner}));
      const bool joinsClan = owner != 0 && unit->parent()->id() == 0;
      HANGAR_TRY(joinsClan ? edit_.place(object, owner)
                           : edit_.place(object, unit->parent()->id(), unit->indexInParent()));
      for (const NodePtr& child : std::vector(unit->children().begin(), unit->children().end())) {
        HANGAR_TRY(edit_.place(child, object->id()));
      }
      HANGAR_TRY(edit_.remove(id));
    }
    return {};
  }

  Editor& editor_;
  const std::string& pattern_;
  const assets::Mission& file_;
  Transaction edit_;
};

}  // namespace

Later<Result<>> createMission(Editor& editor, std::string title) {
  assets::Library& library = editor.engine().library();
  co_await loadsDone(library);
  const Result<std::string> pattern = requiredTerrain(editor).and_then([&](const Terrain* terrain) {
    std::ignore = terrain->areals();
    return patternIn(library, installFor(*terrain));
  });
  if (!pattern) co_return std::unexpected(pattern.error());
  std::vector<std::shared_ptr<const assets::Status>> held;
  for (const assets::Listed& listed : library.list(assets::Kind::Mission))
    held.push_back(library.mission(listed.ref));
  const auto file = library.mission(*pattern);
  co_await loadsDone(library);
  if (!file->value) co_return std::unexpected(file->error);
  for (const Record* unit : {heroOf(file->value->data), foeOf(file->value->data)}) {
    if (unit != nullptr)
      held.push_back(library.unit(assets::refOf(*unit, assets::installOf(*pattern))));
  }
  co_await loadsDone(library);
  if (editor.engine().game().state() != GameState::Editing)
    co_return fail(Fault::BadRequest, "stop the game first");
  co_return MissionMaker(editor, *pattern, *file->value).make(title);
}

}  // namespace hangar
