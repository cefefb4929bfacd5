#include "land/stroke.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/noise.hpp"

namespace hangar::land {
namespace {

using Kind = Brush::Kind;

constexpr float kDabsARadius = 4;
/// The height that one dab adds at full strength, as a fraction of the brush's radius.
constexpr float kLift = 0.08F;
constexpr std::int32_t kMillimetre = 16;  ///< Roughly 1 mm, in `Change` steps.

/// How far along the segment the nearest point to `point` is, from 0 to 1.
float shareAlong(Vec2 from, Vec2 to, Vec2 point) {
  const float squared = glm::dot(to - from, to - from);
  return squared > 0 ? std::clamp(glm::dot(point - from, to - from) / squared, 0.0F, 1.0F) : 0;
}

}  // namespace

Stroke::Stroke(std::shared_ptr<const Landscape> start, const Brush& brush)
    : start_(std::move(start)),
      net_(start_->net()),
      brush_(brush),
      span_(std::max(brush.radius, net_.cellSize())),
      pacer_(span_ / kDabsARadius) {}

void Stroke::moveTo(Vec2 point) {
  if (brush_.kind != Kind::Ramp) {
    return pacer_.walkTo(point, [this](Vec2 centre) {
      if (++dabs_ <= limits::kStrokeDabs) dab(centre);
    });
  }
  if (!first_ && startHeightAt(point)) first_ = point;
  if (first_) layRamp(*first_, point);
}

std::vector<Stroke::Touch> Stroke::touchesAlong(Vec2 from, Vec2 to) const {
  // Brushes with a target value have a flat-topped falloff; additive brushes have a bell curve.
  const bool aims =
      brush_.kind == Kind::Flatten || brush_.kind == Kind::Ramp || brush_.kind == Kind::Paint;
  const float top = aims ? brush_.radius / 2 : 0;
  const auto distanceOf = [&](KnotIndex knot) {
    const Vec2 place = net_.knots()[knot].position;
    return glm::distance(place, glm::mix(from, to, shareAlong(from, to, place)));
  };
  const Box swept{{glm::min(from, to) - brush_.radius, 0}, {glm::max(from, to) + brush_.radius, 0}};
  std::vector<Touch> touches;
  std::optional<KnotIndex> nearest;
  for (const Net::Square& square : net_.squares()) {
    if (!square.box.touchesInPlan(swept)) continue;
    for (KnotIndex knot = square.firstKnot; knot < square.firstKnot + square.knotCount; ++knot) {
      const float weight = ramp(brush_.radius, top, distanceOf(knot));
      if (weight > 0) touches.push_back({knot, weight});
    }
    if (!square.box.touchesInPlan({{to, 0}, {to, 0}})) continue;
    const KnotIndex own = std::ranges::min(square.used, {}, distanceOf);
    if (!nearest || distanceOf(own) < distanceOf(*nearest)) nearest = own;
  }
  // A brush too small to cover any knot still moves the nearest one.
  constexpr float kLeastWeight = 0.5F;
  if (nearest &&
      std::ranges::none_of(touches, [](Touch at) { return at.weight >= kLeastWeight; })) {
    std::erase_if(touches, [&](Touch touch) { return touch.knot == *nearest; });
    touches.push_back({*nearest, kLeastWeight});
  }
  return touches;
}

void Stroke::dab(Vec2 centre) {
  const std::vector<Touch> touches = touchesAlong(centre, centre);
  if (brush_.kind == Kind::Smooth) return smooth(touches);
  if (!brush_.height) brush_.height = startHeightAt(centre);
  const float lift = std::max(kLift * span_ * brush_.strength, brush_.strength > 0 ? 0.01F : 0);
  const float size = net_.cellSize() * static_cast<float>(net_.cells());
  const int waves = static_cast<int>(size / std::max(span_ / 2, 2.3F * net_.cellSize())) + 1;
  for (const auto& [knot, weight] : touches) {
    Work& work = workAt(knot);
    const float share = weight * brush_.strength;
    switch (brush_.kind) {
      case Kind::Flatten:
        work.height = std::lerp(work.height, brush_.height.value_or(work.height), share);
        break;
      case Kind::Noise:
        work.height +=
            lift * weight / 2 *
            fractal(Vec2(net_.knots()[knot].position) / size + 0.137F, waves, 2, brush_.seed);
        break;
      case Kind::Paint:
        work.cover = std::lerp(work.cover, 1.0F, share);
        break;
      default:
        work.height += (brush_.kind == Kind::Lower ? -lift : lift) * weight;
    }
  }
}

void Stroke::smooth(std::span<const Touch> touches) {
  // Each round smooths across one cell, so a wide brush needs several to have a visible effect.
  const int rounds = std::clamp(static_cast<int>(span_ / net_.cellSize() / 2), 1, 8);
  std::vector<float> means(touches.size());
  for (int round = 0; round < rounds; ++round) {
    std::ranges::transform(touches, means.begin(), [&](Touch touch) {
      const std::span<const Net::Wedge> fan = net_.fanOf(touch.knot);
      float sum = 2 * heightAt(touch.knot);
      for (const auto& [next, previous] : fan) sum += heightAt(next) + heightAt(previous);
      return sum / static_cast<float>(2 * fan.size() + 2);
    });
    for (std::size_t index = 0; const auto& [knot, weight] : touches) {
      float& height = workAt(knot).height;
      height = std::lerp(height, means[index++], weight * brush_.strength);
    }
  }
}

void Stroke::layRamp(Vec2 from, Vec2 to) {
  const std::optional<float> low = startHeightAt(from);
  const std::optional<float> high = startHeightAt(to);
  if (!low || !high) return;
  for (const auto& [knot, work] : std::exchange(work_, {}))
    changed_.insert(net_.knots()[knot].square);
  if (from == to) return;
  for (const auto& [knot, weight] : touchesAlong(from, to)) {
    float& height = workAt(knot).height;
    const float share = shareAlong(from, to, net_.knots()[knot].position);
    height = std::lerp(height, std::lerp(*low, *high, share), weight);
  }
}

std::map<std::size_t, SharedBytes> Stroke::takePatches() {
  std::map<std::size_t, SharedBytes> patches;
  std::vector<Change> changes;
  for (const std::size_t index : std::exchange(changed_, {})) {
    const Net::Square& square = net_.squares()[index];
    changes.clear();
    for (KnotIndex knot = square.firstKnot; knot < square.firstKnot + square.knotCount; ++knot) {
      Change& change = changes.emplace_back(start_->changeAt(knot));
      const auto work = work_.find(knot);
      if (work == work_.end()) continue;
      const auto [height, cover] = work->second;
      if (cover > 0) change.paint = change.paint.covered(brush_.row, cover);
      if (height == start_->heightAt(knot)) continue;
      const float allowed = std::clamp(height, -limits::kMapHeight, limits::kMapHeight);
      change.rise = Change::riseOf(allowed - net_.knots()[knot].position.z, kMillimetre);
    }
    patches[index] = packPatch(square, changes);
  }
  return patches;
}

Stroke::Work& Stroke::workAt(KnotIndex knot) {
  changed_.insert(net_.knots()[knot].square);
  const auto [work, isNew] = work_.try_emplace(knot, start_->heightAt(knot));
  if (isNew) {
    for (const Net::Wedge& wedge : net_.fanOf(knot)) {
      for (const KnotIndex next : wedge) reach_.include(net_.knots()[next].position);
    }
    reach_.include(net_.knots()[knot].position);
  }
  return work->second;
}

float Stroke::heightAt(KnotIndex knot) const {
  const auto work = work_.find(knot);
  return work != work_.end() ? work->second.height : start_->heightAt(knot);
}

std::optional<float> Stroke::startHeightAt(Vec2 point) const {
  return parkan::heightsAt(start_->terrain(), point).ground;
}

}  // namespace hangar::land
