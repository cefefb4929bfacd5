#include "editor/ground/scattering.hpp"

#include <algorithm>
#include <ranges>

#include "assets/ref.hpp"
#include "core/limits.hpp"
#include "core/noise.hpp"
#include "editor/document/operations.hpp"
#include "editor/ground/stamps.hpp"
#include "scene/asset_refs.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/primitive.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

constexpr std::string_view kGroupName = "Scatter";
/// The ground is divided into lots half a spacing wide, and each lot gets one placement attempt.
/// Lots are tried in random order, so that no rows show.
constexpr float kLotsPerSpacing = 2;
constexpr float kMostSpacingsPerRadius = 50;
constexpr float kFarthest = 1e6F;

}  // namespace

std::vector<std::string> ScatterBrush::refs() const {
  std::vector<std::string> all;
  all.reserve(mix.size());
  for (const Share& share : mix) all.push_back(share.ref);
  return all;
}

Result<Scattering> Scattering::begin(Editor& editor, ScatterBrush brush) {
  if (!brush.erases)
    std::erase_if(brush.mix, [](const auto& share) { return !(share.weight > 0); });
  if (brush.mix.empty()) return fail(Fault::BadRequest, "choose what to scatter first");
  if (!(brush.spacing >= 0.01F && brush.radius > 0 &&
        brush.radius <= kMostSpacingsPerRadius * brush.spacing)) {
    return fail(Fault::OverLimit, "the radius must be above 0, and at most {} times the spacing",
                kMostSpacingsPerRadius);
  }
  std::vector<Stamp> stamps;
  for (const std::string& ref : brush.erases ? std::vector<std::string>() : brush.refs()) {
    stamps.push_back(HANGAR_TRY(stampOf(editor, ref)));
  }
  return Scattering(editor, std::move(brush), std::move(stamps));
}

Scattering::Scattering(Editor& editor, ScatterBrush brush, std::vector<Stamp> stamps)
    : editor_(editor),
      edit_(editor.history().begin(brush.erases ? tr("Erase") : tr("Scatter"))),
      brush_(std::move(brush)),
      stamps_(std::move(stamps)),
      pacer_(std::max(brush_.radius, brush_.spacing / 2) / 4) {
  std::set<std::string> mixed;
  for (const std::string& ref : brush_.refs()) mixed.insert(assets::keyOf(ref));
  editor.scene().root().forEach([&](const Node& node) {
    const auto* spatial = node.as<Spatial>();
    if (spatial == nullptr || node.as<Primitive>() != nullptr || !spatial->shown()) return;
    const std::string ref = shapedRefOf(node);
    const Vec2 place = spatial->world()[3];
    if (ref.empty() || !(glm::length(place) < kFarthest)) return;
    occupied_.emplace(cellOf(place), std::pair(place, node.id()));
    if (mixed.contains(assets::keyOf(ref))) scattered_.insert(node.id());
  });
}

Result<> Scattering::moveTo(Vec3 point) {
  if (!(glm::length(point) < kFarthest))
    return fail(Fault::BadRequest, "that point is too far away");
  Result<> outcome;
  pacer_.walkTo(point, [&](Vec2 centre) {
    if (!outcome || ++dabs_ > limits::kStrokeDabs) return;
    outcome = brush_.erases ? erase(centre) : scatterAround({centre, point.z});
  });
  return outcome;
}

std::vector<NodeId> Scattering::finish() {
  edit_.commit();
  if (added_.size() >= limits::kScatteredNodes) {
    editor_.warn(tr("One stroke scatters at most {}.", counted(limits::kScatteredNodes, "node")));
  }
  std::erase_if(added_, [&](NodeId id) { return editor_.scene().node(id) == nullptr; });
  return added_;
}

Scattering::Cell Scattering::cellOf(Vec2 place) const {
  const Size cell = glm::floor(place / brush_.spacing);
  return {cell.x, cell.y};
}

float Scattering::draw(Cell lot, int which) const {
  const auto mixed = [](float share) { return static_cast<int>(share * 65535); };
  return chance(lot.first + mixed(chance(brush_.seed, which)),
                lot.second + mixed(chance(which, brush_.seed + 1)));
}

bool Scattering::isCrowded(Vec2 place) const {
  const auto [x, y] = cellOf(place);
  for (int column = x - 1; column <= x + 1; ++column) {
    const std::ranges::subrange near(occupied_.lower_bound({column, y - 1}),
                                     occupied_.upper_bound({column, y + 1}));
    for (const auto& [cell, other] : near) {
      if (glm::distance(other.first, place) < brush_.spacing) return true;
    }
  }
  return false;
}

std::optional<Vec3> Scattering::floorAt(Vec2 place, float nearHeight) const {
  const Ground& ground = editor_.scene().ground();
  Vec3 floor(place, 0);
  float slope = 0;
  if (ground.land() != nullptr) {
    const auto [height, liquid, face] = ground.heightsAt(place);
    const auto covers = [&](const Site& site) { return encloses(site.outer, place); };
    if (!height || liquid >= height || face->isBed() || std::ranges::any_of(ground.sites(), covers))
      return std::nullopt;
    floor.z = *height;
    slope = face->slope();
  } else if (const auto hit = raycast(editor_.scene(), {{place, nearHeight + brush_.radius}, -kUp},
                                      [&](NodeId node) { return !isScattered(node); })) {
    floor.z = hit->point.z;
    slope = std::acos(std::min(hit->normal.z, 1.0F));
  }
  const float degrees = glm::degrees(slope);
  return degrees >= brush_.slopeDegrees.x && degrees <= brush_.slopeDegrees.y ? std::optional(floor)
                                                                              : std::nullopt;
}

Result<> Scattering::scatterAround(Vec3 centre) {
  const float lotSide = brush_.spacing / kLotsPerSpacing;
  // Even the smallest brush must cover one lot.
  const float radius = std::max(brush_.radius, lotSide);
  const Size low = glm::floor((Vec2(centre) - radius) / lotSide);
  const Size high = glm::floor((Vec2(centre) + radius) / lotSide);
  std::vector<std::tuple<float, Cell, Vec2>> tries;
  for (int x = low.x; x <= high.x; ++x) {
    for (int y = low.y; y <= high.y; ++y) {
      const Vec2 place = (Vec2(x, y) + Vec2(draw({x, y}, 0), draw({x, y}, 1))) * lotSide;
      if (glm::distance(place, Vec2(centre)) > radius || !tried_.emplace(x, y).second) continue;
      tries.emplace_back(draw({x, y}, 2), Cell(x, y), place);
    }
  }
  std::ranges::stable_sort(tries, {}, [](const auto& each) { return std::get<0>(each); });
  for (const auto& [turn, lot, place] : tries) {
    if (added_.size() >= limits::kScatteredNodes || isCrowded(place)) continue;
    if (const std::optional<Vec3> floor = floorAt(place, centre.z)) HANGAR_TRY(plant(*floor, lot));
  }
  return {};
}

Result<> Scattering::plant(Vec3 ground, Cell lot) {
  float total = 0;
  for (const auto& share : brush_.mix) total += share.weight;
  std::size_t chosen = 0;
  for (float left = draw(lot, 3) * total;
       chosen + 1 < stamps_.size() && left >= brush_.mix[chosen].weight;) {
    left -= brush_.mix[chosen++].weight;
  }
  const Stamp& stamp = stamps_[chosen];
  const Node& parent = *HANGAR_TRY(parentFor(stamp));
  if (!names_.contains(parent.id())) names_[parent.id()] = namesBelow(parent);
  const float scale = std::round(std::lerp(brush_.size.x, brush_.size.y, draw(lot, 4)) * 100) / 100;
  const float turn = glm::radians(brush_.turnDegrees) * (draw(lot, 5) - 0.5F);
  const NodePtr node = HANGAR_TRY(stamped(stamp, stampedAt(stamp, ground, turn, scale), parent,
                                          names_[parent.id()].take(stamp.node->name())));
  HANGAR_TRY(edit_.place(node, parent.id()));
  occupied_.emplace(cellOf(ground), std::pair(Vec2(ground), node->id()));
  scattered_.insert(node->id());
  added_.push_back(node->id());
  return {};
}

Result<Node*> Scattering::parentFor(const Stamp& stamp) {
  Scene& scene = editor_.scene();
  if (stamp.parent != 0) return editableNode(scene, stamp.parent);
  // Scattered nodes go into one group, or they would flood the hierarchy.
  for (const NodePtr& top : scene.root().children() | std::views::reverse) {
    const auto* group = isGroup(*top) && top->name() == kGroupName ? top->as<Spatial>() : nullptr;
    if (group != nullptr && group->shown() && group->world() == Mat4(1)) return top.get();
  }
  const NodePtr group = make<Spatial>(std::string(kGroupName));
  HANGAR_TRY(edit_.place(group, 0));
  return group.get();
}

Result<> Scattering::erase(Vec2 centre) {
  const Cell low = cellOf(centre - brush_.radius);
  const Cell high = cellOf(centre + brush_.radius);
  for (const auto& [cell, each] :
       std::ranges::subrange(occupied_.lower_bound(low), occupied_.upper_bound(high))) {
    const auto [place, id] = each;
    const Node* node = editor_.scene().node(id);
    if (node == nullptr || !isScattered(id) || glm::distance(place, centre) > brush_.radius)
      continue;
    if (!node->as<SceneNode>()->locked() && editor_.feature().mayTake(*node))
      HANGAR_TRY(edit_.remove(id));
  }
  return {};
}

}  // namespace hangar
