#include "mission/nodes/markers.hpp"

#include "mission/nodes/clan.hpp"
#include "node/node_type.hpp"
#include "parkan/world/areals.hpp"

namespace hangar {
namespace {

Vec3 clanColourOf(const Node& node) {
  const Clan* clan = Clan::above(node);
  return clan != nullptr ? clan->colour() : Vec3(0.7F);
}

}  // namespace

const NodeType& Region::nodeType() {
  static const NodeType kType = NodeType::of<Region>({
      .name = "Region",
      .icon = "pentagon",
      .help = "Move its corners in the Scene view. Duplicate one to add another.",
      .base = &SceneNode::nodeType(),
      .properties =
          withRecord({field<&Region::number_>("number", {.help = "What scripts know it by."})}),
  });
  return kType;
}

std::vector<Vec3> Region::outline() const {
  std::vector<Vec3> corners;
  for (const NodePtr& child : children()) {
    if (const auto* corner = child->as<RegionCorner>()) corners.emplace_back(corner->world()[3]);
  }
  return corners;
}

bool Region::contains(Vec2 point) const { return encloses(outline(), point); }

Sphere Region::middle() const {
  const parkan::Areal area{outline()};
  if (area.outline.size() < 3) return {area.outline.empty() ? Vec3(0) : area.outline.front(), 0};
  const Vec3 centre = area.box().centre();
  const Vec2 inside = contains(centre) ? Vec2(centre) : area.anchor();
  float room = glm::length(area.box().size());
  for (Vec2 from = area.outline.back(); const Vec2 to : area.outline) {
    const Vec2 edge = to - from;
    const float share = std::clamp(
        glm::dot(inside - from, edge) / std::max(glm::dot(edge, edge), 1e-6F), 0.0F, 1.0F);
    room = std::min(room, glm::distance(inside, std::exchange(from, to) + edge * share));
  }
  return {{inside, centre.z}, room};
}

const NodeType& RegionCorner::nodeType() {
  static const NodeType kType = NodeType::of<RegionCorner>(
      {.name = "RegionCorner", .icon = "diamond", .base = &Spatial::nodeType()});
  return kType;
}

Marking RegionCorner::marking() const {
  Marking marking{.colour = {0.45F, 0.95F, 0.85F}};
  if (parent()->as<Region>() == nullptr) return marking;
  const std::span<const NodePtr> siblings = parent()->children();
  for (std::size_t step = 1; step < siblings.size() && !marking.lineTo; ++step) {
    const Node& next = *siblings[(indexInParent() + step) % siblings.size()];
    if (const auto* corner = next.as<RegionCorner>()) marking.lineTo = corner->world()[3];
  }
  return marking;
}

const NodeType& ClanBase::nodeType() {
  static const NodeType kType = NodeType::of<ClanBase>(
      {.name = "ClanBase", .icon = "flag-triangle-right", .base = &Spatial::nodeType()});
  return kType;
}

Marking ClanBase::marking() const { return {Marking::Symbol::Base, clanColourOf(*this)}; }

const NodeType& Zone::nodeType() {
  static const NodeType kType = NodeType::of<Zone>({
      .name = "Zone",
      .icon = "circle-dot",
      .base = &Spatial::nodeType(),
      .properties = withRecord({
          field<&Zone::innerRadius_>(
              "innerRadius",
              {.help = "The smaller of its two circles, in metres.", .min = 0, .max = 1e6F}),
          field<&Zone::outerRadius_>(
              "outerRadius",
              {.help = "The larger of its two circles, in metres.", .min = 0, .max = 1e6F}),
      }),
  });
  return kType;
}

Marking Zone::marking() const {
  return {Marking::Symbol::Zone, clanColourOf(*this), {innerRadius_, outerRadius_}};
}

const NodeType& Deposit::nodeType() {
  static const NodeType kType = NodeType::of<Deposit>({
      .name = "Deposit",
      .icon = "gem",
      .base = &Spatial::nodeType(),
      .properties = withRecord({
          field<&Deposit::amount_>("amount", {.help = "How much ore it holds.", .min = 0}),
          field<&Deposit::discovered_>("discovered",
                                       {.help = "A mine can be built only near a discovered one."}),
      }),
  });
  return kType;
}

Marking Deposit::marking() const {
  constexpr float kMineReach = 20;
  return {Marking::Symbol::Deposit,
          discovered_ ? Vec3(1, 0.78F, 0.3F) : Vec3(0.65F, 0.58F, 0.45F),
          {kMineReach}};
}

}  // namespace hangar
