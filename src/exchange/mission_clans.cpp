#include "exchange/mission_drafting.hpp"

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
  return clan;
}

Result<parkan::Zone> draftZone(const Zone& node) {
  parkan::Zone zone = HANGAR_TRY(recordOf(node));
  takeIfChanged(zone.centre, Vec3(node.world()[3]), shownPoint);
  takeIfChanged(zone.innerRadius, node.innerRadius(), shownRadius);
  takeIfChanged(zone.outerRadius, node.outerRadius(), shownRadius);
  return zone;
}

/// Relations name clans, so they must follow renames, deletions and additions.
class Relations {
 public:
  Relations(const MissionDraft& draft, std::vector<const Clan*> loaded)
      : draft_(draft), loaded_(std::move(loaded)) {}

  std::vector<parkan::Relation> of(const Clan& clan) const {
    std::vector<parkan::Relation> relations;
    if (wasLoaded(clan)) relations = renamed(clan.record().get().relations);
    for (const Clan* other : draft_.clans) {
      std::optional<Stance> stance = clan.chosenStance(other->id());
      if (!stance && !(wasLoaded(clan) && wasLoaded(*other))) {
        stance = other == &clan ? Stance::Neutral : Stance::Hostile;
      }
      if (!stance) continue;
      auto listed = std::ranges::find_if(relations, [&](const parkan::Relation& relation) {
        return equalIgnoringCase(relation.clan, other->name());
      });
      if (listed == relations.end()) listed = relations.insert(listed, {other->name()});
      listed->stance = *stance;
    }
    return relations;
  }

 private:
  bool wasLoaded(const Clan& clan) const { return std::ranges::contains(loaded_, &clan); }

  std::vector<parkan::Relation> renamed(const std::vector<parkan::Relation>& stored) const {
    const bool noneDeleted = std::cmp_equal(loaded_.size(), draft_.header->loadedClans());
    std::vector<parkan::Relation> relations;
    for (parkan::Relation relation : stored) {
      const auto meant = std::ranges::find_if(loaded_, [&](const Clan* clan) {
        return equalIgnoringCase(clan->record().get().name, relation.clan);
      });
      if (meant != loaded_.end() && (*meant)->name() != (*meant)->record().get().name) {
        relation.clan = (*meant)->name();
      }
      // A name that never meant a clan stays, unless it may be that of a deleted one.
      if (meant != loaded_.end() || noneDeleted) relations.push_back(std::move(relation));
    }
    return relations;
  }

  const MissionDraft& draft_;
  std::vector<const Clan*> loaded_;
};

}  // namespace

Result<> draftClans(Scene& scene, MissionDraft& draft) {
  std::map<const Clan*, std::size_t> numbers;
  for (const Clan* node : scene.tree().listed<Clan>()) {
    numbers.emplace(node, draft.clans.size());
    draft.clans.push_back(node);
    draft.mission.clans.push_back(HANGAR_TRY(draftClan(*node)));
  }
  const auto clanAbove = [&](const Node& node) {
    const auto found = numbers.find(Clan::owning(node));
    return found != numbers.end() ? &draft.mission.clans[found->second] : nullptr;
  };
  for (const ClanBase* base : scene.tree().listed<ClanBase>()) {
    if (parkan::Clan* clan = clanAbove(*base)) takePlanPosition(clan->base, *base);
  }
  for (const Zone* zone : scene.tree().listed<Zone>()) {
    if (parkan::Clan* clan = clanAbove(*zone)) clan->zones.push_back(HANGAR_TRY(draftZone(*zone)));
  }

  auto [loaded, firstNew] = inFileOrder<Clan>(
      scene, [&](const Clan& clan) { return clan.order() < draft.header->loadedClans(); });
  loaded.resize(firstNew);
  const Relations relations(draft, std::move(loaded));
  for (const auto& [node, number] : numbers) {
    draft.mission.clans[number].relations = relations.of(*node);
  }
  return {};
}

}  // namespace hangar
