#include "core/limits.hpp"
#include "mission/file/drafting.hpp"

namespace hangar {
namespace {

using parkan::Stance;

Result<parkan::Clan> draftClan(const Clan& node) {
  parkan::Clan clan = HANGAR_TRY(recordOf(node));
  clan.name = node.name();
  clan.script = node.script();
  clan.researchTree = node.researchTree();
  takeIfChanged(clan.type, node.kind(), Clan::shown);
  takeIfChanged(clan.minds, node.minds(), shownMinds);
  if (const ClanBase* base = baseOf(node)) takePlanPosition(clan.base, *base);
  return clan;
}

Result<parkan::Zone> draftZone(const Zone& node) {
  parkan::Zone zone = HANGAR_TRY(recordOf(node));
  takePosition(zone.centre, node);
  takeIfChanged(zone.innerRadius, node.innerRadius(), shownRadius);
  takeIfChanged(zone.outerRadius, node.outerRadius(), shownRadius);
  return zone;
}

/// Relations refer to clans by name, so they must follow renames, deletions and additions.
class Relations {
 public:
  Relations(const MissionDraft& draft, std::vector<const Clan*> loaded)
      : draft_(draft), loaded_(std::move(loaded)) {}

  std::vector<parkan::Relation> of(const Clan& clan) const {
    std::vector<parkan::Relation> relations;
    if (wasLoaded(clan)) relations = renamed(clan.record().get().relations);
    for (const Clan* other : draft_.clans) {
      const Stance stance = other == &clan ? Stance::Neutral : clan.stanceTowards(other->id());
      if (wasLoaded(clan) && wasLoaded(*other) &&
          (other == &clan ||
           stance == stanceTowards(clan.record().get(), other->record().get().name))) {
        continue;
      }
      auto listed = std::ranges::find_if(relations, [&](const parkan::Relation& relation) {
        return equalIgnoringCase(relation.clan, other->name());
      });
      if (listed == relations.end()) listed = relations.insert(listed, {other->name()});
      listed->stance = stance;
    }
    return relations;
  }

 private:
  bool wasLoaded(const Clan& clan) const { return std::ranges::contains(loaded_, &clan); }

  std::vector<parkan::Relation> renamed(const std::vector<parkan::Relation>& stored) const {
    const bool noneDeleted = std::cmp_equal(loaded_.size(), draft_.header->loadedClans());
    std::vector<parkan::Relation> relations;
    for (parkan::Relation relation : stored) {
      const auto namedClan = std::ranges::find_if(loaded_, [&](const Clan* clan) {
        return equalIgnoringCase(clan->record().get().name, relation.clan);
      });
      if (namedClan != loaded_.end() && (*namedClan)->name() != (*namedClan)->record().get().name) {
        relation.clan = (*namedClan)->name();
      }
      // Keep a name that matches no clan, unless it may belong to a deleted clan.
      if (namedClan != loaded_.end() || noneDeleted) relations.push_back(std::move(relation));
    }
    return relations;
  }

  const MissionDraft& draft_;
  std::vector<const Clan*> loaded_;
};

}  // namespace

const ClanBase* baseOf(const Clan& clan) {
  const ClanBase* last = nullptr;
  clan.forEach([&](const Node& node) {
    const auto* base = node.as<ClanBase>();
    if (base != nullptr && Clan::above(node) == &clan) last = base;
  });
  return last;
}

Result<> draftClans(Scene& scene, MissionDraft& draft) {
  std::map<const Clan*, std::size_t> numbers;
  for (const Clan* node : scene.tree().listed<Clan>()) {
    if (numbers.size() == limits::kMissionClans) {
      return refusal(*node, tr("a mission can have at most {} clans", limits::kMissionClans));
    }
    numbers.emplace(node, draft.clans.size());
    draft.clans.push_back(node);
    draft.mission.clans.push_back(HANGAR_TRY(draftClan(*node)));
  }
  for (const Zone* zone : oldestFirst<Zone>(scene)) {
    const auto clan = numbers.find(Clan::above(*zone));
    if (clan == numbers.end()) continue;
    draft.mission.clans[clan->second].zones.push_back(HANGAR_TRY(draftZone(*zone)));
  }

  auto [loaded, firstNew] = inFileOrder<Clan>(scene, draft.header->loadedClans());
  loaded.resize(firstNew);
  const Relations relations(draft, std::move(loaded));
  for (const auto& [node, number] : numbers) {
    draft.mission.clans[number].relations = relations.of(*node);
  }
  return {};
}

}  // namespace hangar
