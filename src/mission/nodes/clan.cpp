#include "mission/nodes/clan.hpp"

#include <algorithm>
#include <array>

#include "assets/library.hpp"
#include "mission/nodes/mission.hpp"
#include "node/node_type.hpp"
#include "node/tree.hpp"
#include "scene/scene.hpp"

namespace hangar {

using parkan::Stance;

namespace {

Offer scriptsOfItsGame(const Node& node) {
  Scene* scene = node.as<Clan>()->scene();
  const Mission* mission = scene != nullptr ? Mission::of(*scene) : nullptr;
  if (mission == nullptr) return {};
  const std::string install = assets::installOf(mission->source());
  Offer offer;
  for (const assets::Listed& listed : scene->library().list(assets::Kind::Script)) {
    if (assets::installOf(listed.ref) != install) continue;
    offer.choices.push_back(
        {0, verbatim(assets::storedPathOf(listed.ref.substr(0, listed.ref.rfind('.')), install))});
  }
  return offer;
}

}  // namespace

const NodeType& Clan::nodeType() {
  static const NodeType kType = NodeType::of<Clan>({
      .name = "Clan",
      .icon = "shield",
      .base = &SceneNode::nodeType(),
      .properties = withRecord({
          field<&Clan::kind_>("kind", {.help = "Who commands it.",
                                       .choices = {"wildlife", "player", "computer", "neutral"}}),
          field<&Clan::minds_>(
              "minds", {.help = "The most units it can have at once.", .min = 0, .max = 1e6F}),
          field<&Clan::script_>("script", {.help = "Its compiled script, without an extension.",
                                           .offer = scriptsOfItsGame}),
          field<&Clan::researchTree_>(
              "researchTree",
              {.help = "The game's file that says what it can research and build."}),
          field<&Clan::allies_>("allies", {.refersTo = "Clan"}),
          field<&Clan::neutrals_>("neutrals", {.refersTo = "Clan"}),
      }),
  });
  return kType;
}

const Clan* Clan::above(const Node& node) {
  if (const auto* clan = node.as<Clan>()) return clan;
  return node.parent() != nullptr ? above(*node.parent()) : nullptr;
}

parkan::ClanType Clan::shown(parkan::ClanType stored) {
  return stored <= parkan::ClanType::Neutral ? stored : parkan::ClanType::Computer;
}

int Clan::number() const {
  if (tree() == nullptr) return 0;
  const std::vector<Clan*> clans = tree()->listed<Clan>();
  return static_cast<int>(std::ranges::find(clans, this) - clans.begin());
}

Vec3 Clan::colour() const {
  constexpr std::array kColours{Vec3(0.35F, 0.65F, 1),   Vec3(1, 0.4F, 0.36F),
                                Vec3(0.5F, 0.85F, 0.4F), Vec3(1, 0.85F, 0.3F),
                                Vec3(0.78F, 0.52F, 1),   Vec3(0.3F, 0.88F, 0.85F),
                                Vec3(1, 0.55F, 0.8F),    Vec3(0.85F, 0.85F, 0.85F)};
  return kColours[number() % kColours.size()];
}

Stance Clan::stanceTowards(NodeId other) const {
  if (std::ranges::contains(allies_, NodeRef{other})) return Stance::Allied;
  return std::ranges::contains(neutrals_, NodeRef{other}) ? Stance::Neutral : Stance::Hostile;
}

std::vector<std::pair<std::string_view, Value>> Clan::relationsWith(NodeId other,
                                                                    Stance stance) const {
  const auto with = [other](std::vector<NodeRef> list, bool listed) {
    if (!listed) std::erase(list, NodeRef{other});
    if (listed && !std::ranges::contains(list, NodeRef{other})) list.push_back({other});
    return ValueList{{list.begin(), list.end()}};
  };
  return {{"allies", with(allies_, stance == Stance::Allied)},
          {"neutrals", with(neutrals_, stance == Stance::Neutral)}};
}

Stance stanceTowards(const parkan::Clan& clan, std::string_view other) {
  for (const parkan::Relation& relation : clan.relations) {
    if (!equalIgnoringCase(relation.clan, other)) continue;
    return relation.stance <= Stance::Allied ? relation.stance : Stance::Hostile;
  }
  return Stance::Hostile;
}

}  // namespace hangar
