#include "render/stand_in_labels.hpp"

#include <algorithm>

#include "assets/ref.hpp"

namespace hangar {
namespace {

// In CSS pixels.
constexpr Vec2 kLetter{7, 16};
constexpr float kSmallestRadius = 10;

constexpr std::size_t kMostConsidered = 200;
constexpr int kMostLetters = 32;

struct Candidate {
  float depth;
  Vec2 centre;  ///< In CSS pixels.
  std::string_view ref;
};

std::vector<Candidate> nearestInView(const Shot& shot) {
  const Scenery& scenery = shot.frame.scenery;
  std::vector<Candidate> found;
  const float ratio = shot.view.pixelRatio;
  for (std::size_t index = 0; index < scenery.items.size(); ++index) {
    const DrawItem& item = scenery.items[index];
    const Sphere& bound = scenery.bounds[index];
    if ((item.layer & shot.view.layers) == 0 || !item.absent) continue;
    const std::optional<Vec2> pixel = shot.projector.pixelOf(bound.centre);
    if (pixel && shot.wholeFrustum.touches({bound.centre, 0}) &&
        bound.radius >= kSmallestRadius * ratio * shot.projector.pixelWidthAt(bound.centre) &&
        shot.includes(item.node)) {
      found.push_back({shot.projector.depthOf(bound.centre), *pixel / ratio, *item.absent});
    }
  }
  std::ranges::stable_sort(found, {}, &Candidate::depth);
  found.resize(std::min(found.size(), kMostConsidered));
  return found;
}

/// A short one-line label for `ref`, and its length in letters.
std::pair<std::string, int> wordsFor(std::string_view ref) {
  std::string_view rest = assets::leafOf(ref).starts_with('#') ? ref : assets::leafOf(ref);
  std::string words;
  int letters = 0;
  for (; letters < kMostLetters && !rest.empty(); ++letters) {
    appendCodePoint(words, std::max(takeCodePoint(rest), U' '));
  }
  return {rest.empty() ? words : words + "…", letters};
}

}  // namespace

std::vector<TextRun> labelStandIns(const Shot& shot) {
  if (!shot.frame.scenery.mayHaveMissing) return {};
  static const auto kTypeface = std::make_shared<const Typeface>(Typeface::standard()->file, 13.0F);

  std::vector<TextRun> labels;
  std::vector<std::pair<Vec2, Vec2>> taken;  // Centres and sizes.
  for (const Candidate& box : nearestInView(shot)) {
    auto [words, letters] = wordsFor(box.ref);
    const Vec2 size = kLetter * Vec2(letters + 1, 1);
    const auto overlaps = [&](const std::pair<Vec2, Vec2>& other) {
      return glm::all(
          glm::lessThan(2.0F * glm::abs(other.first - box.centre), other.second + size));
    };
    if (std::ranges::any_of(taken, overlaps)) continue;
    taken.emplace_back(box.centre, size);
    labels.push_back({.content = std::move(words),
                      .align = TextRun::Align::Centre,
                      .typeface = kTypeface,
                      .position = {box.centre.x, box.centre.y - size.y / 2, 0},
                      .anchor = Vec2(0)});
  }
  return labels;
}

}  // namespace hangar
