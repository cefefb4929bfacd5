#include "scene/mission/clan.hpp"

#include <algorithm>
#include <array>

#include "node/node_type.hpp"
#include "node/tree.hpp"

namespace hangar {

const NodeType& Clan::nodeType() {
  static const NodeType kType = NodeType::of<Clan>({
      .name = "Clan",
      .icon = "shield",
      .base = &SceneNode::nodeType(),
      .properties = withRecord({
          field<&Clan::kind_>("kind", {.choices = {"wildlife", "player", "computer", "neutral"}}),
          field<&Clan::minds_>(
              "minds", {.help = "The most units it can have at once.", .min = 0, .max = 1e6F}),
          field<&Clan::script_>("script", {.help = "Its compiled script, without an extension."}),
          field<&Clan::researchTree_>("researchTree"),
          field<&Clan::stances_>("stances", {.hidden = true}),
      }),
  });
  return kType;
}

const Clan* Clan::owning(const Node& node) {
  if (const auto* clan = node.as<Clan>()) return clan;
  return node.parent() != nullptr ? owning(*node.parent()) : nullptr;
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

std::optional<parkan::Stance> Clan::chosenStance(NodeId other) const {
  for (const auto stance :
       {parkan::Stance::Hostile, parkan::Stance::Neutral, parkan::Stance::Allied}) {
    if (stances_.contains(text(" {}={}", other, std::to_underlying(stance)))) return stance;
  }
  return std::nullopt;
}

std::string Clan::stancesWith(NodeId other, parkan::Stance stance) const {
  const std::string key = text(" {}=", other);
  std::string stances = stances_;
  if (const std::size_t old = stances.find(key); old != std::string::npos) {
    stances.erase(old, key.size() + 1);
  }
  return text("{}{}{}", stances, key, std::to_underlying(stance));
}

}  // namespace hangar
