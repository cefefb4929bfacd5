#include "mission/nodes/version_1.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <tuple>

#include <nlohmann/json.hpp>

#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"
#include "scene/file/foreign.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using parkan::ObjectKind;
using parkan::Stance;

/// Ignores the result, since this file sets only values that their properties accept.
void put(Node& node, std::string_view property, const Value& value) {
  std::ignore = node.set(property, value);
}

/// Removes and returns a text property that only version 1 had.
std::string takeText(SceneNode& node, std::string_view key) {
  std::string foreign = node.foreign();
  const Json taken = takeForeign(foreign, key);
  node.setForeign(std::move(foreign));
  return taken.is_string() ? taken.get<std::string>() : "";
}

template <class T>
std::vector<T*> allBelow(Node& root) {
  std::vector<T*> all;
  root.forEach([&](Node& node) {
    if (auto* typed = node.as<T>()) all.push_back(typed);
  });
  return all;
}

/// In version 1 a duplicate kept its original's `order`, and the oldest node counted as the loaded
/// one. Marks the others as new, and returns `nodes` oldest first.
template <class T>
std::vector<T*> markCopiesNew(std::vector<T*> nodes, const auto& wasLoaded) {
  std::ranges::stable_sort(nodes, {}, &Node::id);
  std::set<int> orders;
  for (T* node : nodes) {
    if (node->isNew() || (wasLoaded(*node) && orders.insert(node->order()).second)) continue;
    put(*node, "order", T::kNew);
  }
  return nodes;
}

/// Parses the kinds and ids of the loaded objects from a string such as "r80000004 u1".
std::vector<Record> loadedObjectsOf(Mission& mission) {
  constexpr std::string_view kKindLetters = "bupr";
  const std::string words = takeText(mission, "objects");
  std::vector<Record> loaded;
  const char* const end = words.data() + words.size();
  for (const char* next = words.data(); next != end;) {
    const std::size_t kind = kKindLetters.find(*next++);
    if (kind == std::string_view::npos) continue;
    loaded.push_back({.kind = static_cast<ObjectKind>(kind), .id = 0});
    next = std::from_chars(next, end, loaded.back().id, 16).ptr;
  }
  return loaded;
}

/// Version 1 stored edited stances as " 12=0 17=2", by node id. The others came from the record.
void upgradeClans(const std::vector<Clan*>& clans, int loadedCount) {
  markCopiesNew(clans, [&](const Clan& clan) { return clan.order() < loadedCount; });
  for (Clan* clan : clans) {
    const std::string chosen = takeText(*clan, "stances");
    for (const Clan* other : clans) {
      Stance stance = Stance::Hostile;
      if (!clan->isNew() && !other->isNew()) {
        stance = stanceTowards(clan->record().get(), other->record().get().name);
      }
      for (const Stance each : {Stance::Hostile, Stance::Neutral, Stance::Allied}) {
        if (chosen.contains(text(" {}={}", other->id(), std::to_underlying(each)))) stance = each;
      }
      if (other == clan || stance == Stance::Hostile) continue;
      for (const auto& [name, list] : clan->relationsWith(other->id(), stance)) {
        put(*clan, name, list);
      }
    }
  }
}

void upgradeRegions(const std::vector<Region*>& all, int loadedCount) {
  std::vector<Region*> regions =
      markCopiesNew(all, [&](const Region& region) { return region.order() < loadedCount; });
  std::ranges::stable_partition(regions, [](const Region* region) { return !region->isNew(); });
  std::int64_t next = 0;
  for (Region* region : regions) {
    put(*region, "number", region->isNew() ? static_cast<int>(next) : region->record().get().id);
    next = std::max(next, std::int64_t{region->number()} + 1);
  }
}

class ObjectUpgrade {
 public:
  ObjectUpgrade(Node& root, Mission* mission) : mission_(mission), clans_(allBelow<Clan>(root)) {
    if (mission != nullptr) loaded_ = loadedObjectsOf(*mission);
    objects_ = markCopiesNew(allBelow<MissionObject>(root), [this](const MissionObject& node) {
      return std::cmp_less(node.order(), loaded_.size()) &&
             loaded_[node.order()].id == node.record().get().id;
    });
    for (const Record& object : loaded_) {
      if (object.kind == ObjectKind::Building) buildings_[object.id] = 0;
    }
    for (const MissionObject* node : objects_) {
      const Record& object = node->record().get();
      if (node->isNew()) continue;
      if (object.kind == ObjectKind::Building) buildings_[object.id] = node->id();
      resources_.insert(asciiLower(object.resource));
    }
  }

  void run() {
    for (MissionObject* node : objects_) {
      if (node->record().empty() || !node->record().checked()) continue;
      Record object = node->record().get();
      std::ignore = node->setSettings(settingsOf(object));
      takeOwner(*node, object);
      takeHost(*node, object);
      // In version 1, an added object had the type of the object whose properties it had copied.
      if (node->isNew() && !object.isScenery() &&
          !resources_.contains(asciiLower(object.resource))) {
        setProperty(object, "Type", 0, 3);
      }
      if (const auto bytes = StoredRecord<Record>::bytesOf(object)) put(*node, "record", *bytes);
    }
    if (mission_ != nullptr) numberAndName();
  }

 private:
  void takeOwner(MissionObject& node, const Record& object) const {
    const Clan* owner = Clan::above(node);
    if (owner == nullptr && object.owner >= 0 && std::cmp_less(object.owner, clans_.size())) {
      owner = clans_[object.owner];
    }
    if (owner != nullptr && !object.isScenery()) put(node, "owner", NodeRef{owner->id()});
  }

  /// In version 1, a unit left its host if it was moved or duplicated, or the host was deleted.
  void takeHost(MissionObject& node, Record& object) const {
    const auto building = buildings_.find(object.host);
    if (object.kind != ObjectKind::Unit || building == buildings_.end()) return;
    const Spatial* space = Spatial::spaceOf(node.parent());
    const bool moved = node.local().position != object.transform().position ||
                       (space != nullptr && space->local() != Transform{});
    if (!moved) put(node, "hostVertex", static_cast<int>(object.hostVertex));
    if (!moved && !node.isNew()) put(node, "host", NodeRef{building->second});
    object.host = object.hostVertex = Record::kNone;
  }

  void numberAndName() {
    int last = 0;
    ValueList names;
    for (const Record& object : loaded_) {
      last = std::max(last, numberIn(object.id));
      const std::string_view kind = object.kind == ObjectKind::Unit ? "Unit" : "Building";
      names.items.emplace_back(object.isScenery() ? "" : text("{} {}", kind, spellId(object.id)));
    }
    for (MissionObject* node : objects_) {
      if (node->needsNumber() && last < INT32_MAX) put(*node, "number", ++last);
      if (node->isNew() || node->isScenery()) continue;
      names.items[node->order()] = MissionObject::labelOf(node->record().get());
    }
    put(*mission_, "lastNumber", last);
    put(*mission_, "loadedNames", names);
  }

  Mission* mission_;
  std::vector<Clan*> clans_;
  std::vector<Record> loaded_;
  std::vector<MissionObject*> objects_;        ///< Oldest first.
  std::map<std::uint32_t, NodeId> buildings_;  ///< Loaded buildings by id; 0 if deleted.
  std::set<std::string> resources_;            ///< The resources of the loaded objects.
};

}  // namespace

void upgradeMissionFromVersion1(Node& root) {
  const std::vector<Mission*> missions = allBelow<Mission>(root);
  Mission* const mission = missions.empty() ? nullptr : missions.front();
  upgradeClans(allBelow<Clan>(root), mission != nullptr ? mission->loadedClans() : 0);
  upgradeRegions(allBelow<Region>(root), mission != nullptr ? mission->loadedRegions() : 0);
  ObjectUpgrade(root, mission).run();
}

}  // namespace hangar
